#include "map_view/way_painter.h"

#include "map_view/map_style.h"

#include <algorithm>
#include <bit>
#include <numbers>

namespace bg {
namespace {

using style::noise;

// Curves from side to side that meet those of the next hex head on. They miss the centre by up to `wander` radii.
void strokeCourse(Canvas& canvas, const MapGeometry& geometry, Hex hex, unsigned sides, double wander,
                  const LineStyle& line)
{
    constexpr double twoThirds = 2.0 / 3;
    const QPointF centre = geometry.centre(hex);
    sides &= (1U << hexSides) - 1;
    const bool isTooSmallToBend = geometry.radius() < 3;
    const QPointF sway = isTooSmallToBend || wander == 0
                             ? QPointF()
                             : QPointF(noise(hex.q, hex.r, 22), noise(hex.q, hex.r, 23)) * (wander * geometry.radius());
    if (std::popcount(sides) == 2) {
        const QPointF in = geometry.towardSide(std::countr_zero(sides));
        const QPointF out = geometry.towardSide(std::countr_zero(sides & (sides - 1)));
        if (isTooSmallToBend) {
            canvas.stroke(std::array{centre + in, centre + out}, line);
            return;
        }
        const QPointF bend = centre + (in + out) / 4 + sway;
        const QPointF heading = (out - in) * 0.14;
        canvas.strokeCurves(std::array{centre + in, centre + in * twoThirds, bend - heading, bend, bend + heading,
                                       centre + out * twoThirds, centre + out},
                            line);
        return;
    }
    for (; sides != 0; sides &= sides - 1) {
        const QPointF in = geometry.towardSide(std::countr_zero(sides));
        canvas.strokeCurves(
            std::array{centre + in, centre + in * twoThirds, centre + (in + sway) * (1 - twoThirds), centre + sway},
            line);
    }
}

} // namespace

WavySide::WavySide(const MapGeometry& geometry, Hex hex, int side)
{
    const bool isBackward = side >= 3;
    if (isBackward) {
        hex = neighbour(hex, side);
        side -= 3;
    }
    // Half a sine wave, and a whole one.
    static constexpr double high = std::numbers::sqrt3 / 2;
    static constexpr std::array<double, 7> bow{0, 0.5, high, 1, high, 0.5, 0};
    static constexpr std::array<double, 7> ess{0, high, high, 0, -high, -high, 0};
    const QPointF from = geometry.corner(hex, side);
    const QPointF along = geometry.towardCorner(side + 1) - geometry.towardCorner(side);
    const QPointF across(-along.y(), along.x());
    const double bowing = 0.11 * noise(hex.q, hex.r, side);
    const double snaking = 0.07 * noise(hex.q, hex.r, side + 6);
    const int stride = geometry.radius() < 8 ? 3 : geometry.radius() < 14 ? 2 : 1;
    for (int step = 0; step <= 6; step += stride) {
        const int i = isBackward ? 6 - step : step;
        m_points[m_count++] = from + along * (i * (1.0 / 6)) + across * (bowing * bow[i] + snaking * ess[i]);
    }
}

void paintWays(Canvas& canvas, const Ways& ways, const MapGeometry& geometry, double pen)
{
    const HexMap& map = geometry.map();
    const double radius = geometry.radius();
    const auto strokeRivers = [&](const LineStyle& line) {
        for (const Hex hex : ways.rivers)
            strokeCourse(canvas, geometry, hex, map.cell(hex).rivers, 0.2, line);
        for (const Hex hex : ways.riverSides) {
            for (int side = 0; side < 3; ++side) {
                if (hasSide(map.cell(hex).riverSides, side))
                    canvas.stroke(WavySide(geometry, hex, side), line);
            }
        }
    };
    const auto strokeRoads = [&](const LineStyle& line) {
        for (const Hex hex : ways.roads)
            strokeCourse(canvas, geometry, hex, map.cell(hex).roads, 0, line);
    };
    const bool hasEdges = isDetailed(geometry, pen);
    const double river = std::max(pen, radius * 0.13);
    if (hasEdges)
        strokeRivers({style::coast.rgba(), river + 1.2 * pen});
    strokeRivers({(hasEdges ? style::river.lighter(118) : style::river).rgba(), river});
    const double road = std::max(pen, radius * 0.065);
    if (hasEdges)
        strokeRoads({style::paper.rgba(), road * 2.4});
    strokeRoads({style::road.rgba(), road});
}

} // namespace bg
