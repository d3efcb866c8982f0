#pragma once

#include "draft/draft.h"

// Bots at work in a campaign.
namespace bg {

// A bot gives the orders of each of these players who has given none, from that player's view. It leaves the side's
// diplomat alone if an ally is not among them.
void orderByBots(Draft& draft, const std::set<PlayerId>& players);

std::set<PlayerId> playersWithCaretakers(const World& world);
void setCaretakers(Draft& draft, const std::set<PlayerId>& players);

} // namespace bg
