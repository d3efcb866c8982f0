#pragma once

#include "base/language.h"
#include "model/world.h"

namespace bg {

// The start of an order: which piece, what verb, and the words after it.
struct OrderHead {
    Piece piece;
    Verb verb = Verb::Hold;
    QString arguments;
    QString language = english();
};

struct NamedPiece {
    QString name;
    Piece piece;
    int remoteness = 0; // 0 the issuer's own, 1 an ally's, 2 anyone else's
};

// The pieces that a player can name. `before` adds the armies that `planned` has merged away.
std::vector<NamedPiece> namedPieces(const World& before, const World& planned, const std::optional<PlayerId>& issuer);

// Nothing for a line that names no piece and no order. Refuses one that looks like an order but cannot be read.
std::optional<OrderHead> readHead(const QString& line, const std::vector<NamedPiece>& pieces);

} // namespace bg
