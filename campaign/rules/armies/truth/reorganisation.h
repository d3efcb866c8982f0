#pragma once

#include "draft/draft.h"

namespace bg {

// T4: carries out the splits, gifts, joins and releases, and drops the orders that they leave nothing to act on.
void reorganiseArmies(Draft& draft, const World& start);

} // namespace bg
