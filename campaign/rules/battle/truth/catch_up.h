#pragma once

#include "draft/draft.h"

// L5: a declined battle spares nobody the turn's hunger, and costs the other side no march, siege or levy.
namespace bg {

// What a battle has kept its armies from.
struct Arrears {
    Hex field;
    bool hasTurnEnded = false; // while it was open
    std::set<ArmyId> withdrawing;
    std::set<ArmyId> staying;
    std::optional<SettlementId> levy;
};

// To be asked while the battle is still open.
Arrears arrearsOf(const State& state, const Battle& battle, Role withdrawing);

// Once the field is clear: the rest of the march, then settlements, subsistence and the levy, as in a turn (T1).
void catchUp(Draft& draft, const Arrears& arrears);

} // namespace bg
