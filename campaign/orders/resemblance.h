#pragma once

#include "orders/words.h"

namespace bg {

// Of a line that could not be read and names no piece rightly: whether it was meant as an order, and so must not be
// passed over as chatter.
bool looksLikeOrder(const Words& line, const HexMap& map);

// "scratch that", "sorry, I meant 0507"
bool isAfterthought(const Words& line);

} // namespace bg
