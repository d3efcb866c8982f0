#pragma once

#include "orders/order_head.h"
#include "orders/order_places.h"

namespace bg {

// Reads the words after the verb, naming things as they will be in `world`. Refuses with the candidates.
Order readArguments(const World& world, const OrderHead& head);

} // namespace bg
