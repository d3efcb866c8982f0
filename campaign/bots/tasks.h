#pragma once

#include "bots/staff.h"

namespace bg {

// The armies within command range, largest first, each with where it would like to go.
Detachments taskedDetachments(Staff& staff, Hex commander);

} // namespace bg
