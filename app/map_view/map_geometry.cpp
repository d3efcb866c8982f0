#include "map_view/map_geometry.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bg {

using std::numbers::sqrt3;

MapGeometry::MapGeometry(const HexMap& map, double radius, QPointF origin)
    : m_map(map), m_radius(radius), m_origin(origin)
{
    for (int number = 0; number < hexSides; ++number)
        m_unitCorners.at(number) =
            (unitCentre(neighbour({}, number)) + unitCentre(neighbour({}, (number + 5) % hexSides))) / 3;
    const QSizeF size = map.isFlatTopped() ? QSizeF(2, sqrt3) : QSizeF(sqrt3, 2);
    for (const int column : {0, 1, map.columns() - 2, map.columns() - 1}) {
        for (const int row : {0, 1, map.rows() - 2, map.rows() - 1}) {
            if (const Hex hex = map.hexAt({column, row}); map.isInGrid(hex))
                m_unitBounds |= QRectF(unitCentre(hex) - QPointF(size.width(), size.height()) / 2, size);
        }
    }
}

MapGeometry MapGeometry::fitted(const HexMap& map, const QRectF& area)
{
    const QSizeF unit = MapGeometry(map, 1).bounds().size();
    const double radius = std::max(0.1, std::min(area.width() / unit.width(), area.height() / unit.height()));
    return {map, radius, area.center() - QPointF(unit.width(), unit.height()) * radius / 2};
}

std::array<QPointF, hexSides> MapGeometry::corners(Hex hex) const
{
    std::array<QPointF, hexSides> points;
    points.fill(centre(hex));
    for (int number = 0; number < hexSides; ++number)
        points[number] += towardCorner(number);
    return points;
}

QPolygonF MapGeometry::outline(Hex hex, double scale) const
{
    QPolygonF points;
    for (const QPointF& unit : m_unitCorners)
        points << centre(hex) + unit * m_radius * scale;
    return points;
}

Hex MapGeometry::hexAt(QPointF point) const
{
    QPointF unit = (point - m_origin) / m_radius + m_unitBounds.topLeft();
    if (!m_map.isFlatTopped())
        unit = unit.transposed();
    const double a = unit.x() / 1.5;
    const double b = unit.y() / sqrt3 - a / 2;
    const double c = -a - b;
    double roundA = std::round(a);
    double roundB = std::round(b);
    const double roundC = std::round(c);
    // The coordinate that rounding moved most is the one to work out from the other two.
    if (std::abs(roundA - a) > std::max(std::abs(roundB - b), std::abs(roundC - c)))
        roundA = -roundB - roundC;
    else if (std::abs(roundB - b) > std::abs(roundC - c))
        roundB = -roundA - roundC;
    const Hex hex{static_cast<int>(roundA), static_cast<int>(roundB)};
    return m_map.isFlatTopped() ? hex : Hex{hex.r, hex.q};
}

GridBlock MapGeometry::blockIn(const QRectF& area) const
{
    const GridPlace topLeft = m_map.placeOf(hexAt(area.topLeft()));
    const GridPlace bottomRight = m_map.placeOf(hexAt(area.bottomRight()));
    const GridPlace first{std::max(0, topLeft.column - 1), std::max(0, topLeft.row - 1)};
    return {first, std::max(0, std::min(m_map.columns(), bottomRight.column + 2) - first.column),
            std::max(0, std::min(m_map.rows(), bottomRight.row + 2) - first.row)};
}

std::vector<Hex> MapGeometry::hexesIn(const QRectF& area) const
{
    std::vector<Hex> hexes;
    blockIn(area).forEach([&](GridPlace place) {
        if (const Hex hex = m_map.hexAt(place); m_map.contains(hex))
            hexes.push_back(hex);
    });
    return hexes;
}

} // namespace bg
