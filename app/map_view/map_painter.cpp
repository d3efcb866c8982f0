#include "map_view/map_painter.h"

#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "map_view/terrain_painter.h"

#include <QPainter>

namespace bg {
namespace {

using style::roundPen;
using style::translucent;

void paintShade(QPainter& painter, const Shade& shade, const MapGeometry& geometry, double pen)
{
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(shade.colour, shade.opacity));
    QList<QLineF> rim;
    for (const Hex hex : shade.hexes) {
        painter.drawPolygon(geometry.outline(hex));
        for (int side = 0; side < hexSides; ++side) {
            if (!shade.hexes.contains(neighbour(hex, side)))
                rim << QLineF(geometry.corner(hex, side), geometry.corner(hex, side + 1));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QPen line = roundPen(shade.colour.darker(115), 1.8 * pen);
    if (shade.isDashed)
        line.setDashPattern({1.6, 2.4});
    painter.setPen(line);
    painter.drawLines(rim);
}

double routeWidth(const MapGeometry& geometry, double pen)
{
    return std::clamp(geometry.radius() * 0.13, 2.4 * pen, 6 * pen);
}

void paintArrowhead(QPainter& painter, QPointF from, QPointF tip, const QColor& colour, double width)
{
    const QLineF unit = QLineF(tip, from).unitVector();
    const QPointF back = QPointF(unit.dx(), unit.dy()) * width * 3.6;
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.6;
    painter.setPen(roundPen(Qt::white, width * 0.35));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF{{tip - back * 0.35, tip + back * 0.8 + aside, tip + back * 0.55, tip + back * 0.8 - aside}});
}

QPainterPath smoothPath(const QPolygonF& points)
{
    QPainterPath path(points.front());
    for (qsizetype i = 1; i + 1 < points.size(); ++i) {
        path.lineTo((points[i - 1] + points[i]) / 2);
        path.quadTo(points[i], (points[i] + points[i + 1]) / 2);
    }
    path.lineTo(points.back());
    return path;
}

void paintStretch(QPainter& painter, const QPolygonF& points, const QColor& colour, double width, bool isDotted)
{
    if (points.size() < 2)
        return;
    const QPainterPath path = smoothPath(points);
    painter.strokePath(path, roundPen(translucent(Qt::white, 0.8), width * 1.8));
    QPen line = roundPen(colour, width);
    if (isDotted)
        line.setDashPattern({0.8, 1.8});
    painter.strokePath(path, line);
}

void paintTurnMark(QPainter& painter, QPointF centre, int number, const QColor& colour, double width)
{
    const double radius = width * 2.7;
    painter.setPen(roundPen(colour, width * 0.5));
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, radius, radius);
    QFont font = style::sans(radius * 1.55);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRectF(centre - QPointF(radius, radius) * 2, QSizeF(radius, radius) * 4), Qt::AlignCenter,
                     QString::number(number));
}

void paintRetreat(QPainter& painter, const Trail& trail, const MapGeometry& geometry, double pen)
{
    const QLineF way(geometry.centre(trail.from), geometry.centre(trail.to));
    const double width = routeWidth(geometry, pen);
    // It swings wide, since counters fill the straight way between two hexes.
    const QLineF normal = way.normalVector().unitVector();
    const QPointF aside =
        QPointF(normal.dx(), normal.dy()) * std::max(geometry.radius() * 0.62, 15 * pen) * (normal.dy() > 0 ? 1 : -1);
    const QPointF bend = way.pointAt(0.6) + aside * 2;
    paintStretch(painter, {{way.p1() + aside * 0.6, way.pointAt(0.2) + aside * 1.8, bend, way.p2() + aside * 1.15}},
                 trail.colour, width, true);
    paintArrowhead(painter, bend, way.p2() + aside * 1.05, trail.colour, width);
}

} // namespace

// Solid as far as this turn goes and dotted beyond, with a numbered mark where each turn ends.
void paintRoute(QPainter& painter, const RouteLine& line, const MapGeometry& geometry, double pen)
{
    if (line.route.empty())
        return;
    const double width = routeWidth(geometry, pen) * (line.piece.kind == PieceKind::Army ? 1 : 0.75);
    QPolygonF now{{geometry.centre(line.start)}};
    QPolygonF later;
    for (const RouteStep& step : line.route)
        (step.turn == 0 ? now : later) << geometry.centre(step.hex);
    later.prepend(now.back());
    paintStretch(painter, later, line.colour, width, true);
    paintStretch(painter, now, line.colour, width, false);
    const QPolygonF& last = later.size() > 1 ? later : now;
    paintArrowhead(painter, last[last.size() - 2], last.back(), line.colour, width);
    for (size_t i = 0; i + 1 < line.route.size(); ++i) {
        if (line.route[i].turn != line.route[i + 1].turn)
            paintTurnMark(painter, geometry.centre(line.route[i].hex), line.route[i].turn + 1, line.colour,
                          routeWidth(geometry, pen));
    }
}

void paintScene(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const MapLayout& layout,
                double pen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Shade& shade : scene.shades)
        paintShade(painter, shade, geometry, pen);
    if (scene.selectedHex) {
        painter.setPen(roundPen(style::ink, 2 * pen));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(geometry.outline(*scene.selectedHex));
    }
    for (const Trail& trail : scene.retreats)
        paintRetreat(painter, trail, geometry, pen);
    for (const RouteLine& line : scene.routes)
        paintRoute(painter, line, geometry, pen);
    for (const PlacedMark& placed : layout.marks)
        paintMark(painter, placed.mark, placed.rect, placed.mark.piece && placed.mark.piece == scene.selected);
    for (const PlacedLabel& label : layout.labels)
        style::drawLabel(painter, label.rect, label.text, label.font, label.colour);
    painter.restore();
}

void paintMap(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen)
{
    paintTerrain(painter, scene.world, geometry, area, pen);
    paintScene(painter, scene, geometry, layOut(scene, geometry, area, pen), pen);
}

} // namespace bg
