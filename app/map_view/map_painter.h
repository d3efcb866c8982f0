#pragma once

#include "map_view/map_layout.h"

class QPainter;

// The one painter, for the screen, PNG, SVG and PDF. `pen` is the width of a fine line.
namespace bg {

// Shades, routes, counters and labels, over terrain that is drawn already.
void paintScene(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const MapLayout& layout,
                double pen);

void paintRoute(QPainter& painter, const RouteLine& line, const MapGeometry& geometry, double pen);

// Terrain and scene together.
void paintMap(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen);

} // namespace bg
