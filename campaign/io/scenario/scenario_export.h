#pragma once

#include "model/truth/state.h"

namespace bg {

// `rules` and `pictureFile` are the names under which it refers to them.
QString scenarioText(const State& state, const QString& rules, const QString& pictureFile = {},
                     const QStringList& options = {});

// Writes the campaign's present position as a scenario. House rules and the picture go into files beside it.
// Returns the paths written.
QStringList exportScenario(const State& state, const QString& path);

} // namespace bg
