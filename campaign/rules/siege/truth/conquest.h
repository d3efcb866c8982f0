#pragma once

#include "draft/draft.h"

namespace bg {

void takeSettlements(Draft& draft);
// R4: also at once when a battle ends.
void takeTown(Draft& draft, Settlement& town);
// `turn` is the one whose end is being settled.
void besiege(Draft& draft, Settlement& fort, int turn);

} // namespace bg
