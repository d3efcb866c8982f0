#pragma once

#include "draft/draft.h"

// A new campaign's commanders are seated before the armies have been placed, and so seldom near them.
namespace bg {

// In the first turn: each who stands alone, with the hex of his largest army.
std::vector<std::pair<PlayerId, Hex>> strayCommanders(const World& world);
// Puts them there. A diplomat who stands with one goes along.
void gatherCommanders(Draft& draft);

} // namespace bg
