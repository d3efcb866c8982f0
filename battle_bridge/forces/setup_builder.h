#pragma once

#include "forces/setup.h"
#include "model/draft.h"

namespace bg {

Setup buildSetup(const State& state, const BattleRules& rules, const Battle& battle, const TableOptions& options);

// Gives each new battle a setup, and one whose forces differ from those in `before` a new revision (M5).
void refreshSetups(Draft& draft, const State& before);

// B2 and B6: the GM's choices for one battle.
void changeTableOptions(Draft& draft, BattleId id, const TableOptions& options);

} // namespace bg
