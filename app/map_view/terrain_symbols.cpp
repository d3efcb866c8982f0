#include "map_view/terrain_symbols.h"

#include "map_view/map_style.h"

#include <QPainter>
#include <QPainterPath>

// Each motif is drawn standing on (0, 0), about one unit high.
namespace bg {
namespace {

using style::roundPen;

void drawTree(QPainter& painter, const QColor& ground, bool isConifer)
{
    const QColor leaves = QColor::fromHslF(ground.hslHueF() + 0.03F, 0.24F, isConifer ? 0.53F : 0.59F);
    painter.setPen(roundPen(leaves.darker(145), 0.07));
    painter.drawLine(QPointF(0, 0), QPointF(0, -0.3));
    painter.setBrush(leaves);
    QPainterPath crown({0, -1});
    if (isConifer) {
        crown.addPolygon(QPolygonF{
            {{0, -1.1}, {0.24, -0.62}, {0.14, -0.62}, {0.36, -0.2}, {-0.36, -0.2}, {-0.14, -0.62}, {-0.24, -0.62}}});
    } else {
        crown.cubicTo(0.22, -1, 0.3, -0.85, 0.29, -0.72);
        crown.cubicTo(0.55, -0.5, 0.35, -0.16, 0, -0.24);
        crown.cubicTo(-0.35, -0.16, -0.55, -0.5, -0.29, -0.72);
        crown.cubicTo(-0.3, -0.85, -0.22, -1, 0, -1);
    }
    crown.closeSubpath();
    painter.drawPath(crown);
}

void drawPeak(QPainter& painter, const QColor& ground, bool isSnowy)
{
    const QPolygonF slopes{{{-0.68, 0}, {-0.36, -0.46}, {-0.26, -0.5}, {0, -1}, {0.3, -0.52}, {0.4, -0.46}, {0.7, 0}}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground.lighter(116));
    painter.drawPolygon(slopes);
    if (isSnowy) {
        painter.setBrush(QColor(0xfb, 0xf9, 0xf2));
        painter.drawPolygon(QPolygonF{{{0, -1}, {0.2, -0.68}, {0.06, -0.6}, {-0.06, -0.68}, {-0.22, -0.58}}});
    }
    painter.setBrush(style::translucent(ground.darker(190), 0.5));
    painter.drawPolygon(
        QPolygonF{{{0, -1}, {0.3, -0.52}, {0.4, -0.46}, {0.7, 0}, {0.16, 0.04}, {0.02, -0.3}, {0.1, -0.52}}});
    painter.setPen(roundPen(ground.darker(225), 0.05));
    painter.drawPolyline(slopes);
}

void drawHill(QPainter& painter, const QColor& ground, bool)
{
    QPainterPath mound({-0.9, 0});
    mound.cubicTo(-0.45, -0.85, 0.3, -0.95, 0.9, 0);
    QPainterPath shade({0.1, -0.66});
    shade.quadTo(0.55, -0.55, 0.9, 0);
    shade.lineTo(0.35, 0);
    shade.quadTo(0.42, -0.35, 0.1, -0.66);
    painter.fillPath(mound, ground.lighter(105));
    painter.fillPath(shade, ground.darker(120));
    painter.strokePath(mound, roundPen(ground.darker(175), 0.085));
}

void drawDune(QPainter& painter, const QColor& ground, bool)
{
    QPainterPath crest({-1, 0});
    crest.quadTo(-0.3, -0.1, 0.1, -0.5);
    crest.quadTo(0.4, -0.15, 1, -0.05);
    painter.strokePath(crest, roundPen(ground.darker(142), 0.09));
    for (const QPointF grain : {QPointF(0.1, -0.12), QPointF(0.38, 0.06), QPointF(-0.1, 0.12)}) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground.darker(135));
        painter.drawEllipse(grain, 0.055, 0.055);
    }
}

void drawTuft(QPainter& painter, const QColor& colour)
{
    painter.setPen(roundPen(colour, 0.11));
    painter.drawLine(QPointF(0, 0), QPointF(0, -0.9));
    painter.drawLine(QPointF(-0.18, 0), QPointF(-0.45, -0.6));
    painter.drawLine(QPointF(0.18, 0), QPointF(0.45, -0.6));
}

void drawGrass(QPainter& painter, const QColor& ground, bool)
{
    drawTuft(painter, ground.darker(132));
}

void drawReeds(QPainter& painter, const QColor& ground, bool)
{
    drawTuft(painter, ground.darker(175));
    painter.setPen(roundPen(style::river, 0.11));
    painter.drawLine(QPointF(-0.8, 0.05), QPointF(0.8, 0.05));
    painter.drawLine(QPointF(-0.4, 0.33), QPointF(0.5, 0.33));
}

void drawWave(QPainter& painter, const QColor& ground, bool)
{
    QPainterPath wave({-1, 0});
    wave.quadTo(-0.6, 0.1, -0.35, -0.25);
    wave.quadTo(0, 0.25, 0.35, -0.25);
    wave.quadTo(0.6, 0.1, 1, 0);
    painter.strokePath(wave, roundPen(ground.darker(118), 0.11));
}

struct Arrangement {
    void (*draw)(QPainter&, const QColor&, bool);
    double size;
    std::vector<QPointF> places; // from the back to the front
    int variantsShown = symbolVariants;
};

const std::map<QString, Arrangement>& arrangements()
{
    static const std::map<QString, Arrangement> all{
        {"trees",
         {drawTree, 0.48, {{-0.2, -0.02}, {0.24, -0.04}, {-0.52, 0.3}, {0.54, 0.3}, {-0.18, 0.64}, {0.24, 0.62}}}},
        {"peaks", {drawPeak, 0.8, {{0.22, 0.28}, {-0.22, 0.6}}}},
        {"hills", {drawHill, 0.42, {{0.12, -0.12}, {-0.32, 0.24}, {0.24, 0.54}}}},
        {"dunes", {drawDune, 0.36, {{-0.2, -0.14}, {0.2, 0.42}}}},
        {"reeds", {drawReeds, 0.28, {{0.06, -0.2}, {-0.38, 0.24}, {0.3, 0.46}}}},
        {"grass", {drawGrass, 0.15, {{-0.3, 0.1}, {0.3, 0.42}}, 2}},
        {"waves", {drawWave, 0.3, {{0, 0.1}}, 2}},
    };
    return all;
}

} // namespace

int variantsWithSymbol(const Terrain& terrain)
{
    const auto found = arrangements().find(terrain.symbol);
    return found == arrangements().end() ? 0 : found->second.variantsShown;
}

void drawTerrainSymbol(QPainter& painter, const Terrain& terrain, int variant, QPointF centre, double radius)
{
    if (variant >= variantsWithSymbol(terrain))
        return;
    const Arrangement& arrangement = arrangements().at(terrain.symbol);
    const QColor ground(terrain.colour);
    int index = 0;
    for (const QPointF& place : arrangement.places) {
        const auto noise = [&](int purpose) { return style::noise(variant, index, purpose); };
        const QPointF spot((variant % 2 == 0 ? place.x() : -place.x()) + 0.07 * noise(1), place.y() + 0.06 * noise(2));
        const double size = radius * arrangement.size * (1 + 0.14 * noise(3));
        painter.save();
        painter.translate(centre + spot * radius);
        painter.scale(size, size);
        arrangement.draw(painter, ground, noise(4) > 0);
        painter.restore();
        ++index;
    }
}

} // namespace bg
