#pragma once

#include "orders/order_head.h"

namespace bg {

// Reads the words after the verb, naming things as they will be in `world`. Refuses with the candidates.
Order readArguments(const World& world, const OrderHead& head);

// A hex number, or the name of a settlement or of a neutral's home.
Hex readPlace(const World& world, const QString& typed);

} // namespace bg
