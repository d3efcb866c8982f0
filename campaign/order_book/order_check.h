#pragma once

#include "model/world.h"

namespace bg {

// The refusal that a fighting player gets.
Refusal barredRefusal(const World& world, const PlayerId& player);

// Refuses an order that its issuer may not give in this world, naming the rule and a likely mend. It leaves to others
// what depends on further orders: reorganisations and the size of a levy.
void checkOrder(const World& world, Router& router, const Order& order);

} // namespace bg
