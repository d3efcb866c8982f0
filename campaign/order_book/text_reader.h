#pragma once

#include "order_book/order_reader.h"

namespace bg {

// readOrders, once the language is chosen and the size checked.
OrderReading readOrderText(const PlayerView& view, const QString& text);

} // namespace bg
