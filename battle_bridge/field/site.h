#pragma once

#include "field/field.h"
#include "model/world.h"

namespace bg {

// What the map says about the place of a battle. All of it is known to those who fight there.
struct Site {
    QString terrain;
    QString region;
    std::vector<Edge> roads;       // by which one leaves
    std::vector<Edge> river;       // the same, for a river through the hex
    std::optional<Edge> riverBank; // for one along its side
    bool hasSettlement = false;
    Edge attackerEdge = Edge::South;
    bool isFortified = false;
};

// X10
struct Latecomer {
    ArmyId id;
    QString army;
    Role role = Role::Attacker;
    Edge edge = Edge::South;
};

std::vector<Latecomer> latecomersTo(const World& world, const Battle& battle);

Site siteOf(const World& world, const Battle& battle);

} // namespace bg
