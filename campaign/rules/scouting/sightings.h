#pragma once

#include "model/world.h"

namespace bg {

// Files sightings under ids that depend only on what they say, so that neither ids nor order tell true from false.
void fileSightings(World& world, std::vector<Sighting> sightings);

} // namespace bg
