#pragma once

#include "bots/staff.h"

namespace bg {

// For each of the bot's settlements whose levy is due, once its armies' halts are chosen.
std::vector<Order> levyOrders(Staff& staff, const Detachments& detachments);

} // namespace bg
