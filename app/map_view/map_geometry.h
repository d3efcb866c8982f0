#pragma once

#include "map/hex_map.h"

#include <QPolygonF>
#include <QRectF>

#include <numbers>

namespace bg {

// A rectangle of columns and rows.
struct GridBlock {
    GridPlace first;
    int columns = 0;
    int rows = 0;

    // From the top down.
    void forEach(const auto& visit) const
    {
        for (int row = first.row; row < first.row + rows; ++row) {
            for (int column = first.column; column < first.column + columns; ++column)
                visit(GridPlace{column, row});
        }
    }
};

// Where hexes lie on a surface: `radius` from centre to corner, with the map's top left corner at `origin`.
class MapGeometry {
public:
    MapGeometry(const HexMap& map, double radius, QPointF origin = {});

    // The largest that fits, centred.
    static MapGeometry fitted(const HexMap& map, const QRectF& area);

    const HexMap& map() const { return m_map; }
    double radius() const { return m_radius; }
    QPointF origin() const { return m_origin; }
    QRectF bounds() const { return {m_origin, m_unitBounds.size() * m_radius}; }

    QPointF centre(Hex hex) const { return m_origin + (unitCentre(hex) - m_unitBounds.topLeft()) * m_radius; }
    // Side `direction` runs from the corner of that number to the next.
    QPointF corner(Hex hex, int number) const { return centre(hex) + towardCorner(number); }
    QPointF towardCorner(int number) const { return m_unitCorners[number % hexSides] * m_radius; }
    std::array<QPointF, hexSides> corners(Hex hex) const;
    QPointF sideMiddle(Hex hex, int direction) const { return centre(hex) + towardSide(direction); }
    QPointF towardSide(int direction) const { return unitCentre(neighbour({}, direction)) * (m_radius / 2); }
    QPolygonF outline(Hex hex, double scale = 1) const;

    // By arithmetic; it may be off the map.
    Hex hexAt(QPointF point) const;
    // The hexes of the map that show in that area, or nearly do, from the top down.
    std::vector<Hex> hexesIn(const QRectF& area) const;
    GridBlock blockIn(const QRectF& area) const;

private:
    QPointF unitCentre(Hex hex) const
    {
        using std::numbers::sqrt3;
        return m_map.isFlatTopped() ? QPointF(1.5 * hex.q, sqrt3 * (hex.r + hex.q / 2.0))
                                    : QPointF(sqrt3 * (hex.q + hex.r / 2.0), 1.5 * hex.r);
    }

    HexMap m_map;
    double m_radius;
    QPointF m_origin;
    QRectF m_unitBounds;
    std::array<QPointF, hexSides> m_unitCorners;
};

} // namespace bg
