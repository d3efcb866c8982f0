#pragma once

#include "model/world.h"

namespace bg {

// X7: the nearest land with no army on it.
Hex shoreNear(const World& world, Hex hex);
// For an army at sea that can stay there no longer.
void putAshore(World& world, Army& army);

} // namespace bg
