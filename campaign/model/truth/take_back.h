#pragma once

#include "model/truth/change_set.h"

namespace bg {

// Undoes a step that need not be the last: what later steps did to other fields stays. Orders are left as they are.
// Refuses if a later step has built on this one.
void takeBackAlone(State& state, const Changes& step);

} // namespace bg
