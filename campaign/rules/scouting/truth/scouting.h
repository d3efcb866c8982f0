#pragma once

#include "draft/draft.h"

namespace bg {

void scout(Draft& draft);

} // namespace bg
