#pragma once

#include "model/world.h"

// Orders that are given by pointing at the map. `world` has this turn's orders adopted.
namespace bg {

bool canBeSent(const World& world, const Piece& piece);
// A march, or an envoy to a neutral, or a commander's ride to his army.
std::vector<Order> ordersToSend(const World& world, const Piece& piece, Hex hex, bool isFurtherWaypoint);
// In whose name the GM gives that order. None: the GM's own, for a free neutral.
std::optional<PlayerId> issuerOf(const World& world, const Order& order);

} // namespace bg
