#pragma once

#include "model/battle.h"
#include "ruleset/own_game.h"

#include <QJsonObject>
#include <QPoint>
#include <QRect>

#include <optional>

namespace bg {

constexpr int mostFeatures = 40;

// A polygon, in millimetres from the board's top left corner. North is up, as on the map.
using Outline = std::vector<QPoint>;

enum class Going { Good, Bad, River, Road, Impassable };
constexpr auto enumNames(Going)
{
    return std::array{"good", "bad", "river", "road", "impassable"};
}

enum class Edge { North, East, South, West };
constexpr auto enumNames(Edge)
{
    return std::array{"north", "east", "south", "west"};
}
constexpr Edge opposite(Edge edge)
{
    return static_cast<Edge>((static_cast<int>(edge) + 2) % 4);
}

enum class Procedure { Quarters, Region };
constexpr auto enumNames(Procedure)
{
    return std::array{"quarters", "region"};
}

// A piece of terrain. A road is listed as one, though it may cross anything and counts for nothing in F1.
struct Feature {
    QString type;
    QString name;
    Going going = Going::Good;
    bool isWood = false; // A4: bars horse, and halves shooting into it
    bool isHill = false;
    Outline outline;

    // These come from the map, and run from edge to edge.
    bool isFixed() const { return going == Going::Road || going == Going::River; }
    // A fortification: the outline is its wall, and what lies within is behind it.
    bool isWalls() const { return type == u"walls"; }

    bool operator==(const Feature&) const = default;
};

// In millimetres: west to east, and north to south.
struct BoardSize {
    int width = 0;
    int height = 0;

    BoardSize(int side) : width(side), height(side) {}
    BoardSize(int across, int down) : width(across), height(down) {}
};

struct Field {
    int sizeMm = 0;       // from one side's edge to the other's
    int deploymentMm = 0; // the depth of each side's zone
    Edge attackerEdge = Edge::South;
    Procedure procedure = Procedure::Quarters;
    int rerolls = 0;
    std::vector<Feature> features;
    bool isHeavy = false;       // all of it is overgrown or soft, so that horse cannot get up speed
    std::optional<int> frontMm; // X5: the length of the sides' edges, if the board is not square

    BoardSize board() const;
    // Stretches a square field along the sides' edges, pieces and all, which keeps it legal.
    void widenTo(int mm);
    Edge edgeOf(Role role) const { return role == Role::Attacker ? attackerEdge : opposite(attackerEdge); }
    QRectF zoneOf(Role role) const;

    bool operator==(const Field&) const = default;
};

QJsonObject fieldToJson(const Field& field);
Field fieldFromJson(const QJsonObject& json);

} // namespace bg
