#pragma once

#include "io/generator/generator.h"

// The wizard's list of players, as typed or pasted.
namespace bg {

// A line each: the player, the side, and in any order who plays it and their address.
std::vector<Seat> readSeats(const QString& text);
// Those of a campaign that has its players already, for the rest to be added.
QString seatsText(const World& world);
// Gives the players their people and addresses. Refuses a player or side that the campaign lacks.
void addPeople(State& state, const std::vector<Seat>& seats);

} // namespace bg
