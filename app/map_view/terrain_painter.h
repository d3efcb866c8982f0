#pragma once

#include "map_view/map_geometry.h"
#include "model/world.h"

class QPainter;

namespace bg {

// Draws the ground in `exposed`: terrain, coasts, grid, rivers, roads and hex numbers. `pen` is the width of a fine
// line.
void paintTerrain(QPainter& painter, const World& world, const MapGeometry& geometry, const QRectF& exposed,
                  double pen);

} // namespace bg
