#pragma once

#include "map_view/canvas.h"
#include "model/world.h"

namespace bg {

// How a world's terrains and grid are drawn at one size. `pen` is the width of a fine line.
struct TerrainLooks {
    struct Look {
        bool isWater = false;
        QRgb colour = 0;
        std::array<QRgb, 3> tints{}; // so that a plain is not quite even
        std::array<QRgb, 2> shallows{};
        std::vector<Motif> symbols;
    };

    TerrainLooks(const World& world, const MapGeometry& geometry, double finePen);

    double pen;
    std::vector<Look> terrains; // as the map numbers them
    QRgb gridColour;
    Motif gridSides; // the first three of a hex
};

// Terrain, coasts, grid, rivers and roads, as far as they show in `exposed`. Over a picture, only the last three.
// Threads may share the looks.
void paintGround(Canvas& canvas, const TerrainLooks& looks, const MapGeometry& geometry, const QRectF& exposed,
                 bool isOverPicture);

void paintHexNumbers(Canvas& canvas, const MapGeometry& geometry, const QRectF& exposed, double pen);

// The GM's picture if there is one, the ground, and the numbers.
void paintTerrain(Canvas& canvas, const World& world, const MapGeometry& geometry, const QRectF& exposed, double pen);

} // namespace bg
