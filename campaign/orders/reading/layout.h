#pragma once

#include "orders/reading/quoting.h"

// How orders are spread over lines.
namespace bg {

// Joins a wrapped line to its start, and puts a heading such as "Silver Host:" or "If they attack:" before each line
// that it governs.
std::vector<TextLine> wholeLines(const std::vector<TextLine>& lines, const Directory& directory);

// "turn 2", also with a heading's words round it, but not inside a sentence.
struct TurnHeading {
    int turn = 0;
    QString rest; // after a comma, dash or colon
};
std::optional<TurnHeading> turnHeadingIn(const QString& text, const Directory& directory);

} // namespace bg
