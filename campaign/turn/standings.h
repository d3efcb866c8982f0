#pragma once

#include "model/draft.h"

namespace bg {

// Logs each side's RV, which is public, and its AP, which is not. `turn` is the one just ended; 0 is the start.
void recordStandings(Draft& draft, int turn);

// Whether such an event tells of that side, whatever it was called then.
bool isStandingOf(const Event& event, const Side& side);

} // namespace bg
