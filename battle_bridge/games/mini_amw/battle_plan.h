#pragma once

#include "games/mini_amw/ground.h"
#include "games/mini_amw/table_battle.h"

namespace bg::amw {

// A1 gives a stand a 60 mm front. For contact and crowding it is a disc a little smaller.
constexpr float standFrontMm = 60;
constexpr float standReachMm = 52;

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
