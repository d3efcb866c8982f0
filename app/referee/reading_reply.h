#pragma once

#include "orders/order_reader.h"
#include "referee/biggame.h"

namespace bg {

// What `orders` answers.
biggame::Reply replyOf(const OrderReading& reading);

} // namespace bg
