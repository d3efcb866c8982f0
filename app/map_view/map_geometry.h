#pragma once

#include "map/hex_map.h"

#include <QPolygonF>
#include <QRectF>

namespace bg {

// Where hexes lie on a surface: `radius` from centre to corner, with the map's top left corner at `origin`.
class MapGeometry {
public:
    MapGeometry(const HexMap& map, double radius, QPointF origin = {});

    // The largest that fits, centred.
    static MapGeometry fitted(const HexMap& map, const QRectF& area);

    double radius() const { return m_radius; }
    QPointF origin() const { return m_origin; }
    QRectF bounds() const { return {m_origin, m_unitBounds.size() * m_radius}; }

    QPointF centre(Hex hex) const;
    // Side `direction` runs from the corner of that number to the next.
    QPointF corner(Hex hex, int number) const;
    QPointF sideMiddle(Hex hex, int direction) const;
    QPolygonF outline(Hex hex, double scale = 1) const;

    // By arithmetic; it may be off the map.
    Hex hexAt(QPointF point) const;
    // The hexes of the map that show in that area, or nearly do, from the top down.
    std::vector<Hex> hexesIn(const QRectF& area) const;

private:
    QPointF unitCentre(Hex hex) const;

    HexMap m_map;
    double m_radius;
    QPointF m_origin;
    QRectF m_unitBounds;
    std::array<QPointF, hexSides> m_unitCorners;
};

} // namespace bg
