#pragma once

#include "draft/draft.h"
#include "games/pursuit/pursuit_state.h"

// U10: a pursuit between real armies.
namespace bg::pursuit {

struct Chase {
    BattleId battle = 0;
    Hex hex;
    std::vector<ArmyId> column;
    std::vector<ArmyId> pursuers;
    std::optional<Role> withdrawing; // if the battle is still open
};

// Refuses a side that has nowhere to go.
Chase chaseOfWithdrawal(const State& state, BattleId id, Role role);
// Of a battle that was won or declined since the last turn. None if it has had its pursuit, or a side is gone.
std::optional<Chase> chaseAfter(const State& state, BattleId id);

PursuitState columnOf(const State& state, const Chase& chase, const PursuitRules& rules);

// Refuses a game that is not over, or whose armies are no longer as they were.
void enterPursuit(Draft& draft, const Chase& chase, const PursuitState& game);

} // namespace bg::pursuit
