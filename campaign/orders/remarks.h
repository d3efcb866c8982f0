#pragma once

#include "orders/clause.h"

// The words of a line that are no order: "Hi Tom," or "because the Orcs are near".
namespace bg {

// From its first word to the next comma, stop or "and".
Words remarkAt(const Words& start);

// Whether the orders round a remark mean the same without it. A question, a condition or half an order does not.
bool isHarmless(const Words& remark, const Context& context, bool isBeforeColon);

// "next turn", or another season.
bool isAboutLater(const Words& words, Season now);

// Why a line that asks, denies, doubts or sets a condition is not obeyed; nothing if it does none of these.
std::optional<Refusal> reservationIn(Words line);

} // namespace bg
