#pragma once

#include "bots/staff.h"

// Where a bot's commander and armies end the turn.
namespace bg {

// The hex in his reach from which he will command the most.
Hex commandersPost(Staff& staff, const Detachments& detachments, Hex from);

// Cuts each march short, or turns it aside, where it would end in danger, in hunger or out of command range. The
// staff's supply pools then hold the armies where they halt.
void chooseHalts(Staff& staff, Detachments& detachments, Hex post);

} // namespace bg
