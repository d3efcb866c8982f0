#include "map_view/scene_motifs.h"

#include "map_view/map_style.h"
#include "map_view/mark_painter.h"

#include <QPainter>
#include <QtMath>

namespace bg {
namespace {

using style::roundPen;

// Fine enough for what sits on a line.
constexpr QSize halfPixels(2, 2);

Motif labelMotif(const QString& text, const QFont& font, const QColor& colour)
{
    const QFontMetricsF metrics(font);
    const QPointF start(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2);
    const QColor rim = style::translucent(style::paper, 0.85 * colour.alphaF());
    const double reach = font.pixelSize() * 0.13;
    Motif motif(metrics.boundingRect(text).translated(start).adjusted(-reach, -reach, reach, reach),
                [=](QPainter& painter) { style::drawLabel(painter, {}, text, font, colour); });
    // Stroking the letters' outlines would take far longer.
    motif.setStampDrawing([=](QPainter& painter, QImage& image) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(start, text);
        addRim(image, reach * image.devicePixelRatio(), rim.rgba());
    });
    return motif;
}

void drawArrowhead(QPainter& painter, int degrees, const QColor& colour, double width)
{
    const QPointF back = QLineF::fromPolar(width * 3.6, degrees).p2();
    const QPointF aside = QPointF(-back.y(), back.x()) * 0.6;
    painter.setPen(roundPen(Qt::white, width * 0.35));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{{-back * 0.35, back * 0.8 + aside, back * 0.55, back * 0.8 - aside}});
}

void drawTurnMark(QPainter& painter, int number, const QColor& colour, double width)
{
    const double radius = width * 2.7;
    painter.setPen(roundPen(colour, width * 0.5));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QPointF(), radius, radius);
    QFont font = style::sans(radius * 1.55);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(squareAround(2 * radius), Qt::AlignCenter, QString::number(number));
}

} // namespace

const Motif& SceneMotifs::find(const Key& key, const auto& make)
{
    auto found = m_kept.find(key);
    if (found == m_kept.end())
        found = m_kept.emplace(key, Kept{make()}).first;
    found->second.idleFrames = 0;
    return found->second.motif;
}

void SceneMotifs::endFrame()
{
    constexpr int longestIdle = 8;
    for (auto kept = m_kept.begin(); kept != m_kept.end();)
        kept = ++kept->second.idleFrames > longestIdle ? m_kept.erase(kept) : std::next(kept);
}

// Layer by layer, since there are far fewer bodies and figures than pairs of them.
void SceneMotifs::placeMark(SceneCanvas& canvas, const PlacedMark& placed, bool isSelected)
{
    const Mark& mark = placed.mark;
    // Rectangles of one size differ in their last digits.
    const double size = static_cast<float>(placed.rect.width());
    const auto placeLayer = [&](const Key& key, const auto& paint) {
        const auto make = [&] {
            return Motif{squareAround(0.7 * size), [=](QPainter& painter) { paint(painter, mark, size); }};
        };
        canvas.place(find(key, make), placed.rect.center());
    };
    const auto kind = static_cast<double>(mark.kind);
    placeLayer(
        {Kind::Body,
         mark.colour.rgba(),
         {size, kind, 1.0 * mark.shape, mark.opacity, 1.0 * isSelected, static_cast<double>(mark.doing)},
         {}},
        [=](QPainter& painter, const Mark& body, double side) { paintMarkBody(painter, body, side, isSelected); });
    if (!mark.figure.isEmpty())
        placeLayer({Kind::Figure, figureColour(mark).rgba(), {size}, mark.figure}, &paintMarkFigure);
    if (mark.hasCommander || mark.hasPrisoners || mark.isOutOfRange)
        placeLayer(
            {Kind::Badges, 0, {size, 1.0 * mark.hasCommander, 1.0 * mark.hasPrisoners, 1.0 * mark.isOutOfRange}, {}},
            &paintMarkBadges);
}

void SceneMotifs::placeLabel(SceneCanvas& canvas, const PlacedLabel& label)
{
    const QFont& font = label.font;
    const Key key{Kind::Label,
                  label.colour.rgba(),
                  {1.0 * font.pixelSize(), static_cast<double>(font.styleHint()), 1.0 * font.bold(),
                   1.0 * font.italic(), font.letterSpacing()},
                  label.text};
    canvas.place(find(key, [&] { return labelMotif(label.text, font, label.colour); }), label.rect.center());
}

void SceneMotifs::placeArrowhead(SceneCanvas& canvas, QPointF from, QPointF tip, const QColor& colour, double width)
{
    const int degrees = qRound(QLineF(tip, from).angle()) % 360;
    const auto make = [&] {
        return Motif{squareAround(3.9 * width),
                     [=](QPainter& painter) { drawArrowhead(painter, degrees, colour, width); }, halfPixels};
    };
    canvas.place(find({Kind::Arrowhead, colour.rgba(), {width, 1.0 * degrees}, {}}, make), tip);
}

void SceneMotifs::placeTurnMark(SceneCanvas& canvas, QPointF centre, int number, const QColor& colour, double width)
{
    const auto make = [&] {
        return Motif{squareAround(3.4 * width),
                     [=](QPainter& painter) { drawTurnMark(painter, number, colour, width); }};
    };
    canvas.place(find({Kind::TurnMark, colour.rgba(), {width, 1.0 * number}, {}}, make), centre);
}

} // namespace bg
