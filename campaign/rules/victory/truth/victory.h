#pragma once

#include "draft/draft.h"

namespace bg {

// Logs each side's RV, which is public, and its AP, which is not. `turn` is the one just ended; 0 is the start.
void recordStandings(Draft& draft, int turn);

void judgeVictory(Draft& draft);

} // namespace bg
