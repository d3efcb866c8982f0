#pragma once

#include "orders/directory.h"

namespace bg {

// "turn 2", also with a heading's words round it, but not inside a sentence.
struct TurnHeading {
    int turn = 0;
    QString rest; // after a comma, dash or colon
};
std::optional<TurnHeading> turnHeadingIn(const QString& text, const Directory& directory);

} // namespace bg
