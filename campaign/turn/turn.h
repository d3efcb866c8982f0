#pragma once

#include "draft/draft.h"

namespace bg {

// T1: carries out everybody's orders together, and moves the calendar on.
void resolveTurn(Draft& draft);

// The kinds of roll that a turn or a result can make.
QStringList rollKinds();

} // namespace bg
