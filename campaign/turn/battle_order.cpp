#include "turn/battle_order.h"

#include "orders/command.h"

#include <algorithm>

namespace bg {
namespace {

using Precedence = std::map<BattleId, std::set<BattleId>>;

Points forceLedBy(const State& state, const Battle& battle, const PlayerId& fighter)
{
    Points points = 0;
    for (const Participant& participant : battle.participants) {
        for (const Army* army : forceOf(state, battle, participant.role)) {
            if (participant.fighter() == fighter && army->owner == participant.player)
                points += pointsOf(state.rules(), *army);
        }
    }
    return points;
}

// For each battle, those that one of its players must fight first: the largest own force goes first.
Precedence directPrecedence(const State& state)
{
    Precedence earlier;
    for (const Player& player : state.players) {
        std::vector<std::pair<Points, BattleId>> own;
        for (const Battle* battle : battlesOf(state, player.id))
            own.emplace_back(-forceLedBy(state, *battle, player.id), battle->id);
        std::ranges::sort(own);
        for (size_t i = 1; i < own.size(); ++i)
            earlier[own[i].second].insert(own[i - 1].second);
    }
    return earlier;
}

std::set<BattleId> allBefore(Precedence& earlier, BattleId id)
{
    std::set<BattleId> found;
    for (std::vector<BattleId> open{id}; !open.empty();) {
        const BattleId next = open.back();
        open.pop_back();
        for (const BattleId before : earlier[next]) {
            if (found.insert(before).second)
                open.push_back(before);
        }
    }
    return found;
}

} // namespace

std::vector<BattleId> battlesBefore(const State& state, BattleId id)
{
    Precedence earlier = directPrecedence(state);
    std::vector<BattleId> blocking;
    for (const BattleId before : allBefore(earlier, id)) {
        // Where each waits for the other, the lower number goes first.
        if (before < id || !allBefore(earlier, before).contains(id))
            blocking.push_back(before);
    }
    return blocking;
}

bool isOverdue(const World& world, const Battle& battle)
{
    return world.campaign.turn - battle.openedTurn > world.rules().movement.overdueTurns;
}

} // namespace bg
