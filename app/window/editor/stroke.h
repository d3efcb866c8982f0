#pragma once

#include "map_view/map_geometry.h"
#include "model/order.h"

#include <QColor>

#include <functional>

class QPainter;

namespace bg {

// What the pointer, or the keyboard's cursor, has passed over between press and release.
struct Stroke {
    std::vector<Hex> path;                  // each hex touches the one before
    std::vector<std::pair<Hex, Hex>> sides; // the hexsides that it ran along
    std::optional<Piece> piece;             // on which it began
    bool isErasing = false;

    void extend(const MapGeometry& geometry, QPointF from, QPointF to);
    void extendTo(Hex hex);
    // The hexes within `radius` of the path.
    std::vector<Hex> covered(int radius) const;
    std::vector<std::pair<Hex, Hex>> steps() const;
};

struct MapTool {
    enum class Shape { Area, Line, Sides, Point };

    Shape shape = Shape::Point;
    int radius = 0;
    QColor colour;
    std::function<void(const Stroke&)> apply;
};

void paintStroke(QPainter& painter, const Stroke& stroke, const MapTool& tool, const MapGeometry& geometry);

} // namespace bg
