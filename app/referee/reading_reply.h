#pragma once

#include "order_book/order_reader.h"
#include "referee/biggame.h"

namespace bg {

// It is understood, and is not a line of the form that was left blank.
bool ordersItsPiece(const LineReply& line);

// What `orders` answers.
biggame::Reply replyOf(const OrderReading& reading);

} // namespace bg
