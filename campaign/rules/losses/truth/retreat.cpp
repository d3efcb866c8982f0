#include "rules/losses/truth/retreat.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "map/hex_number.h"
#include "map/sea_route.h"
#include "rules/losses/events.h"
#include "rules/losses/truth/losses.h"

#include <algorithm>
#include <limits>

namespace bg {
namespace {

int distanceToFriends(const State& state, const Party& party, Hex hex)
{
    int nearest = std::numeric_limits<int>::max();
    for (const Settlement& town : state.settlements) {
        if (party && partyOf(state, town.owner) == party)
            nearest = std::min(nearest, distance(town.hex, hex));
    }
    return nearest;
}

void surrender(Draft& draft, const Army& army, const Army& captor)
{
    const Party victors = partyOf(draft.state, captor);
    draft.log(events::armySurrendered(army, amountOf(draft.rules(), army)), "L5", army.hex,
              draft.friendsOf(army.owner) + draft.membersOf(victors));
    for (const Unit& unit : std::vector(army.units))
        captureMen(draft, army, unit.name, unit.men, captor.id);
    destroyArmy(draft, army, {victors});
}

bool holdsPlayersArmy(const Draft& draft, Hex hex)
{
    return std::ranges::any_of(draft.armiesAt(hex), [](const Army* army) { return army->owner.has_value(); });
}

std::optional<Hex> nearestEmptyHex(Draft& draft, Hex home)
{
    const HexMap& map = draft.state.map;
    for (int radius = 1; radius < map.columns() + map.rows(); ++radius) {
        for (const Hex hex : map.within(home, radius)) {
            if (draft.router().isUsualGround(hex) && draft.armiesAt(hex).empty())
                return hex;
        }
    }
    return std::nullopt;
}

// The others of its side in that hex. Neutrals are left out, since they may go home instead.
Points pointsOfComrades(const Draft& draft, const Army& army, Hex hex)
{
    Armies comrades = draft.armiesAt(hex);
    std::erase_if(comrades, [&](const Army* other) {
        return other->id == army.id || other->isNeutral || partyOf(draft.state, *other) != partyOf(draft.state, army);
    });
    return pointsOf(draft.state, comrades);
}

// The neighbours in which the army, with `support` at its back, would find no enemy that it did not brush aside (M6).
std::vector<Hex> openNeighbours(Draft& draft, const Army& army, Points support)
{
    const State& state = draft.state;
    const Mobility mobility = mobilityOf(state.rules(), army);
    std::vector<Hex> open;
    for (int direction = 0; direction < hexSides; ++direction) {
        const Hex hex = neighbour(army.hex, direction);
        if (!draft.router().canStand(hex)
            || !draft.router().stepCost(army.hex, direction, mobility.gait, mobility.costs))
            continue;
        Armies enemies = draft.armiesAt(hex);
        const bool isBattlefield =
            std::ranges::any_of(enemies, [](const Army* any) { return any->battle.has_value(); });
        std::erase_if(enemies, [&](const Army* other) {
            return !areEnemies(state, partyOf(state, army), partyOf(state, *other));
        });
        const Points strength = pointsOf(state.rules(), army) + support + pointsOfComrades(draft, army, hex);
        if (enemies.empty()
            || (!isBattlefield && state.rules().movement.brushesAside(strength, pointsOf(state, enemies))))
            open.push_back(hex);
    }
    return open;
}

void halt(Army& army)
{
    army.battle.reset();
    army.march.clear();
    army.cameFrom.reset();
    army.hasLanded = false;
}

// X7: where its ships wait.
std::optional<Hex> anchorageOf(const Draft& draft, const Army& army)
{
    const bool hasShips = army.hasLanded && army.cameFrom && draft.rules().sea.isEnabled
                          && isSea(draft.state.map, draft.rules(), *army.cameFrom);
    return hasShips ? army.cameFrom : std::nullopt;
}

} // namespace

std::vector<Hex> retreatOptions(Draft& draft, const Army& army)
{
    if (const std::optional<Hex> anchorage = anchorageOf(draft, army))
        return {*anchorage};
    const State& state = draft.state;
    const Party party = partyOf(state, army);
    std::vector<Hex> options = openNeighbours(draft, army, 0);
    // Armies that can only break out together must all choose the same way, wherever each came from.
    const bool goesAlone = !options.empty();
    if (!goesAlone)
        options = openNeighbours(draft, army, pointsOfComrades(draft, army, army.hex));
    // A defender may have come long ago by the way that its attackers have come now.
    const Battle* battle = state.battles.find(army.battle);
    const Armies attackers =
        battle && roleOf(state, *battle, party) == Role::Defender ? forceOf(state, *battle, Role::Attacker) : Armies();
    sortStably(options, {}, [&](Hex hex) {
        return std::tuple(std::ranges::count(attackers, hex, &Army::cameFrom) > 0, goesAlone && hex != army.cameFrom,
                          distanceToFriends(state, party, hex), state.map.indexOf(hex));
    });
    return options;
}

void retreat(Draft& draft, const Army& army, const Army* captor, std::optional<Hex> chosen)
{
    if (const std::optional<Hex> anchorage = anchorageOf(draft, army)) {
        const Hex shore = army.hex;
        halt(draft.edit(army));
        draft.moveArmy(army, *anchorage, true);
        draft.log(events::armyTookShip(army, shore), "X7", army.hex, draft.friendsOf(army.owner));
        return;
    }
    const std::vector<Hex> options = retreatOptions(draft, army);
    if (chosen && std::ranges::count(options, *chosen) == 0) {
        QStringList numbers;
        for (const Hex hex : options)
            numbers << hexNumber(draft.state.map, hex);
        refuse(fill(Text::tr("%1 cannot retreat to %2. It needs a passable neighbour free of enemies: %3."), army.name,
                    hexNumber(draft.state.map, *chosen),
                    numbers.isEmpty() ? Text::tr("there is none") : listText(numbers)),
               "L5");
    }
    const Hex from = army.hex;
    halt(draft.edit(army));
    if (!options.empty()) {
        draft.moveArmy(army, chosen.value_or(options.front()));
        // A free neutral that gives way goes back by itself.
        draft.edit(army).isDisplaced = !army.owner && army.hex != draft.state.neutrals.at(army.id).home;
        Event& event = draft.log(events::armyRetreated(army, from), "L5", army.hex, draft.friendsOf(army.owner));
        if (army.hex != options.front())
            event.aside = events::retreatChosenAside(options.front());
    } else if (captor) {
        surrender(draft, army, *captor);
    }
}

bool payForWithdrawal(Draft& draft, const Army& army, Role role, const Armies& enemies)
{
    const RuleSet& rules = draft.rules();
    const int speed = mobilityOf(rules, army).points;
    const bool isFaster =
        std::ranges::all_of(enemies, [&](const Army* enemy) { return speed > mobilityOf(rules, *enemy).points; });
    if (enemies.empty() || (isFaster && role == Role::Defender))
        return true;
    Amount killed;
    for (const Unit& unit : std::vector(army.units)) {
        if (!rules.troop(unit.type).isSingle)
            killed +=
                amountOf(rules, unit.type,
                         killMen(draft, army, unit.name, percentOf(unit.men, rules.movement.withdrawalLossPercent)));
    }
    if (killed.men > 0)
        draft.log((isFaster ? events::armyBrokeOff : events::armyRearguard)(army, killed), "L5", army.hex,
                  draft.friendsOf(army.owner));
    if (!army.units.empty())
        return true;
    destroyArmy(draft, army, {partyOf(draft.state, *enemies.front())});
    return false;
}

void sendHome(Draft& draft, const Army& army)
{
    const Audience formerFriends = draft.friendsOf(army.owner);
    const Hex from = army.hex;
    const Hex home = draft.state.neutrals.at(army.id).home;
    changeOwner(draft, army, std::nullopt);
    halt(draft.edit(army));
    draft.moveArmy(army, holdsPlayersArmy(draft, home) ? nearestEmptyHex(draft, home).value_or(from) : home);
    draft.edit(army).isDisplaced = army.hex != home;
    Event& event = draft.log(events::neutralBeaten(army), "D4", from, formerFriends);
    event.aside = (army.isDisplaced ? events::neutralDisplacedAside : events::neutralHomeAside)(army.hex);
    freePrisoners(draft, std::exchange(draft.edit(army).prisoners, {}), from);
}

void returnDisplacedNeutrals(Draft& draft)
{
    for (const Neutral& neutral : draft.state.neutrals) {
        Army* army = draft.state.armies.find(neutral.id);
        if (!army || !army->isDisplaced || army->battle || holdsPlayersArmy(draft, neutral.home))
            continue;
        army->isDisplaced = false;
        draft.moveArmy(*army, neutral.home);
        draft.log(events::neutralReturned(*army), "D4", neutral.home, Audience::gmOnly());
    }
}

} // namespace bg
