#pragma once

#include "model/truth/state.h"
#include "store/database.h"

namespace bg {

// The table `hex`, which is too large to be read as other records are.
HexMap readMap(Database& database, const Campaign& campaign, const RuleSet& rules);

} // namespace bg
