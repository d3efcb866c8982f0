#pragma once

#include "model/truth/state.h"

namespace bg {

struct Seat {
    QString player; // empty: a name is made up
    QString side;   // empty: an independent
    QString person;
    QString email;
};

struct Recipe {
    int columns = 30;
    int rows = 20;
    std::vector<Seat> seats;
    std::optional<int> armies; // the players', in all; by default two each
    QString seed;
};

// Gives an empty campaign a map, and each player the same towns, the same troops and a neutral close by.
void generate(State& state, const Recipe& recipe);

// Puts only the players' commanders and diplomats on a map, far apart.
void seatPlayers(State& state, const std::vector<Seat>& seats);

} // namespace bg
