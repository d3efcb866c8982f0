#include "field/outline.h"

#include "field/dice_stream.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

int sideOf(QPoint from, QPoint to, QPoint point)
{
    const qint64 cross =
        qint64{to.x() - from.x()} * (point.y() - from.y()) - qint64{to.y() - from.y()} * (point.x() - from.x());
    return (cross > 0) - (cross < 0);
}

bool meet(QPoint a, QPoint b, QPoint c, QPoint d)
{
    return QRect::span(a, b).intersects(QRect::span(c, d)) && sideOf(a, b, c) * sideOf(a, b, d) <= 0
           && sideOf(c, d, a) * sideOf(c, d, b) <= 0;
}

QPointF rotated(QPointF point, double radians)
{
    return {point.x() * std::cos(radians) - point.y() * std::sin(radians),
            point.x() * std::sin(radians) + point.y() * std::cos(radians)};
}

// Along one axis of the course.
void drag(std::vector<QPointF>& course, qreal& (QPointF::*axis)(), double offset, double margin, int sizeMm)
{
    const auto along = [axis](QPointF point) { return (point.*axis)(); };
    // The board's edge has cut a corner off each end, which leaves its middle a little short.
    for (QPointF* end : {&course.front(), &course.back()}) {
        if (std::min(along(*end), sizeMm - along(*end)) < margin / 3)
            (end->*axis)() = along(*end) < margin ? 0 : sizeMm;
    }
    const auto [low, high] = std::ranges::minmax(course | std::views::transform(along));
    const bool holdsLow = low <= 0;
    const bool holdsHigh = high >= sizeMm;
    if (holdsLow && holdsHigh)
        return;
    const double room = sizeMm - margin;
    const double shortest = std::min(high - low, 3 * margin);
    const double by = holdsLow    ? std::max(low + shortest, std::min(high + offset, room)) - high
                      : holdsHigh ? std::min(high - shortest, std::max(low + offset, margin)) - low
                                  : std::max(margin - low, std::min(offset, room - high));
    for (QPointF& point : course) {
        const double share = (along(point) - low) / std::max(1.0, high - low);
        (point.*axis)() += by * (holdsLow ? share : holdsHigh ? 1 - share : 1);
    }
}

} // namespace

QPoint inwardFrom(Edge edge)
{
    constexpr std::array<QPoint, 4> ways{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
    return ways.at(static_cast<size_t>(edge));
}

QRect boundsOf(const Outline& outline)
{
    const auto [left, right] = std::ranges::minmax(outline, {}, &QPoint::x);
    const auto [top, bottom] = std::ranges::minmax(outline, {}, &QPoint::y);
    return {QPoint(left.x(), top.y()), QPoint(right.x(), bottom.y())};
}

QPoint centreOf(const Outline& outline)
{
    QPointF sum;
    for (const QPoint point : outline)
        sum += point;
    return (sum / static_cast<double>(outline.size())).toPoint();
}

bool encloses(const Outline& outline, QPointF point)
{
    bool isInside = false;
    QPointF from = outline.back();
    for (const QPoint corner : outline) {
        const QPointF to = corner;
        if ((from.y() > point.y()) != (to.y() > point.y())
            && point.x() < from.x() + (to.x() - from.x()) * (point.y() - from.y()) / (to.y() - from.y()))
            isInside = !isInside;
        from = to;
    }
    return isInside;
}

bool overlap(const Outline& a, const Outline& b)
{
    if (!boundsOf(a).intersects(boundsOf(b)))
        return false;
    if (encloses(a, b.front()) || encloses(b, a.front()))
        return true;
    for (size_t i = 0, h = a.size() - 1; i < a.size(); h = i++) {
        for (size_t k = 0, j = b.size() - 1; k < b.size(); j = k++) {
            if (meet(a[h], a[i], b[j], b[k]))
                return true;
        }
    }
    return false;
}

bool reaches(const Outline& outline, const QRectF& area)
{
    // Drawn in a little, so that a piece which only touches the line does not count.
    const QPoint from = area.topLeft().toPoint() + QPoint(1, 1);
    const QPoint to = area.bottomRight().toPoint() - QPoint(1, 1);
    return overlap(outline, {from, {to.x(), from.y()}, to, {from.x(), to.y()}});
}

Outline movedBy(Outline outline, QPoint offset)
{
    for (QPoint& point : outline)
        point += offset;
    return outline;
}

Outline turnedBy(Outline outline, double degrees)
{
    const QPoint centre = centreOf(outline);
    for (QPoint& point : outline)
        point = centre + rotated(point - centre, qDegreesToRadians(degrees)).toPoint();
    return outline;
}

Outline keptOnBoard(const Outline& outline, BoardSize board)
{
    const QRect bounds = boundsOf(outline);
    return movedBy(outline, {std::max(0, -bounds.left()) + std::min(0, board.width - bounds.right()),
                             std::max(0, -bounds.top()) + std::min(0, board.height - bounds.bottom())});
}

Outline naturalShape(DiceStream& dice, double length, double width, bool isSquarish)
{
    constexpr int corners = 28;
    const double lie = dice.between(0, 2 * M_PI);
    const std::array phases{dice.between(0, 2 * M_PI), dice.between(0, 2 * M_PI), dice.between(0, 2 * M_PI)};
    const double roughness = isSquarish ? 0.25 : dice.between(0.7, 1.3);
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * M_PI * i / corners;
        const QPointF way(std::cos(angle), std::sin(angle));
        double radius = isSquarish ? std::pow(std::pow(way.x(), 6) + std::pow(way.y(), 6), -1.0 / 6) : 1;
        radius *= 1
                  + roughness
                        * (0.06 * std::sin(2 * angle + phases[0]) + 0.1 * std::sin(3 * angle + phases[1])
                           + 0.045 * std::sin(5 * angle + phases[2]));
        outline.push_back(rotated(QPointF(way.x() * length, way.y() * width) * radius / 2, lie).toPoint());
    }
    return outline;
}

Outline stripAlong(const std::vector<QPointF>& course, double width, BoardSize board)
{
    const size_t count = course.size();
    Outline outline(2 * count);
    const auto onBoard = [&](QPointF point) {
        return QPoint(std::clamp(qRound(point.x()), 0, board.width), std::clamp(qRound(point.y()), 0, board.height));
    };
    for (size_t i = 0; i < count; ++i) {
        const QLineF normal =
            QLineF(course[i == 0 ? 0 : i - 1], course[std::min(i + 1, count - 1)]).normalVector().unitVector();
        const QPointF across = QPointF(normal.dx(), normal.dy()) * width / 2;
        outline[i] = onBoard(course[i] + across);
        outline[2 * count - 1 - i] = onBoard(course[i] - across);
    }
    return outline;
}

Outline draggedStrip(const Outline& strip, QPoint offset, BoardSize board)
{
    if (offset.isNull() || strip.size() < 4)
        return strip;
    std::vector<QPointF> course;
    double width = 0;
    for (size_t i = 0; i < strip.size() / 2; ++i) {
        const QLineF across(strip[i], strip[strip.size() - 1 - i]);
        course.push_back(across.center());
        width += across.length();
    }
    width = std::round(width / static_cast<double>(course.size()));
    drag(course, &QPointF::rx, offset.x(), width, board.width);
    drag(course, &QPointF::ry, offset.y(), width, board.height);
    return stripAlong(course, width, board);
}

} // namespace bg
