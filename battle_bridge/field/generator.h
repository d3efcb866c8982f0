#pragma once

#include "field/field_rules.h"
#include "field/site.h"

namespace bg {

class DiceStream;

// What the dice said for a piece, or what was done to make the field legal.
struct LayingStep {
    enum class Kind { Rolled, NoRoom, Moved, Added };
    Kind kind = Kind::Rolled;
    QString piece;
    int areaDie = 0; // F1's D4, or F2's place from 1 to 9
    int edgeDie = 0; // F1's D6
};

struct LaidField {
    Field field;
    std::vector<LayingStep> steps;
};

// F1 and F2. `blank` gives the size, the zones and the procedure.
LaidField layField(const FieldRules& rules, const Site& site, Field blank, quint64 seed);

// A piece of that kind about the origin. On a board under 900 mm, pieces shrink with it.
Feature newPiece(const PieceRules& piece, int boardMm, DiceStream& dice, double scale = 1);

} // namespace bg
