#pragma once

#include <QPointF>

#include <array>
#include <vector>

namespace bg {

using SourceSide = std::pair<QPoint, QPoint>;

// Where another program draws its hexes. A *spot* is a point in a plane in which neighbours' centres are 1 apart.
struct SourceGrid {
    bool isFlatTopped = true;
    bool shiftsOdd = true; // the odd columns are low, or the odd rows to the right
    QPointF first{};       // in pixels: the centre of (0, 0) before any stagger, and from one hex to the next
    QPointF step{1, 1};

    QPointF spotOf(QPointF pixel) const;
    QPointF centreOf(QPoint hex) const;
    // Far off any map, if the spot is.
    QPoint hexNearest(QPointF spot) const;
    QPoint hexAt(QPointF pixel) const { return hexNearest(spotOf(pixel)); }
    std::array<QPoint, 6> neighboursOf(QPoint hex) const;

    // The hexes that a line runs through, without those of which it only clips a corner.
    std::vector<QPoint> hexesAlong(const std::vector<QPointF>& spots) const;
    // The sides that it follows, if nearly all of it lies on sides.
    std::vector<SourceSide> sidesAlong(const std::vector<QPointF>& spots) const;
};

} // namespace bg
