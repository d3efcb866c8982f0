#include "rules/incidents/truth/incidents.h"

#include "base/language.h"
#include "rules/contact/truth/settle.h"
#include "rules/incidents/events.h"
#include "rules/ledgers/purse.h"
#include "rules/ledgers/truth/accounts.h"
#include "rules/losses/truth/losses.h"

namespace bg {
namespace {

struct Stricken {
    std::vector<ArmyId> armies;
    std::vector<SettlementId> towns;
    std::set<PlayerId> players;
};

// What strikes a settlement strikes the armies in it too.
Stricken strickenBy(const World& world, const Target& target)
{
    const Settlement* struck = world.settlements.find(SettlementId{target.key});
    const auto isStruck = [&](const auto& piece) {
        return target.victim == Victim::Region ? world.map.regionAt(piece.hex) == target.key
                                               : piece.id.key == target.key || piece.owner == PlayerId{target.key}
                                                     || (struck && piece.hex == struck->hex);
    };
    Stricken stricken;
    const auto add = [&](const auto& pieces, auto& ids, bool concernsOwner) {
        for (const auto& piece : pieces) {
            if (!isStruck(piece))
                continue;
            ids.push_back(piece.id);
            if (piece.owner && concernsOwner)
                stricken.players.insert(*piece.owner);
        }
    };
    add(world.armies, stricken.armies, !struck);
    add(world.settlements, stricken.towns, true);
    if (target.victim == Victim::Player)
        stricken.players.insert({target.key});
    return stricken;
}

Audience whoIsTold(const Draft& draft, const Incident& incident, const Stricken& stricken,
                   const std::set<PlayerId>& readers)
{
    if (!readers.empty())
        return {.players = {readers.begin(), readers.end()}};
    if (incident.told != Told::Concerned)
        return incident.told == Told::Everybody ? Audience::everyone() : Audience::gmOnly();
    Audience concerned;
    for (const PlayerId& player : stricken.players)
        concerned = concerned + draft.friendsOf(player);
    for (const ArmyId& id : stricken.armies) {
        if (incident.lossPercent > 0 || incident.halts)
            concerned = concerned + draft.friendsOf(draft.state.armies.at(id).owner);
    }
    return concerned;
}

// K4: an army is named only to its friends.
void announceIncident(Draft& draft, const Target& target, const Incident& incident, const Audience& told)
{
    const Worded text = [&] { return ruleWord(incident.text); };
    const Army* army = draft.state.armies.find(ArmyId{target.key});
    if (!army) {
        draft.log(events::incidentOfPlace(nameOf(draft.state, target), text), "X12", {}, told);
        return;
    }
    const Audience side = draft.friendsOf(army->owner);
    Audience friends;
    Audience strangers{.isEveryone = told.isEveryone};
    for (const PlayerId& player : told.players)
        (std::ranges::count(side.players, player) > 0 ? friends : strangers).players.push_back(player);
    if (!told.isEveryone)
        draft.log(events::incidentOfArmy(*army, text), "X12", army->hex, friends);
    if (strangers != Audience::gmOnly())
        draft.log(events::incidentNews(text), "X12", {}, strangers);
}

void strike(Draft& draft, const Target& target, const Incident& incident, const std::set<PlayerId>& readers = {})
{
    State& state = draft.state;
    const Stricken stricken = strickenBy(state, target);
    const auto friendsOf = [&](const std::optional<PlayerId>& player) {
        Audience friends = incident.told == Told::Nobody ? Audience::gmOnly() : draft.friendsOf(player);
        std::erase_if(friends.players, [&](const PlayerId& id) { return !readers.empty() && !readers.contains(id); });
        return friends;
    };
    announceIncident(draft, target, incident, whoIsTold(draft, incident, stricken, readers));
    for (const ArmyId& id : stricken.armies) {
        Army& army = state.armies.at(id);
        if (incident.halts && !std::exchange(army.isHalted, true))
            draft.log(events::incidentHalt(army), "X12", army.hex, friendsOf(army.owner));
        loseShare(draft, army, incident.lossPercent, events::incidentLoss, "X12", friendsOf(army.owner));
    }
    for (const SettlementId& id : stricken.towns) {
        Settlement& town = state.settlements.at(id);
        const int before = std::exchange(town.value, std::clamp(town.value + incident.valueChange, 0, highestValue));
        if (town.value != before)
            draft.log(events::incidentValue(town, before, town.value), "X12", town.hex,
                      incident.told == Told::Everybody ? Audience::everyone() : friendsOf(town.owner));
    }
    for (const PlayerId& player : stricken.players) {
        for (const auto& [ledger, sum] : incident.sums)
            enterSum(
                draft, player, ledger, sum, [&] { return ruleWord(incident.text); }, friendsOf(player));
    }
}

// Those of the players. An army in a battle or at sea has troubles enough.
std::vector<Target> targetsOf(const World& world, Victim victim)
{
    std::vector<Target> targets;
    const auto add = [&](const auto& records, Victim kind, const auto& isRolledFor) {
        for (const auto& record : records) {
            if (kind == victim && isRolledFor(record))
                targets.push_back({victim, record.id.key});
        }
    };
    add(world.armies, Victim::Army, [](const Army& army) { return army.owner && !army.battle && !army.isAtSea; });
    add(world.settlements, Victim::Settlement, [](const Settlement& town) { return town.owner.has_value(); });
    add(world.commanders, Victim::Player, [](const Commander& commander) { return !commander.isOut; });
    return targets;
}

} // namespace

QString nameOf(const World& world, const Target& target)
{
    switch (target.victim) {
    case Victim::Army:
        return world.armies.at({target.key}).name;
    case Victim::Settlement:
        return world.settlements.at({target.key}).name;
    case Victim::Player:
        return world.players.at({target.key}).name;
    case Victim::Region:
        break;
    }
    return target.key;
}

QStringList namesStruckBy(const World& world, const Target& target)
{
    const Stricken stricken = strickenBy(world, target);
    QStringList names;
    for (const SettlementId& id : stricken.towns)
        names << world.settlements.at(id).name;
    for (const ArmyId& id : stricken.armies)
        names << world.armies.at(id).name;
    return names;
}

void springIncident(Draft& draft, const Target& target, const Incident& incident, const std::set<PlayerId>& readers)
{
    checkIncident(incident);
    const Stricken stricken = strickenBy(draft.state, target);
    if (incident.valueChange != 0 && target.victim == Victim::Army)
        refuse(Text::tr("An army has no RV. Leave that out, or choose a settlement."), "X12");
    if (stricken.players.empty()
        && std::ranges::any_of(incident.sums, [](const auto& each) { return each.second != 0; }))
        refuse(Text::tr("No player is struck, so there is no ledger to enter the sum in."), "X12");
    const bool isMereNews = (incident.told == Told::Everybody || !readers.empty()) && incident.lossPercent == 0
                            && incident.valueChange == 0 && !incident.halts;
    if (!isMereNews && stricken.players.empty() && stricken.armies.empty() && stricken.towns.empty())
        refuse(
            Text::tr("Nothing is there for this to strike. Choose another place, or make it mere news for everybody."),
            "X12");
    strike(draft, target, incident, readers);
    settle(draft);
}

void rollIncidents(Draft& draft)
{
    for (Army& army : draft.state.armies)
        army.isHalted = false;
    for (const IncidentTable& table : draft.rules().incidents) {
        if (!table.isEnabled || (table.isAtLevy && !isReckoning(draft.state)))
            continue;
        std::vector<std::pair<Target, const Incident*>> struck;
        for (const Target& target : targetsOf(draft.state, table.victim)) {
            const int face = draft.dice.draw(
                table.die, "X12",
                {{draft.turn(), "event", keyOf(target.key, table.name)}, {nameOf(draft.state, target)}});
            for (const IncidentTable::Row& row : table.rows) {
                if (row.from <= face && face <= row.to)
                    struck.emplace_back(target, &row.incident);
            }
        }
        draft.log(events::incidentsRolled([&] { return ruleWord(table.name); }), "X12", {}, Audience::gmOnly());
        for (const auto& [target, incident] : struck)
            strike(draft, target, *incident);
    }
}

} // namespace bg
