#pragma once

#include "order_book/order_book.h"
#include "order_book/order_reader.h"

// What a player is told of each order, whether it came as text or by the mouse.
namespace bg {

struct Answer {
    LineReply reply;
    std::optional<Order> filed;
    QJsonObject wording;    // of that order
    bool isCarryOn = false; // of reply.piece
};

// Refuses as OrderBook::add does.
void fileAndAnswer(OrderBook& book, const Order& order, Answer& answer);

// Adds what can be foreseen once all the orders are known.
OrderReading closeSitting(OrderBook& book, const std::vector<Answer>& answers);

// The answer to a line that is no order.
QString chatterText();
// "carry on"
QString carryOnText();

} // namespace bg
