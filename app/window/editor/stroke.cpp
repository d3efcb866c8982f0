#include "window/editor/stroke.h"

#include "map/map_drawing.h"
#include "map_view/map_style.h"

#include <QPainter>

namespace bg {

void Stroke::extendTo(Hex hex)
{
    if (path.empty())
        path.push_back(hex);
    const std::vector<Hex> line = lineBetween(path.back(), hex);
    path.insert(path.end(), line.begin() + 1, line.end());
}

void Stroke::extend(const MapGeometry& geometry, QPointF from, QPointF to)
{
    constexpr double nearSide = 0.36;
    const QLineF way(from, to);
    const int steps = 1 + static_cast<int>(way.length() / std::max(1.0, geometry.radius() / 8));
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(1.0 * step / steps);
        const Hex hex = geometry.hexAt(point);
        for (int side = 0; side < hexSides; ++side) {
            if (QLineF(point, geometry.sideMiddle(hex, side)).length() < nearSide * geometry.radius())
                sides.emplace_back(hex, neighbour(hex, side));
        }
    }
    extendTo(geometry.hexAt(to));
}

std::vector<Hex> Stroke::covered(int radius) const
{
    std::set<Hex> hexes;
    for (const Hex centre : path) {
        for (int q = -radius; q <= radius; ++q) {
            for (int r = std::max(-radius, -radius - q); r <= std::min(radius, radius - q); ++r)
                hexes.insert({centre.q + q, centre.r + r});
        }
    }
    return {hexes.begin(), hexes.end()};
}

std::vector<std::pair<Hex, Hex>> Stroke::steps() const
{
    std::vector<std::pair<Hex, Hex>> pairs;
    for (size_t i = 1; i < path.size(); ++i)
        pairs.emplace_back(path[i - 1], path[i]);
    return pairs;
}

void paintStroke(QPainter& painter, const Stroke& stroke, const MapTool& tool, const MapGeometry& geometry)
{
    const QColor colour = stroke.isErasing ? style::alarm : tool.colour;
    painter.setBrush(style::translucent(colour, 0.7));
    painter.setPen(style::roundPen(colour, std::max(2.0, geometry.radius() / 6)));
    if (tool.shape == MapTool::Shape::Line) {
        for (const auto& [from, to] : stroke.steps())
            painter.drawLine(geometry.centre(from), geometry.centre(to));
    } else if (tool.shape == MapTool::Shape::Sides) {
        for (const auto& [from, to] : stroke.sides) {
            const int side = directionTo(from, to).value_or(0);
            painter.drawLine(geometry.corner(from, side), geometry.corner(from, side + 1));
        }
    } else {
        painter.setPen(colour.darker());
        for (const Hex hex :
             tool.shape == MapTool::Shape::Area ? stroke.covered(tool.radius) : std::vector{stroke.path.back()})
            painter.drawPolygon(geometry.outline(hex));
    }
}

} // namespace bg
