#pragma once

#include "knowledge/player_view.h"

namespace bg {

// A piece that the viewer may order this turn.
struct FormEntry {
    Piece piece;
    QString name;  // as written in orders
    QString doing; // what it does if it gets no order, as an order; empty if nothing need be said
};

std::vector<FormEntry> formEntries(const PlayerView& view);

// The lines at the top of a player's orders, by which the inbox knows the sender and the turn.
QString formHeader(const PlayerView& view);
std::optional<PlayerId> senderInHeader(const World& world, const QString& text);

// Filled in with what each piece is doing, so that sending it back unchanged changes nothing.
QString orderForm(const PlayerView& view);

} // namespace bg
