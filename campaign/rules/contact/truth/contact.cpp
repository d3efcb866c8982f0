#include "rules/contact/truth/contact.h"

#include "base/names.h"
#include "base/sorting.h"
#include "model/calendar.h"
#include "rules/contact/events.h"
#include "rules/losses/truth/flight.h"
#include "rules/losses/truth/retreat.h"

#include <algorithm>

namespace bg {
namespace {

int arrivalOf(const Army& army, const Arrivals& arrivals)
{
    const auto found = arrivals.find(army.id);
    return found == arrivals.end() ? 0 : found->second;
}

int arrivalOf(const Force& force, const Arrivals& arrivals)
{
    int first = arrivalOf(*force.armies.front(), arrivals);
    for (const Army* army : force.armies)
        first = std::min(first, arrivalOf(*army, arrivals));
    return first;
}

// M5: the two enemies that met first; of those that came together, the largest.
std::optional<std::pair<Force, Force>> firstEnemies(const Draft& draft, Hex hex, const Arrivals& arrivals)
{
    std::vector<Force> forces = forcesAmong(draft.state, draft.armiesAt(hex));
    sortStably(forces, {}, [&](const Force& force) { return arrivalOf(force, arrivals); });
    for (size_t later = 1; later < forces.size(); ++later) {
        for (size_t earlier = 0; earlier < later; ++earlier) {
            if (areEnemies(draft.state, forces[earlier].party, forces[later].party))
                return std::pair(forces[earlier], forces[later]);
        }
    }
    return std::nullopt;
}

// X8: allies in the hex stand with it, unless they are at peace with its enemy.
Force withAllies(const Draft& draft, Hex hex, Force force, const Party& enemy)
{
    for (const Army* army : draft.armiesAt(hex)) {
        const Party party = partyOf(draft.state, *army);
        if (areAllied(draft.state, party, force.party) && areEnemies(draft.state, party, enemy)) {
            force.armies.push_back(army);
            force.points += pointsOf(draft.rules(), *army);
        }
    }
    return force;
}

// X10: so that a picket is not brushed aside before its reserve can come.
Points pointsInSupport(Draft& draft, Hex hex, const Party& party, const Party& enemy)
{
    Points points = 0;
    for (const Order& order : draft.state.orders) {
        const Army* army = order.verb == Verb::Support ? draft.state.armies.find(ArmyId{order.piece.key}) : nullptr;
        const Party own = army ? partyOf(draft.state, *army) : std::nullopt;
        if (own && (own == party || areAllied(draft.state, own, party)) && areEnemies(draft.state, own, enemy)
            && canMarchInSupport(draft, *army, hex))
            points += pointsOf(draft.rules(), *army);
    }
    return points;
}

// `role` is the one that the weaker would have had in a battle.
void brushAside(Draft& draft, Hex hex, const Force& weak, const Force& strong, Role role)
{
    const State& state = draft.state;
    Audience present;
    for (const Force* force : {&weak, &strong}) {
        for (const Army* army : force->armies)
            present = present + draft.membersOf(partyOf(state, *army));
    }
    draft.log(events::contactBrushed(refTo(state, weak.party), refTo(state, strong.party)), "M6", hex, present);
    std::set<Hex> refuges;
    for (const Army* army : weak.armies) {
        const bool isTrapped = !army->isNeutral && retreatOptions(draft, *army).empty();
        if (!isTrapped && !payForWithdrawal(draft, *army, role, strong.armies))
            continue;
        if (army->isNeutral)
            sendHome(draft, *army);
        // A neutral finds no empty hex only on a map that is full, and then surrenders like anyone else.
        if (const ArmyId id = army->id; army->hex == hex) {
            retreat(draft, *army, largest(state, strong.armies));
            if (const Army* fugitive = state.armies.find(id))
                refuges.insert(fugitive->hex);
        }
    }
    // L5: they may have fallen back upon a force that is smaller still.
    refuges.erase(hex);
    for (const Hex refuge : refuges)
        resolveContact(draft, refuge, {}, 1);
}

QString playersIn(const State& state, const Force& force)
{
    QStringList names;
    for (const Army* army : force.armies)
        names << nameOf(state, army->owner);
    names.removeDuplicates();
    sortStably(names, nameBefore);
    return listText(names);
}

void startBattle(Draft& draft, Hex hex, const Force& attacker, const Force& defender)
{
    const BattleId id = draft.state.campaign.nextBattle++;
    draft.state.battles.put({id, hex, draft.turn(), attacker.party, defender.party});
    for (const Force* force : {&attacker, &defender}) {
        for (const Army* army : force->armies)
            joinBattle(draft, id, *army, force == &attacker ? Role::Attacker : Role::Defender);
    }
    draft.log(events::battleOpened(id, playersIn(draft.state, attacker), playersIn(draft.state, defender)), "M4", hex,
              Audience::everyone());
}

const Battle* battleAt(const Draft& draft, Hex hex)
{
    for (const Army* army : draft.armiesAt(hex)) {
        if (army->battle)
            return &draft.state.battles.at(*army->battle);
    }
    return nullptr;
}

void joinOrWait(Draft& draft, const Battle& battle, const Arrivals& arrivals, int now)
{
    const State& state = draft.state;
    for (const Army* army : draft.armiesAt(battle.hex)) {
        const Party party = partyOf(state, *army);
        if (army->battle)
            continue;

        if (const std::optional<Role> role = roleOpenTo(state, battle, party)) {
            joinBattle(draft, battle.id, *army, *role);
            draft.log(events::battleJoined(*army, battle.id), "M5", battle.hex, draft.sidesIn(battle));
        } else if (arrivalOf(*army, arrivals) == now
                   && (areEnemies(state, party, battle.attacker) || areEnemies(state, party, battle.defender))) {
            draft.edit(*army).march.clear();
            draft.log(events::battleWaiting(*army, battle.id), "M5", battle.hex, draft.friendsOf(army->owner));
        }
    }
}

} // namespace

std::vector<Force> forcesAmong(const State& state, const Armies& armies)
{
    std::vector<Force> forces;
    for (const Army* army : armies) {
        const Party party = partyOf(state, *army);
        auto force = std::ranges::find(forces, party, &Force::party);
        if (force == forces.end())
            force = forces.insert(force, {party});
        force->armies.push_back(army);
        force->points += pointsOf(state.rules(), *army);
    }
    sortStably(forces, [&](const Force& a, const Force& b) {
        return a.points != b.points ? a.points > b.points : nameBefore(nameOf(state, a.party), nameOf(state, b.party));
    });
    return forces;
}

bool isSmaller(Draft& draft, const Force& a, const Force& b, Hex hex)
{
    if (a.points != b.points)
        return a.points < b.points;
    const QString first = nameOf(draft.state, std::min(a.party, b.party));
    const QString second = nameOf(draft.state, std::max(a.party, b.party));
    const RollFor tie{{draft.turn(), "contact", keyOf(keyOf(QString::number(hexCode(hex)), first), second)},
                      {first.isEmpty() ? second : first, second}};
    const bool firstDefends = draft.dice.draw(6, "M4", tie) <= 3;
    const Party defender = firstDefends ? std::min(a.party, b.party) : std::max(a.party, b.party);
    draft.log(events::contactTied(refTo(draft.state, defender)), "M4", hex, Audience::gmOnly());
    return firstDefends == (a.party < b.party);
}

bool canMarchInSupport(Draft& draft, const Army& army, Hex hex)
{
    const std::optional<int> direction = directionTo(army.hex, hex);
    if (!direction || army.battle || army.isAtSea || army.isHalted || turnKind(draft.state).isQuarters)
        return false;
    const Mobility mobility = mobilityOf(draft.rules(), army);
    return draft.router().stepCost(army.hex, *direction, mobility.gait, mobility.costs).has_value();
}

void joinBattle(Draft& draft, BattleId id, const Army& army, Role role)
{
    Battle& battle = draft.state.battles.at(id);
    if (army.owner && !roleOf(draft.state, battle, partyOf(draft.state, army)))
        battle.participants.push_back({*army.owner, role});
    draft.edit(army).battle = id;
}

void resolveContact(Draft& draft, Hex hex, const Arrivals& arrivals, int now, Support support)
{
    if (!draft.router().canStand(hex))
        return;
    const MovementRules& rules = draft.rules().movement;
    while (!battleAt(draft, hex)) {
        const auto enemies = firstEnemies(draft, hex, arrivals);
        if (!enemies)
            return;
        const bool wasFirstThere = arrivalOf(enemies->first, arrivals) < arrivalOf(enemies->second, arrivals);
        const Force first = withAllies(draft, hex, enemies->first, enemies->second.party);
        const Force second = withAllies(draft, hex, enemies->second, enemies->first.party);
        const auto sweeps = [&](const Force& strong, const Force& weak) {
            return rules.brushesAside(strong.points, weak.points)
                   && (support == Support::None
                       || rules.brushesAside(strong.points,
                                             weak.points + pointsInSupport(draft, hex, weak.party, strong.party)));
        };
        if (sweeps(first, second))
            brushAside(draft, hex, second, first, wasFirstThere ? Role::Attacker : Role::Defender);
        else if (sweeps(second, first))
            brushAside(draft, hex, first, second, Role::Defender);
        else if (wasFirstThere || isSmaller(draft, first, second, hex))
            startBattle(draft, hex, second, first);
        else
            startBattle(draft, hex, first, second);
    }
    joinOrWait(draft, *battleAt(draft, hex), arrivals, now);
}

} // namespace bg
