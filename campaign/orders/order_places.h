#pragma once

#include "model/world.h"

namespace bg {

struct Vocabulary;

// A hex number, or the name of a settlement or of a neutral's home.
Hex readPlace(const World& world, const QString& typed);

// "0507 via Ashford and 0403": the waypoints, ending with the destination.
std::vector<Hex> readRoute(const World& world, const Vocabulary& words, const QString& text);

} // namespace bg
