#include "planner/night_plan.h"

#include "base/arithmetic.h"
#include "base/refusal.h"
#include "base/sorting.h"
#include "forces/bridge_rules.h"
#include "forces/setup.h"
#include "rules/battle/truth/battle_order.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

int loadOf(const State& state, const PlayerId& player)
{
    return countOf(battlesOf(state, player));
}

// The least busy of those who are coming and may fight that battle for the player.
std::optional<PlayerId> bestStandIn(const State& state, const Battle& battle, const PlayerId& player,
                                    const std::set<PlayerId>& coming)
{
    std::optional<PlayerId> best;
    for (const Player* ally : playersOf(state, state.players.at(player).side)) {
        if (coming.contains(ally->id) && (!best || loadOf(state, ally->id) < loadOf(state, *best))
            && attempt([&] { checkStandIn(state, battle, player, ally->id); }))
            best = ally->id;
    }
    return best;
}

Sitting sittingOf(const Battle& battle, const std::set<PlayerId>& coming)
{
    Sitting sitting{battle.id};
    for (const Participant& each : battle.participants) {
        std::vector<PlayerId>& side = sitting.fighters.at(static_cast<size_t>(each.role));
        if (coming.contains(each.fighter()) && std::ranges::count(side, each.fighter()) == 0)
            side.push_back(each.fighter());
    }
    return sitting;
}

bool hasSoloOpponent(const State& state)
{
    return parsedRules(state.secrets.rulesText)->has("solo");
}

// Free neutrals need nobody, since the GM can play them.
bool isManned(const Battle& battle, const std::set<PlayerId>& coming)
{
    const Sitting sitting = sittingOf(battle, coming);
    return std::ranges::all_of(bothRoles, [&](Role role) {
        return !battle.party(role) || !sitting.fighters.at(static_cast<size_t>(role)).empty();
    });
}

bool canBePlayed(const State& state, const Battle& battle, const std::set<PlayerId>& coming)
{
    const Sitting sitting = sittingOf(battle, coming);
    return isManned(battle, coming)
           || (sitting.fighters[0].size() + sitting.fighters[1].size() > 0 && hasSoloOpponent(state));
}

void nameIn(Battle& battle, const PlayerId& player, const PlayerId& standIn)
{
    for (Participant& each : battle.participants) {
        if (each.player == player)
            each.standIn = standIn == player ? std::nullopt : std::optional(standIn);
    }
}

// Only where that gets the battle onto a table: a stand-in comes under C2.
void coverAbsences(State& state, BattleId id, const std::set<PlayerId>& coming, NightPlan& plan)
{
    Battle battle = state.battles.at(id);
    std::vector<ProposedStandIn> proposed;
    for (const Participant& each : state.battles.at(id).participants) {
        if (!sittingOf(battle, coming).fighters.at(static_cast<size_t>(each.role)).empty())
            continue;
        if (const auto standIn = bestStandIn(state, battle, each.player, coming)) {
            nameIn(battle, each.player, *standIn);
            proposed.push_back({id, each.player, *standIn, true});
        }
    }
    if (isManned(battle, coming)) {
        state.battles.put(battle);
        plan.standIns.insert(plan.standIns.end(), proposed.begin(), proposed.end());
    }
}

std::vector<Sitting> runningOrder(const State& state, const std::set<PlayerId>& coming, int tables)
{
    std::map<BattleId, std::vector<BattleId>> before;
    std::map<BattleId, int> heldUp;
    std::vector<BattleId> waiting;
    for (const Battle& battle : state.battles) {
        waiting.push_back(battle.id);
        for (const BattleId earlier : before[battle.id] = battlesBefore(state, battle.id))
            ++heldUp[earlier];
    }
    sortStably(waiting, std::greater{}, [&](BattleId id) { return heldUp[id]; });

    std::vector<Sitting> sittings;
    std::set<BattleId> done;
    const auto isReady = [&](BattleId id) {
        return !done.contains(id) && std::ranges::all_of(before[id], [&](BattleId any) { return done.contains(any); });
    };
    const auto isForApp = [&](BattleId id) { return isReady(id) && !canBePlayed(state, state.battles.at(id), coming); };
    for (int round = 1; done.size() < waiting.size() && round <= countOf(waiting); ++round) {
        for (auto next = waiting.begin(); (next = std::ranges::find_if(waiting, isForApp)) != waiting.end();) {
            sittings.push_back(sittingOf(state.battles.at(*next), coming));
            sittings.back().round = round;
            done.insert(*next);
        }
        std::set<PlayerId> busy;
        std::set<BattleId> seated;
        for (const BattleId id : waiting) {
            Sitting sitting = sittingOf(state.battles.at(id), coming);
            const auto isFree = [&](const std::vector<PlayerId>& side) {
                return std::ranges::none_of(side, [&](const PlayerId& player) { return busy.contains(player); });
            };
            if (countOf(seated) == tables || !isReady(id) || !std::ranges::all_of(sitting.fighters, isFree))
                continue;
            for (const std::vector<PlayerId>& side : sitting.fighters)
                busy.insert(side.begin(), side.end());
            seated.insert(id);
            sitting.round = round;
            sitting.table = countOf(seated);
            sittings.push_back(sitting);
        }
        done.merge(seated);
    }
    return sittings;
}

// The sum of the rounds in which the battles are played: less is an earlier night.
int lateness(const std::vector<Sitting>& sittings)
{
    int sum = 0;
    for (const Sitting& sitting : sittings)
        sum += sitting.table ? sitting.round : 0;
    return sum;
}

// An ally with nothing to play takes over a later battle, if that brings the night forward.
void relieve(State& state, BattleId id, const std::set<PlayerId>& coming, int tables, NightPlan& plan)
{
    for (const Participant& each : std::vector(state.battles.at(id).participants)) {
        if (each.standIn || !coming.contains(each.player) || loadOf(state, each.player) < 2)
            continue;
        const auto standIn = bestStandIn(state, state.battles.at(id), each.player, coming);
        if (!standIn || loadOf(state, *standIn) > 0)
            continue;
        nameIn(state.battles.at(id), each.player, *standIn);
        if (auto sittings = runningOrder(state, coming, tables); lateness(sittings) < lateness(plan.sittings)) {
            plan.sittings = std::move(sittings);
            plan.standIns.push_back({id, each.player, *standIn});
        } else {
            nameIn(state.battles.at(id), each.player, each.player);
        }
    }
}

bool playsIn(const Sitting& sitting, const PlayerId& player)
{
    return sitting.table
           && (sitting.runsNeutrals == player || std::ranges::count(sitting.fighters[0], player) > 0
               || std::ranges::count(sitting.fighters[1], player) > 0);
}

int gamesOf(const std::vector<Sitting>& sittings, const PlayerId& player)
{
    return static_cast<int>(
        std::ranges::count_if(sittings, [&](const Sitting& each) { return playsIn(each, player); }));
}

// The neutrals go to whoever is free in that round and has played least, and to an ally of their enemy only for want of
// another. Any other side that has nobody goes to the solo opponent.
void manEmptySides(const State& state, const std::set<PlayerId>& coming, std::vector<Sitting>& sittings)
{
    for (Sitting& sitting : sittings) {
        const Battle& battle = state.battles.at(sitting.battle);
        const Role empty = sitting.fighters[0].empty() ? Role::Attacker : Role::Defender;
        if (!sitting.table || !sitting.fighters.at(static_cast<size_t>(empty)).empty())
            continue;
        std::vector<PlayerId> free;
        for (const Player* player : playersInOrder(state)) {
            const auto isBusy = [&](const Sitting& each) {
                return each.round == sitting.round && playsIn(each, player->id);
            };
            if (!battle.party(empty) && coming.contains(player->id) && std::ranges::none_of(sittings, isBusy))
                free.push_back(player->id);
        }
        if (!free.empty())
            sitting.runsNeutrals = std::ranges::min(free, {}, [&](const PlayerId& player) {
                return std::tuple(gamesOf(sittings, player) > 0, partyOf(state, player) == battle.party(other(empty)),
                                  gamesOf(sittings, player));
            });
        else if (hasSoloOpponent(state) && !setupOf(state, battle.id).options.isOwn())
            sitting.soloPlays = empty;
    }
}

// A player with nothing to play takes the place of an ally who is absent, or who has another battle.
void findGame(State& state, const PlayerId& idle, const std::set<PlayerId>& coming, int tables, NightPlan& plan)
{
    for (const Sitting& sitting : std::vector(plan.sittings)) {
        Battle& battle = state.battles.at(sitting.battle);
        for (const Participant& each : std::vector(battle.participants)) {
            const bool isAbsent = !coming.contains(each.player);
            if (each.standIn || (!isAbsent && loadOf(state, each.player) < 2)
                || !attempt([&] { checkStandIn(state, battle, each.player, idle); }))
                continue;
            nameIn(battle, each.player, idle);
            std::vector<Sitting> sittings = runningOrder(state, coming, tables);
            manEmptySides(state, coming, sittings);
            if (gamesOf(sittings, idle) > 0) {
                plan.sittings = std::move(sittings);
                plan.standIns.push_back({battle.id, each.player, idle, isAbsent});
                return;
            }
            nameIn(battle, each.player, each.player);
        }
    }
}

} // namespace

NightPlan planNight(const State& state, const std::set<PlayerId>& coming, int tables)
{
    if (tables < 1 || tables > mostTables)
        refuse(fill(Text::tr("The number of tables must be from 1 to %1."), mostTables));
    State planned = state;
    NightPlan plan;
    for (const Battle& battle : state.battles)
        coverAbsences(planned, battle.id, coming, plan);
    plan.sittings = runningOrder(planned, coming, tables);
    for (const Sitting& sitting : std::vector(plan.sittings)) {
        if (sitting.table && sitting.round > 1)
            relieve(planned, sitting.battle, coming, tables, plan);
    }
    manEmptySides(planned, coming, plan.sittings);
    const auto isIdle = [&](const Player* player) {
        return coming.contains(player->id) && gamesOf(plan.sittings, player->id) == 0;
    };
    for (const Player* player : playersInOrder(state)) {
        if (isIdle(player))
            findGame(planned, player->id, coming, tables, plan);
    }
    for (const Player* player : playersInOrder(state)) {
        if (isIdle(player))
            plan.withoutGame.push_back(player->id);
    }
    return plan;
}

} // namespace bg
