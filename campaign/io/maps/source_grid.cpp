#include "io/maps/source_grid.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace bg {
namespace {

constexpr double linePitch = std::numbers::sqrt3 / 2;
constexpr int offAnyMap = 1000000;
constexpr double sampleStep = 0.05;

double gap(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

// At even distances, however long or short the line's pieces are.
std::vector<QPointF> samplesOf(const std::vector<QPointF>& spots)
{
    std::vector<QPointF> samples;
    double along = 0;
    for (size_t i = 1; i < spots.size(); ++i) {
        const QLineF piece(spots[i - 1], spots[i]);
        const double length = piece.length();
        while (along < length) {
            samples.push_back(piece.pointAt(along / length));
            along += sampleStep;
        }
        along -= length;
    }
    if (!spots.empty())
        samples.push_back(spots.back());
    return samples;
}

} // namespace

// x runs across the staggered lines, and y along them.
QPointF SourceGrid::spotOf(QPointF pixel) const
{
    QPointF steps((pixel.x() - first.x()) / step.x(), (pixel.y() - first.y()) / step.y());
    if (!(steps.manhattanLength() < offAnyMap))
        return {offAnyMap, offAnyMap};
    if (!isFlatTopped)
        steps = steps.transposed();
    return {steps.x() * linePitch, steps.y()};
}

QPointF SourceGrid::centreOf(QPoint hex) const
{
    const QPoint place = isFlatTopped ? hex : hex.transposed();
    return {place.x() * linePitch, place.y() + ((place.x() % 2 != 0) == shiftsOdd ? 0.5 : 0)};
}

QPoint SourceGrid::hexNearest(QPointF spot) const
{
    const auto nearestIn = [&](int line) {
        const QPoint place(line, qRound(spot.y() - ((line % 2 != 0) == shiftsOdd ? 0.5 : 0)));
        return isFlatTopped ? place : place.transposed();
    };
    const int before = static_cast<int>(std::floor(spot.x() / linePitch));
    return std::ranges::min(nearestIn(before), nearestIn(before + 1), {},
                            [&](QPoint hex) { return gap(spot, centreOf(hex)); });
}

// Clockwise on a flat-topped grid, from the north-west.
std::array<QPoint, 6> SourceGrid::neighboursOf(QPoint hex) const
{
    const int high = ((isFlatTopped ? hex.x() : hex.y()) % 2 != 0) == shiftsOdd ? 0 : -1;
    std::array<QPoint, 6> around{{{-1, high}, {0, -1}, {1, high}, {1, high + 1}, {0, 1}, {-1, high + 1}}};
    for (QPoint& each : around)
        each = hex + (isFlatTopped ? each : each.transposed());
    return around;
}

std::vector<QPoint> SourceGrid::hexesAlong(const std::vector<QPointF>& spots) const
{
    // So that a line along a side does not flicker between its two hexes.
    constexpr double leeway = 0.02;
    constexpr double longestClip = 0.5;
    std::vector<QPoint> hexes;
    double lengthInLast = 0;
    for (const QPointF& spot : samplesOf(spots)) {
        const QPoint hex = hexNearest(spot);
        if (!hexes.empty() && gap(spot, centreOf(hexes.back())) <= gap(spot, centreOf(hex)) + leeway) {
            lengthInLast += sampleStep;
            continue;
        }
        if (hexes.size() > 1 && lengthInLast < longestClip && gap(centreOf(hexes.end()[-2]), centreOf(hex)) < 1.5)
            hexes.pop_back();
        const bool isBack = !hexes.empty() && hexes.back() == hex;
        if (!isBack)
            hexes.push_back(hex);
        lengthInLast = isBack ? longestClip : 0;
    }
    return hexes;
}

std::vector<SourceSide> SourceGrid::sidesAlong(const std::vector<QPointF>& spots) const
{
    constexpr double halfWidth = 0.09;
    constexpr double leastShare = 0.85;
    constexpr double halfASide = 0.29;
    const std::vector<QPointF> samples = samplesOf(spots);
    std::map<std::array<int, 4>, double> lengths;
    double onSides = 0;
    for (const QPointF& spot : samples) {
        const auto distance = [&](QPoint hex) { return gap(spot, centreOf(hex)); };
        const QPoint own = hexNearest(spot);
        const QPoint next = std::ranges::min(neighboursOf(own), {}, distance);
        if ((std::pow(distance(next), 2) - std::pow(distance(own), 2)) / 2 > halfWidth)
            continue;
        ++onSides;
        lengths[std::min(std::array{own.x(), own.y(), next.x(), next.y()},
                         std::array{next.x(), next.y(), own.x(), own.y()})] += sampleStep;
    }
    std::vector<SourceSide> sides;
    for (const auto& [pair, length] : lengths) {
        if (length > halfASide && onSides >= leastShare * static_cast<double>(samples.size()))
            sides.emplace_back(QPoint(pair[0], pair[1]), QPoint(pair[2], pair[3]));
    }
    return sides;
}

} // namespace bg
