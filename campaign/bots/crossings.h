#pragma once

#include "bots/objectives.h"
#include "bots/staff.h"

namespace bg {

// X7: gives a voyage to each detachment in a port that gains by one.
void planCrossings(Staff& staff, Detachments& detachments, std::vector<Objective>& objectives, Hex commander);

// For armies that lie at sea with nowhere to go: the nearest settlement of their side, or else the nearest shore.
std::vector<Order> homewardOrders(const Staff& staff);

} // namespace bg
