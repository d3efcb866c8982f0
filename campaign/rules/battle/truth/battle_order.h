#pragma once

#include "model/truth/state.h"

namespace bg {

// C4: the battles that must be fought before this one. Empty if it is its turn.
std::vector<BattleId> battlesBefore(const State& state, BattleId id);

// M5: open for so long that the GM should find a stand-in.
bool isOverdue(const World& world, const Battle& battle);

} // namespace bg
