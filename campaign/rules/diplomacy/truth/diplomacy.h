#pragma once

#include "draft/draft.h"

namespace bg {

void hearEnvoys(Draft& draft);

} // namespace bg
