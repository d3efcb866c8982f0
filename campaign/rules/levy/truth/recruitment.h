#pragma once

#include "draft/draft.h"

namespace bg {

// Who could place each levy is decided on the state at the start of the turn.
void raiseLevies(Draft& draft, const World& start);
// R3, L5: a levy that waits for the battle in that hex is lost if it is fought, and raised if it is declined.
// To be called while the battle is open; it gives that levy's settlement.
std::optional<SettlementId> endWaitOfLevy(Draft& draft, Hex field);
void raiseLate(Draft& draft, Settlement& town);

} // namespace bg
