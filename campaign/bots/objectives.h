#pragma once

#include "bots/staff.h"

namespace bg {

struct Objective {
    Hex hex;
    int worth = 0;
    Points needed = 0;       // for good odds
    bool isFleeting = false; // an army in the field, worth attacking now but not marching to
    Points committed = 0;
};

// What there is to take, attack or defend around the commander, the most worthwhile first.
std::vector<Objective> objectivesAround(const Staff& staff, Hex commander);

} // namespace bg
