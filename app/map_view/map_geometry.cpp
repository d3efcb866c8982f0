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

QPointF MapGeometry::unitCentre(Hex hex) const
{
    return m_map.isFlatTopped() ? QPointF(1.5 * hex.q, sqrt3 * (hex.r + hex.q / 2.0))
                                : QPointF(sqrt3 * (hex.q + hex.r / 2.0), 1.5 * hex.r);
}

QPointF MapGeometry::centre(Hex hex) const
{
    return m_origin + (unitCentre(hex) - m_unitBounds.topLeft()) * m_radius;
}

QPointF MapGeometry::corner(Hex hex, int number) const
{
    return centre(hex) + m_unitCorners.at(number % hexSides) * m_radius;
}

QPointF MapGeometry::sideMiddle(Hex hex, int direction) const
{
    return (centre(hex) + centre(neighbour(hex, direction))) / 2;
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

std::vector<Hex> MapGeometry::hexesIn(const QRectF& area) const
{
    const GridPlace first = m_map.placeOf(hexAt(area.topLeft()));
    const GridPlace last = m_map.placeOf(hexAt(area.bottomRight()));
    std::vector<Hex> hexes;
    for (int row = std::max(0, first.row - 1); row <= std::min(m_map.rows() - 1, last.row + 1); ++row) {
        for (int column = std::max(0, first.column - 1); column <= std::min(m_map.columns() - 1, last.column + 1);
             ++column) {
            if (const Hex hex = m_map.hexAt({column, row}); m_map.contains(hex))
                hexes.push_back(hex);
        }
    }
    return hexes;
}

} // namespace bg
