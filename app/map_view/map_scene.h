#pragma once

#include "model/player_view.h"

#include <QColor>

namespace bg {

enum class MarkKind { Town, Fortification, Home, Army, Sighting, Commander, Diplomat, Battle };

enum class Doing { Nothing, Sails, Supports, IsBesieged };

// One counter or icon.
struct Mark {
    MarkKind kind = MarkKind::Army;
    Hex hex;
    std::optional<Piece> piece;
    QColor colour;
    int shape = 0; // by side; 0 is the neutrals'
    QString figure;
    QString label;
    bool hasCommander = false;
    bool hasPrisoners = false;
    bool isOutOfRange = false;
    double opacity = 1;
    Doing doing = Doing::Nothing;
};

struct RouteLine {
    Piece piece;
    Hex start;
    Route route;
    QColor colour;
};

// Where an army has just come from.
struct Trail {
    Hex from;
    Hex to;
    QColor colour;
};

struct Caption {
    Hex hex;
    QString text;
    QColor colour;
};

struct Shade {
    std::set<Hex> hexes;
    QColor colour;
    double opacity = 0.2;
    bool isDashed = false;
};

// All that lies on the terrain, in hexes and not yet in pixels. Made from a view, so it can hold no secret.
struct MapScene {
    World world; // with its orders adopted
    std::vector<Mark> marks;
    std::vector<RouteLine> routes;
    std::vector<Trail> retreats;
    std::vector<Caption> captions;
    std::vector<Caption> regions;
    std::vector<Caption> labels;
    std::vector<Shade> shades;
    std::optional<Piece> selected;
    std::optional<Hex> selectedHex;
};

MapScene sceneOf(const PlayerView& view);

int shapeOf(const World& world, const Party& party);

// Of settlements and regions, and the labels.
void removePlaceNames(MapScene& scene);

// Overlays.
void addSightings(MapScene& scene, const PlayerView& believer);
void addSupply(MapScene& scene, const PlayerView& view);
void addCommandRange(MapScene& scene, const PlayerId& player);
void addReach(MapScene& scene, const Piece& piece);

} // namespace bg
