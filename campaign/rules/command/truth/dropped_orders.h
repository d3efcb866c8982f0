#pragma once

#include "draft/draft.h"

namespace bg {

// `start` is the world at the start of the turn, in which all that the order names still exists.
void dropOrder(Draft& draft, const World& start, const Order& order, const QString& rule);

// A result or an edit may have changed things since an order was accepted.
void dropOvertakenOrders(Draft& draft, const World& start);

} // namespace bg
