#pragma once

#include "model/truth/state.h"

namespace bg {

// What is wrong with a state that the rules could not have made. Empty for a sound one.
QStringList brokenInvariants(const State& state);

// Refuses a state with a hex or a kind that the rest of the program could not even look up.
void checkReferences(const State& state);

} // namespace bg
