#pragma once

#include "draft/draft.h"

namespace bg {

// C1: those that are under command this turn. An army out of range keeps its march for when it is back in range.
std::set<ArmyId> marchingArmies(Draft& draft);

void moveEverything(Draft& draft, const std::set<ArmyId>& marching);
// L5: as far as they would have come in the turn that a declined battle cut short.
void resumeMarches(Draft& draft, const std::set<ArmyId>& marching);

} // namespace bg
