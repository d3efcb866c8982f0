#pragma once

#include "draft/draft.h"

#include <set>

namespace bg {

// X7. Takes out of `marching` those who are to sail and find no ships.
void embark(Draft& draft, std::set<ArmyId>& marching);

void weatherStorms(Draft& draft);

} // namespace bg
