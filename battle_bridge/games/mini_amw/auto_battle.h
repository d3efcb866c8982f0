#pragma once

#include "games/mini_amw/battle_plan.h"

namespace bg {
class Draft;
}

// A7: the app fights a battle, stand by stand, on its field.
namespace bg::amw {

enum class StandEnd : quint8 { Intact, Destroyed, Surrounded };

struct Ending {
    std::optional<Role> winner;
    int turns = 0;
    std::vector<StandEnd> stands;
};

// The table after the deployment, or after one side's half of a turn.
struct Frame {
    struct Figure {
        Vec at;
        Vec facing;
        int hits = 0;
        bool isOnTable = false;
        bool isInMelee = false;
    };
    struct Shot {
        int shooter = 0;
        int target = 0;
    };

    int turn = 0;
    Role moving = Role::Attacker;
    std::vector<Figure> figures;
    std::vector<Shot> shots;
};

// The same seed gives the same battle, filmed or not.
Ending fightBattle(const BattlePlan& plan, quint64 seed, std::vector<Frame>* film = nullptr);

// Where the app would set out the stands.
Frame deploymentOf(const BattlePlan& plan);

// The victors take surrounded stands prisoner.
TableResult resultOf(const BattlePlan& plan, const Ending& ending);

// L6: fights it and enters the result. `given` holds what the GM adds: the fallen, a retreat, an override.
void enterFoughtResult(Draft& draft, BattleId id, const TableResult& given = {});

} // namespace bg::amw
