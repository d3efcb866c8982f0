#include "rules/contact/truth/settle.h"

#include "map/sea_route.h"
#include "model/shore.h"
#include "rules/contact/events.h"
#include "rules/losses/truth/flight.h"

#include <algorithm>

namespace bg {
namespace {

// Both of the parties that it is named for are there, and nobody is at peace with anybody across the field.
bool hasTwoEnemies(const Draft& draft, const Battle& battle)
{
    std::map<Role, std::set<Party>> present;
    for (const Army* army : draft.armiesAt(battle.hex)) {
        const Party party = partyOf(draft.state, *army);
        if (const auto role = army->battle == battle.id ? roleOf(draft.state, battle, party) : std::nullopt)
            present[*role].insert(party);
    }
    const auto fightsAllDefenders = [&](const Party& attacker) {
        return std::ranges::all_of(present[Role::Defender],
                                   [&](const Party& defender) { return areEnemies(draft.state, attacker, defender); });
    };
    return present[Role::Attacker].contains(battle.attacker) && present[Role::Defender].contains(battle.defender)
           && std::ranges::all_of(present[Role::Attacker], fightsAllDefenders);
}

// Only the GM's edits and truces can leave a battle without two enemies.
void callOffEmptyBattles(Draft& draft)
{
    for (const Battle& battle : Records(draft.state.battles)) {
        if (hasTwoEnemies(draft, battle))
            continue;
        closeBattle(draft, battle.id);
        draft.log(events::battleCalledOff(battle.id), "T3", battle.hex, Audience::everyone());
    }
}

void listParticipants(const Draft& draft, Battle& battle)
{
    std::map<PlayerId, Role> roles;
    for (const Army* army : draft.armiesAt(battle.hex)) {
        if (army->battle == battle.id && army->owner)
            roles[*army->owner] = roleOf(draft.state, battle, partyOf(draft.state, *army)).value_or(Role::Defender);
    }
    const std::vector<Participant> before = std::exchange(battle.participants, {});
    for (const auto& [player, role] : roles) {
        const auto old = std::ranges::find(before, player, &Participant::player);
        battle.participants.push_back({player, role, old == before.end() ? std::nullopt : old->standIn});
    }
}

} // namespace

void closeBattle(Draft& draft, BattleId id)
{
    for (Army& army : draft.state.armies) {
        if (army.battle == id) {
            army.battle.reset();
            army.march.clear();
        }
    }
    draft.state.battles.erase(id);
    draft.state.setups.erase(id);
}

void settle(Draft& draft, const Arrivals& arrivals)
{
    callOffEmptyBattles(draft);
    std::set<int> occupied;
    for (Army& army : draft.state.armies) {
        // The GM may have painted over the water.
        if (army.isAtSea && !isSea(draft.state.map, draft.rules(), army.hex)) {
            putAshore(draft.state, army);
            draft.reindexArmies();
        }
        army.isLate = army.isLate && army.battle;
        occupied.insert(draft.state.map.indexOf(army.hex));
    }
    for (const int index : occupied) {
        if (const Hex hex = draft.state.map.hexAt(index); draft.armiesAt(hex).size() > 1)
            resolveContact(draft, hex, arrivals, 1);
    }
    for (Battle& battle : draft.state.battles)
        listParticipants(draft, battle);
    settlePeople(draft);
}

} // namespace bg
