#pragma once

#include "map_view/canvas.h"

namespace bg {

// A hexside that wanders a little, the same from both of its hexes. Coasts, borders and rivers follow it.
class WavySide {
public:
    WavySide(const MapGeometry& geometry, Hex hex, int side);

    const QPointF* begin() const { return m_points.data(); }
    const QPointF* end() const { return m_points.data() + m_count; }
    operator Canvas::Points() const { return {begin(), end()}; }

private:
    std::array<QPointF, 7> m_points;
    int m_count = 0;
};

// Whether hexes are large enough for more than their colours and thin lines.
inline bool isDetailed(const MapGeometry& geometry, double pen)
{
    return geometry.radius() >= 6 * pen;
}

// The rivers through those hexes and along the sides of those, and the roads through those.
struct Ways {
    std::vector<Hex> rivers;
    std::vector<Hex> riverSides;
    std::vector<Hex> roads;
};

void paintWays(Canvas& canvas, const Ways& ways, const MapGeometry& geometry, double pen);

} // namespace bg
