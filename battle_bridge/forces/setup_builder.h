#pragma once

#include "draft/draft.h"
#include "forces/setup.h"

namespace bg {

// The forces, without a field. Neither may be empty.
Setup buildSetup(const RuleSet& ruleSet, const BattleRules& rules, const Armies& attacking, const Armies& defending,
                 const TableOptions& options);

// Gives each new battle a setup, and one whose forces differ from those in `before` a new revision (M5).
void refreshSetups(Draft& draft, const State& before);

// B2 and B6: the GM's choices for one battle.
void changeTableOptions(Draft& draft, BattleId id, const TableOptions& options);
void checkTableOptions(const TableOptions& options);

// F1 and F2: a new field, by the same procedure unless another is named.
void rerollField(Draft& draft, BattleId id, std::optional<Procedure> procedure);
// The GM's own arrangement of the field of that revision.
void arrangeField(Draft& draft, BattleId id, int revision, const std::vector<Feature>& features);

} // namespace bg
