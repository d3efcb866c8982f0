#pragma once

#include "io/maps/source_map.h"

namespace bg {

// The source's places, and its tiles that are settlements. A settlement without a name takes that of the label in its
// hex, or else of one that is set just beside it.
std::vector<SourcePlace> namedPlaces(const SourceMap& source);

} // namespace bg
