#pragma once

#include "model/world.h"

namespace bg {

// Whether that kind of piece takes that kind of order at all.
bool takes(PieceKind kind, Verb verb);

// The two orders that a fighting player may give (C2). They take effect at once, not when the turn is resolved.
bool isInstant(Verb verb);

// Parts of checkOrder, and of reading an order.
void checkVerb(const Order& order);
void checkAlly(const World& world, const Order& order, const QString& rule);
// Where the writer says that it is.
void checkIsAt(const World& world, const Piece& piece, Hex hex);

// The refusal that a fighting player gets.
Refusal barredRefusal(const World& world, const PlayerId& player);

// Refuses an order that its issuer may not give in this world, naming the rule and a likely mend. It leaves to others
// what depends on further orders: reorganisations and the size of a levy.
void checkOrder(const World& world, Router& router, const Order& order);

} // namespace bg
