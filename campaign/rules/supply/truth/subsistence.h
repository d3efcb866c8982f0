#pragma once

#include "draft/draft.h"

namespace bg {

void feedArmies(Draft& draft);
// L5: the hunger that the last turn would have added, had these armies counted in these hexes.
void feedLate(Draft& draft, const std::map<ArmyId, Hex>& late);

} // namespace bg
