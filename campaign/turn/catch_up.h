#pragma once

#include "model/draft.h"

// L5: a declined battle spares nobody the turn's hunger, and costs the other side neither its march nor its siege.
namespace bg {

// What a battle has kept its armies from.
struct Arrears {
    Hex field;
    bool hasTurnEnded = false; // while it was open
    std::set<ArmyId> withdrawing;
    std::set<ArmyId> staying;
};

// To be asked while the battle is still open.
Arrears arrearsOf(const State& state, const Battle& battle, Role withdrawing);

// Once the field is clear: the rest of the march, then settlements, then subsistence, as in a turn (T1).
void catchUp(Draft& draft, const Arrears& arrears);

} // namespace bg
