#pragma once

#include "draft/draft.h"

namespace bg {

// X8: pacts end, are offered and come into force, before anything moves.
void makePacts(Draft& draft);

} // namespace bg
