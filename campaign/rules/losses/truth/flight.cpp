#include "rules/losses/truth/flight.h"

#include "base/names.h"
#include "rules/losses/events.h"

#include <algorithm>

namespace bg {
namespace {

bool holdsEnemy(const Draft& draft, Hex hex, const Party& party)
{
    return std::ranges::any_of(draft.armiesAt(hex), [&](const Army* army) {
        return areEnemies(draft.state, partyOf(draft.state, *army), party);
    });
}

bool isAttacked(const Draft& draft, Hex hex, const SideId& side)
{
    bool isThreatened = false;
    for (const Army* army : draft.armiesAt(hex)) {
        const Party party = partyOf(draft.state, *army);
        if (party == side || areAllied(draft.state, party, side))
            return false;
        isThreatened = isThreatened || (party && areEnemies(draft.state, party, side));
    }
    return isThreatened;
}

std::optional<Hex> refugeFor(Draft& draft, const SideId& side, Hex from)
{
    const State& state = draft.state;
    const auto isFriendly = [&](const Settlement& town) { return partyOf(state, town.owner) == side; };
    if (const Settlement* town = nearestRefuge(draft, from, isFriendly))
        return town->hex;
    Armies friends;
    for (const Army& army : state.armies) {
        if (partyOf(state, army) == side && draft.router().canStand(army.hex))
            friends.push_back(&army);
    }
    const Army* army = nearestOf(state, friends, from);
    return army ? std::optional(army->hex) : std::nullopt;
}

void flee(Draft& draft, Diplomat& diplomat, Hex from)
{
    diplomat = {diplomat.id, refugeFor(draft, diplomat.id, from)};
    draft.log((diplomat.hex ? events::diplomatFled : events::diplomatLeft)(refTo(draft.state, diplomat.id), from), "D3",
              diplomat.hex.value_or(from), draft.membersOf(diplomat.id));
}

void flee(Draft& draft, Commander& commander, Hex from)
{
    const Player& player = draft.state.players.at(commander.id);
    commander = {commander.id, refugeFor(draft, player.side, from)};
    if (commander.hex)
        draft.log(events::commanderFled(player, from), "C5", commander.hex, draft.friendsOf(player.id));
}

const Settlement* bestSettlement(const Draft& draft, const Player& player)
{
    const Settlement* best = nullptr;
    const auto rank = [&](const Settlement& town) {
        return std::pair(!holdsEnemy(draft, town.hex, player.side), town.value);
    };
    for (const Settlement& town : draft.state.settlements) {
        if (town.owner == player.id
            && (!best || rank(town) > rank(*best) || (rank(town) == rank(*best) && nameBefore(town.name, best->name))))
            best = &town;
    }
    return best;
}

void appointSuccessor(Draft& draft, Commander& commander)
{
    const Player& player = draft.state.players.at(commander.id);
    if (const Army* army = largest(draft.state, armiesOf(draft.state, player.id))) {
        commander = {player.id, army->hex, army->id};
    } else if (const Settlement* town = bestSettlement(draft, player);
               town && !isAttacked(draft, town->hex, player.side)) {
        commander = {player.id, town->hex};
    } else if (!town && !commander.isOut) {
        commander.isOut = true;
        draft.log(events::playerOut(player), "C5", {}, draft.membersOf(player.side));
    }
    if (commander.hex)
        draft.log(events::commanderSucceeded(player), "C5", commander.hex, draft.friendsOf(player.id));
}

} // namespace

const Settlement* nearestRefuge(const Draft& draft, Hex from, const std::function<bool(const Settlement&)>& isWanted)
{
    const Settlement* best = nullptr;
    const auto rank = [&](const Settlement& town) { return std::pair(distance(town.hex, from), -town.value); };
    for (const Settlement& town : draft.state.settlements) {
        if (!isWanted(town) || holdsEnemy(draft, town.hex, partyOf(draft.state, town.owner)))
            continue;
        if (!best || rank(town) < rank(*best) || (rank(town) == rank(*best) && nameBefore(town.name, best->name)))
            best = &town;
    }
    return best;
}

const Army* nearestOf(const World& world, const Armies& armies, Hex from)
{
    const auto found = std::ranges::min_element(armies, [&](const Army* a, const Army* b) {
        const int nearer = distance(a->hex, from) - distance(b->hex, from);
        return nearer != 0 ? nearer < 0 : outranks(world, *a, *b);
    });
    return found == armies.end() ? nullptr : *found;
}

void fellCommander(Draft& draft, const PlayerId& player)
{
    Commander& commander = draft.state.commanders.at(player);
    if (!commander.hex)
        return;
    draft.log(events::commanderFell(refTo(draft.state, player)), "C5", commander.hex, draft.friendsOf(player));
    commander = {player};
}

void fleeFrom(Draft& draft, Hex hex, const Party& party)
{
    if (Diplomat* diplomat = draft.state.diplomats.find(party); diplomat && diplomat->hex == hex)
        flee(draft, *diplomat, hex);
    for (Commander& commander : draft.state.commanders) {
        if (commander.hex == hex && !commander.army && partyOf(draft.state, commander.id) == party)
            flee(draft, commander, hex);
    }
}

void settlePeople(Draft& draft)
{
    for (Commander& commander : draft.state.commanders) {
        if (commander.hex && !commander.army
            && (!draft.router().canStand(*commander.hex)
                || isAttacked(draft, *commander.hex, draft.state.players.at(commander.id).side)))
            flee(draft, commander, *commander.hex);
        if (!commander.hex)
            appointSuccessor(draft, commander);
    }
    for (Diplomat& diplomat : draft.state.diplomats) {
        // X2: off the map he is nowhere to be seen, and D3 brings him back if diplomacy is switched on.
        if (!draft.rules().diplomacy.isEnabled) {
            diplomat = {diplomat.id};
            continue;
        }
        if (diplomat.hex) {
            if (isAttacked(draft, *diplomat.hex, diplomat.id))
                flee(draft, diplomat, *diplomat.hex);
            continue;
        }
        diplomat.hex = refugeFor(draft, diplomat.id, draft.state.map.hexAt(0));
        if (diplomat.hex)
            draft.log(events::diplomatReturned(refTo(draft.state, diplomat.id)), "D3", diplomat.hex,
                      draft.membersOf(diplomat.id));
    }
}

} // namespace bg
