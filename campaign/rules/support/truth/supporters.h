#pragma once

#include "draft/draft.h"

namespace bg {

// X10: after the marches.
void bringUpSupport(Draft& draft, const World& start);

} // namespace bg
