#pragma once

#include "field/field.h"

#include <QStringList>

#include <set>

namespace bg {

// From 0: north-west, north-east, south-west, south-east.
QRectF quarterOf(BoardSize board, int quarter);

// F1: the quarters that are reached, one bit for each.
struct Coverage {
    unsigned byAny = 0;
    unsigned byBad = 0; // bad going or a river

    void add(const Feature& feature, BoardSize board);
    // How many quarters are still wanting, of both kinds together.
    int shortfall() const;
};

struct Legality {
    Coverage coverage;
    std::set<size_t> misplaced; // the features that overlap or leave the board
    QStringList faults;
};
Legality legalityOf(const Field& field);

// Whether the outline is on the board and clear of every feature.
bool hasRoomFor(const Field& field, const Outline& outline);

} // namespace bg
