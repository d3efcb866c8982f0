#pragma once

#include "map_view/map_scene.h"

namespace bg {

// A resolved turn, as far as a view knows of it.
struct TurnMoves {
    struct Move {
        Mark mark;
        std::vector<Hex> way; // of two hexes or more
    };

    MapScene still; // without those that move, and the battles that they open
    MapScene end;
    std::vector<Move> moves;
};

// From the view just after the turn, with that turn's events.
TurnMoves movesOf(const PlayerView& after);

} // namespace bg
