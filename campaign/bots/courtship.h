#pragma once

#include "bots/staff.h"

namespace bg {

// Sends the side's diplomat to the neutral that is most worth the journey, if any may still be free.
std::optional<Order> envoyOrder(Staff& staff);

} // namespace bg
