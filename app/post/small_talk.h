#pragma once

#include "order_book/order_book.h"
#include "orders/directory.h"

namespace bg {

// An export may hold years of small talk. Reading a short text is mostly listing the player's names, so this lists them
// once for all messages.
class SmallTalkFilter {
public:
    // The view must outlive it.
    explicit SmallTalkFilter(const PlayerView& view);

    // If so, readOrders would ignore every line.
    bool isSmallTalk(const QString& text);

private:
    OrderBook m_book;
    Directory m_directory;
};

} // namespace bg
