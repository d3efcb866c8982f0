#pragma once

#include "games/mini_amw/battle_plan.h"

namespace bg::amw {

// One stand in a battle that the app is fighting.
struct Fighter {
    const BattlePlan::Piece* piece = nullptr;
    Vec at;
    Vec facing;
    int hits = 0;
    int newHits = 0;
    std::array<Fighter*, 4> foes{}; // in contact, by face
    int foeCount = 0;
    int roundsInFront = 0;
    Fighter* quarry = nullptr;
    const Post* post = nullptr; // that it holds, for as long as that pays
    float detour = 1;           // the hand by which it goes round things
    bool isOnTable = false;
    bool isHolding = false;  // this turn: it keeps to its post
    bool hasCharged = false; // the foe in front
    bool hasMoved = false;
    bool isWading = false; // its next move is spent on a river or a wall
    bool diedSurrounded = false;

    const Profile& profile() const { return piece->profile; }
    bool isDestroyed() const { return hits >= piece->mostHits; }
};

// A4: where stands may stand, and how they move. They pass through friends, but not through enemies.
class Board {
public:
    explicit Board(const Ground& ground) : m_ground(ground) {}

    std::array<std::vector<Fighter*>, 2> sides; // those on the table

    bool isBarred(const Fighter& fighter, Vec point) const;
    bool hasRoom(const Fighter& fighter, Vec point) const;

    // The nearest face of the enemy against which there is room to stand.
    std::optional<int> openFace(const Fighter& fighter, const Fighter& enemy) const;
    // Into contact, if it can get there.
    bool charge(Fighter& fighter, Fighter& enemy, int face);
    // As far as it can toward the goal, going round what is in the way.
    bool advance(Fighter& fighter, Vec goal);
    void disengage(Fighter& fighter);

private:
    struct Walk {
        float distance = 0;
        bool meetsObstacle = false;
    };
    Walk walk(const Fighter& fighter, Vec way, float wanted) const;
    bool crossesEnemy(const Fighter& fighter, Vec way, float distance, const Fighter* except) const;

    const Ground& m_ground;
};

} // namespace bg::amw
