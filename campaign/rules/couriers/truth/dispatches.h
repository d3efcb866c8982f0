#pragma once

#include "draft/draft.h"

namespace bg {

// X13: takes the orders for armies beyond command range out of this turn's.
void sendCouriers(Draft& draft);
// Adds those that have arrived.
void deliverDispatches(Draft& draft);

// None without couriers, and for the GM.
std::optional<int> arrivalOf(const World& world, const Note& letter);

} // namespace bg
