#pragma once

#include "model/event.h"
#include "model/truth/state.h"

namespace bg::test {

// What the players are shown of one step's events although K4 does not let them know it. That is judged from what each
// event is about and from the states around the step, never from its audience. A kind that is not listed is secret.
QStringList leaksIn(const State& before, const State& after, const std::vector<Event>& events);

} // namespace bg::test
