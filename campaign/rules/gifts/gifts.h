#pragma once

#include "model/world.h"

namespace bg {

// X9: refuses a gift that its giver can see to be impossible.
void checkGift(const World& world, const Order& order);
// Those to whom a player may cede anything.
std::vector<const Player*> heirsOf(const World& world, const PlayerId& giver);

} // namespace bg
