#include "map_view/mark_painter.h"

#include "map_view/map_style.h"

#include <QPainter>

#include <cmath>
#include <numbers>

// Everything here is drawn in a square from −1 to 1.
namespace bg {
namespace {

using style::roundPen;

QPainterPath closed(const QPolygonF& points)
{
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

// Corners at two alternating distances: a star, or with equal ones a regular polygon.
QPainterPath star(int corners, double outer, double inner, double turn = 0)
{
    QPolygonF points;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + turn) / corners;
        points << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner);
    }
    return closed(points);
}

void draw(QPainter& painter, const QPainterPath& path, const QColor& fill, const QPen& pen)
{
    painter.setBrush(fill);
    painter.setPen(pen);
    painter.drawPath(path);
}

void drawAt(QPainter& painter, QPointF centre, double size, const std::function<void()>& work)
{
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    work();
    painter.restore();
}

void drawHouse(QPainter& painter, const QColor& roof)
{
    const QPen outline = roundPen(style::ink, 0.15);
    draw(painter, closed({{{-0.75, 1}, {-0.75, -0.05}, {0.75, -0.05}, {0.75, 1}}}), Qt::white, outline);
    draw(painter, closed({{{-1.02, 0}, {0, -1.1}, {1.02, 0}}}), roof, outline);
    painter.fillRect(QRectF(-0.18, 0.42, 0.36, 0.58), style::ink);
}

void drawTown(QPainter& painter, const QColor& colour)
{
    drawAt(painter, {0.02, -0.3}, 0.5, [&] { drawHouse(painter, colour); });
    drawAt(painter, {-0.48, 0.3}, 0.44, [&] { drawHouse(painter, colour); });
    drawAt(painter, {0.48, 0.34}, 0.44, [&] { drawHouse(painter, colour); });
}

void drawFortification(QPainter& painter, const QColor& colour)
{
    const QPen outline = roundPen(style::ink, 0.08);
    draw(painter, closed({{{0, -0.2}, {0, -0.98}, {0.5, -0.8}, {0, -0.62}}}), colour, outline);
    QPolygonF wall{{{-0.85, 0.78},
                    {-0.85, -0.48},
                    {-0.66, -0.48},
                    {-0.66, -0.3},
                    {-0.52, -0.3},
                    {-0.52, -0.48},
                    {-0.33, -0.48},
                    {-0.33, -0.06},
                    {-0.11, -0.06},
                    {-0.11, -0.22}}};
    for (qsizetype i = wall.size() - 1; i >= 0; --i)
        wall << QPointF(-wall[i].x(), wall[i].y());
    draw(painter, closed(wall), colour == style::paper ? colour : colour.lighter(118), outline);
    QPainterPath gate({-0.2, 0.78});
    gate.lineTo(-0.2, 0.4);
    gate.cubicTo(-0.2, 0.12, 0.2, 0.12, 0.2, 0.4);
    gate.lineTo(0.2, 0.78);
    painter.fillPath(gate, style::ink);
}

void drawTent(QPainter& painter, const QColor& colour)
{
    draw(painter, closed({{{-0.9, 0.7}, {0, -0.8}, {0.9, 0.7}}}), style::paper, roundPen(colour.darker(140), 0.14));
    painter.fillPath(closed({{{-0.28, 0.7}, {0, -0.05}, {0.28, 0.7}}}), colour.darker(140));
}

void drawDisc(QPainter& painter, const QColor& fill, const QColor& rim)
{
    QPainterPath disc;
    disc.addEllipse(QPointF(), 0.92, 0.92);
    draw(painter, disc, fill, roundPen(rim, 0.16));
}

void drawScroll(QPainter& painter, const QColor& colour)
{
    drawDisc(painter, Qt::white, colour);
    painter.setPen(roundPen(colour, 0.12));
    painter.setBrush(colour);
    painter.drawRect(QRectF(-0.34, -0.42, 0.68, 0.84));
    painter.setPen(roundPen(colour, 0.22));
    painter.drawLine(QPointF(-0.46, -0.45), QPointF(0.32, -0.45));
    painter.drawLine(QPointF(-0.32, 0.45), QPointF(0.46, 0.45));
    painter.setPen(roundPen(Qt::white, 0.11));
    for (const double y : {-0.14, 0.14})
        painter.drawLine(QPointF(-0.18, y), QPointF(0.18, y));
}

void drawSwords(QPainter& painter)
{
    draw(painter, star(20, 1.22, 0.92), style::alarm, roundPen(Qt::white, 0.08));
    painter.setPen(roundPen(Qt::white, 0.17));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(QPointF(-0.5 * side, 0.5), QPointF(0.52 * side, -0.52));
        painter.drawLine(QPointF(-0.5 * side, 0.12), QPointF(-0.12 * side, 0.5));
    }
}

void drawChain(QPainter& painter)
{
    drawDisc(painter, style::ink, Qt::white);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(Qt::white, 0.2));
    for (const double x : {-0.27, 0.27})
        painter.drawEllipse(QPointF(x, 0), 0.33, 0.28);
}

void drawCounter(QPainter& painter, const Mark& mark)
{
    const QPainterPath shape = counterShape(mark.shape);
    if (mark.kind == MarkKind::Sighting) {
        QPen dashes(mark.colour, 0.15, Qt::CustomDashLine, Qt::FlatCap, Qt::RoundJoin);
        dashes.setDashPattern({2, 1.2});
        draw(painter, shape, style::translucent(Qt::white, 0.9), dashes);
        return;
    }
    painter.fillPath(shape.translated(0.08, 0.14), style::translucent(style::ink, 0.35));
    draw(painter, shape, mark.colour, roundPen(Qt::white, 0.13));
}

void drawBadges(QPainter& painter, const Mark& mark)
{
    if (mark.hasCommander)
        drawAt(painter, {0.74, -0.78}, 0.48,
               [&] { draw(painter, star(10, 1, 0.46), style::gold, roundPen(style::ink, 0.14)); });
    if (mark.hasPrisoners)
        drawAt(painter, {0.76, 0.76}, 0.44, [&] { drawChain(painter); });
    if (mark.isOutOfRange) {
        drawAt(painter, {-0.76, -0.76}, 0.4, [&] {
            drawDisc(painter, style::alarm, Qt::white);
            painter.fillRect(QRectF(-0.55, -0.17, 1.1, 0.34), Qt::white);
        });
    }
}

void drawHull(QPainter& painter)
{
    QPainterPath hull({-1.3, 0.42});
    hull.quadTo(0, 0.86, 1.3, 0.42);
    hull.quadTo(1.1, 1.2, 0.62, 1.26);
    hull.lineTo(-0.62, 1.26);
    hull.quadTo(-1.1, 1.2, -1.3, 0.42);
    draw(painter, hull, QColor(0x7a, 0x4e, 0x2a), roundPen(Qt::white, 0.1));
}

// Arrowheads that point outwards: it may go any way.
void drawReadiness(QPainter& painter, const QColor& colour)
{
    for (int side = 0; side < 4; ++side) {
        painter.save();
        painter.rotate(90.0 * side);
        draw(painter, closed({{{0.98, -0.3}, {1.32, 0}, {0.98, 0.3}}}), colour, roundPen(Qt::white, 0.08));
        painter.restore();
    }
}

void drawSiegeLines(QPainter& painter)
{
    QPen stakes(style::alarm, 0.16, Qt::CustomDashLine, Qt::FlatCap);
    stakes.setDashPattern({1.8, 1.2});
    QPainterPath ring;
    ring.addEllipse(QPointF(), 1.26, 1.26);
    painter.strokePath(ring, roundPen(style::translucent(Qt::white, 0.7), 0.24));
    painter.strokePath(ring, stakes);
}

void drawBody(QPainter& painter, const Mark& mark)
{
    if (mark.doing == Doing::IsBesieged)
        drawSiegeLines(painter);
    else if (mark.doing == Doing::Supports)
        drawReadiness(painter, mark.colour);
    switch (mark.kind) {
    case MarkKind::Town:
    case MarkKind::Fortification:
        (mark.kind == MarkKind::Town ? drawTown : drawFortification)(painter, mark.colour);
        if (mark.shape != 0)
            drawAt(painter, {-0.72, -0.7}, 0.24,
                   [&] { draw(painter, counterShape(mark.shape), mark.colour, roundPen(Qt::white, 0.25)); });
        break;
    case MarkKind::Home:
        drawTent(painter, mark.colour);
        break;
    case MarkKind::Commander:
        drawDisc(painter, mark.colour, Qt::white);
        draw(painter, star(10, 0.72, 0.32), style::gold, Qt::NoPen);
        break;
    case MarkKind::Diplomat:
        drawScroll(painter, mark.colour);
        break;
    case MarkKind::Battle:
        drawSwords(painter);
        break;
    case MarkKind::Army:
    case MarkKind::Sighting:
        drawCounter(painter, mark);
        break;
    }
    if (mark.doing == Doing::Sails)
        drawHull(painter);
}

} // namespace

QPainterPath counterShape(int shape)
{
    QPainterPath path;
    switch (shape == 0 ? 0 : 1 + (shape - 1) % 6) {
    case 1:
        path.addRoundedRect(QRectF(-0.88, -0.88, 1.76, 1.76), 0.16, 0.16);
        return path;
    case 2:
        path.moveTo(-0.9, -0.88);
        path.lineTo(0.9, -0.88);
        path.cubicTo(0.98, 0.3, 0.7, 0.75, 0, 1.08);
        path.cubicTo(-0.7, 0.75, -0.98, 0.3, -0.9, -0.88);
        return path;
    case 3:
        return closed({{{0, -1.08}, {0.95, -0.4}, {0.8, 0.88}, {-0.8, 0.88}, {-0.95, -0.4}}});
    case 4:
        return star(4, 1.2, 1.2);
    case 5:
        return closed({{{-0.88, -0.88}, {0.88, -0.88}, {0.88, 1}, {0, 0.62}, {-0.88, 1}}});
    case 6:
        return star(16, 1.08, 0.84);
    default:
        path.addEllipse(QPointF(), 0.9, 0.9);
        return path;
    }
}

void paintMarkBody(QPainter& painter, const Mark& mark, double size, bool isSelected)
{
    drawAt(painter, {}, size / 2, [&] {
        painter.setOpacity(mark.opacity);
        if (isSelected) {
            painter.setPen(roundPen(style::ink, 0.08));
            painter.setBrush(style::gold);
            painter.drawRoundedRect(QRectF(-1.24, -1.24, 2.48, 2.48), 0.5, 0.5);
        }
        drawBody(painter, mark);
    });
}

QColor figureColour(const Mark& mark)
{
    if (mark.kind == MarkKind::Sighting)
        return style::translucent(mark.colour.darker(120), mark.opacity);
    return qGray(mark.colour.rgb()) > 165 ? style::ink : QColor(Qt::white);
}

void paintMarkFigure(QPainter& painter, const Mark& mark, double size)
{
    if (mark.figure.isEmpty())
        return;
    QFont font = style::sans(size * std::min(0.66, 1.5 / static_cast<double>(mark.figure.size())));
    font.setBold(true);
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(figureColour(mark));
    painter.drawText(QPointF(-metrics.horizontalAdvance(mark.figure), metrics.capHeight()) / 2, mark.figure);
}

void paintMarkBadges(QPainter& painter, const Mark& mark, double size)
{
    drawAt(painter, {}, size / 2, [&] { drawBadges(painter, mark); });
}

void paintMark(QPainter& painter, const Mark& mark, const QRectF& rect)
{
    drawAt(painter, rect.center(), 1, [&] {
        paintMarkBody(painter, mark, rect.width(), false);
        paintMarkFigure(painter, mark, rect.width());
        paintMarkBadges(painter, mark, rect.width());
    });
}

} // namespace bg
