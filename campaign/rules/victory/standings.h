#pragma once

#include "model/event.h"
#include "model/factions.h"
#include "rules/victory/events.h"

namespace bg {

// A side's figure at the end of each turn, whatever it was called then. `kind` is standingValue or standingPoints.
std::vector<std::pair<int, qint64>> standingsOf(const Side& side, const decltype(events::standingValue)& kind,
                                                const std::vector<Event>& log);

} // namespace bg
