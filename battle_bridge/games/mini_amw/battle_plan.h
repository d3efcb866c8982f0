#pragma once

#include "games/mini_amw/defence.h"
#include "games/mini_amw/table_battle.h"

namespace bg::amw {

// What every run of one battle starts from. Stands are numbered as in the setup, the attacker's first.
struct BattlePlan {
    explicit BattlePlan(const TableBattle& battle);

    struct Piece {
        QString id;
        Profile profile;
        int side = 0;
        int hits = 0;
        int mostHits = 0;
        int men = 0;
        Points weight = 0; // toward its side's break
        std::optional<Post> post;
    };
    // X10: supporters, who come on by an edge of their own.
    struct Arrival {
        Vec forward;
        std::vector<Vec> places; // the nearest to that edge first
        std::vector<int> pieces;
    };
    struct Force {
        Vec forward;
        std::vector<Vec> places; // the front rank first, each from the middle outward
        std::vector<int> lineUp; // guns and foot in the middle, horse on the wings
        Points breaksOnLosing = 0;
        std::vector<Arrival> arrivals;
    };

    AmwRules rules;
    Ground ground;
    std::vector<Piece> pieces;
    std::array<Force, 2> forces;
    int arrivalTurn = 0;
};

} // namespace bg::amw
