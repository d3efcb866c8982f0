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
    struct Force {
        Vec forward;
        std::vector<Vec> places; // the front rank first, each from the middle outward
        std::vector<int> lineUp; // guns and foot in the middle, horse on the wings
        Points breaksOnLosing = 0;
    };

    AmwRules rules;
    Ground ground;
    std::vector<Piece> pieces;
    std::array<Force, 2> forces;
};

} // namespace bg::amw
