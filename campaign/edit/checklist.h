#pragma once

#include "model/world.h"

namespace bg {

// What a campaign still lacks, or has that cannot be played. Empty when it is ready.
QStringList checklistOf(const World& world);

} // namespace bg
