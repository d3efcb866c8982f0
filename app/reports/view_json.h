#pragma once

#include "model/player_view.h"

namespace bg {

// The JSON of `show`. Its keys are stable across releases.
QJsonObject viewJson(const PlayerView& view);

} // namespace bg
