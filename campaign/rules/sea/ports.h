#pragma once

#include "model/message.h"
#include "model/world.h"

namespace bg {

// X7: the settlement in that hex, if the party may sail from it. A diplomat may from anybody's.
const Settlement* portAt(const World& world, Hex hex, const std::optional<Party>& party);
// In a turn.
Points shippingOf(const World& world, const Settlement& port);

// Armies and diplomats. Returns what the GM should know.
std::vector<Message> putAllAshore(World& world);

} // namespace bg
