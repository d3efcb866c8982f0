#include "map_view/terrain_painter.h"

#include "map/hex_number.h"
#include "map_view/map_picture.h"
#include "map_view/map_style.h"
#include "map_view/terrain_symbols.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace bg {
namespace {

using style::noise;
using style::roundPen;
using style::translucent;

class TerrainPainter {
public:
    TerrainPainter(QPainter& painter, const World& world, const MapGeometry& geometry, const QRectF& exposed,
                   double pen)
        : m_painter(painter), m_map(world.map), m_geometry(geometry), m_hexes(geometry.hexesIn(exposed)),
          m_radius(geometry.radius()), m_pen(pen), m_isDetailed(m_radius >= 6 * pen)
    {
        for (const QString& id : m_map.terrainIds()) {
            m_terrains.push_back(id.isEmpty() ? nullptr : &world.rules().terrain(id));
            m_colours.push_back(id.isEmpty() ? QColor() : QColor(m_terrains.back()->colour));
        }
    }

    void paint()
    {
        // Fills without smoothing leave no seams; the borders drawn over them hide the steps.
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        fill(true);
        m_painter.setRenderHint(QPainter::Antialiasing, m_isDetailed);
        if (m_isDetailed)
            drawShallows();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        fill(false);
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        if (m_isDetailed) {
            drawBorders();
            drawGrid();
            drawSymbols();
        }
        drawWaysAndNumbers();
    }

    void paintOverPicture()
    {
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        if (m_isDetailed)
            drawGrid();
        drawWaysAndNumbers();
    }

private:
    void drawWaysAndNumbers()
    {
        drawRivers();
        drawRoads();
        if (m_radius >= 21 * m_pen)
            drawNumbers();
    }

    int terrainOf(Hex hex) const { return m_map.isInGrid(hex) ? m_map.cell(hex).terrain : 0; }
    bool isWater(Hex hex) const { return terrainOf(hex) != 0 && m_terrains[terrainOf(hex)]->symbol == "waves"; }
    bool isCoast(Hex hex, int side) const { return !isWater(hex) && isWater(neighbour(hex, side)); }
    bool isBorder(Hex hex, int side) const
    {
        const int beyond = terrainOf(neighbour(hex, side));
        return beyond != 0 && beyond != terrainOf(hex);
    }

    // A hexside that wanders a little, the same from both of its hexes.
    QPolygonF wavySide(Hex hex, int side) const
    {
        if (side >= 3) {
            QPolygonF points = wavySide(neighbour(hex, side), opposite(side));
            std::reverse(points.begin(), points.end());
            return points;
        }
        constexpr int pieces = 6;
        const QPointF from = m_geometry.corner(hex, side);
        const QPointF along = m_geometry.corner(hex, side + 1) - from;
        const QPointF across(-along.y(), along.x());
        QPolygonF points;
        for (int i = 0; i <= pieces; ++i) {
            const double angle = std::numbers::pi * i / pieces;
            const double sway = 0.11 * noise(hex.q, hex.r, side) * std::sin(angle)
                                + 0.07 * noise(hex.q, hex.r, side + 6) * std::sin(2 * angle);
            points << from + along * i / pieces + across * sway;
        }
        return points;
    }

    void fill(bool water)
    {
        m_painter.setPen(Qt::NoPen);
        for (const Hex hex : m_hexes) {
            if (isWater(hex) != water)
                continue;
            QPolygonF outline;
            for (int side = 0; side < hexSides; ++side) {
                if (m_isDetailed && isBorder(hex, side))
                    outline << wavySide(hex, side);
                else
                    outline << m_geometry.corner(hex, side);
            }
            const QColor& colour = m_colours[terrainOf(hex)];
            m_painter.setBrush(water ? colour : colour.darker(101 + qRound(1.4 * noise(hex.q, hex.r, 20))));
            m_painter.drawPolygon(outline);
        }
    }

    void forEachSide(const std::function<void(Hex, int)>& visit) const
    {
        for (const Hex hex : m_hexes) {
            for (int side = 0; side < hexSides; ++side)
                visit(hex, side);
        }
    }

    void drawShallows()
    {
        for (const auto& [width, lightness] : {std::pair(0.62, 105), std::pair(0.3, 111)}) {
            forEachSide([&, width = width, lightness = lightness](Hex hex, int side) {
                // A stroke at the rim of the map would spill over it.
                if (!isCoast(hex, side) || terrainOf(neighbour(hex, (side + 1) % hexSides)) == 0
                    || terrainOf(neighbour(hex, (side + 5) % hexSides)) == 0)
                    return;
                m_painter.setPen(
                    roundPen(m_colours[terrainOf(neighbour(hex, side))].lighter(lightness), m_radius * width));
                m_painter.drawPolyline(wavySide(hex, side));
            });
        }
    }

    void drawBorders()
    {
        forEachSide([&](Hex hex, int side) {
            if (terrainOf(neighbour(hex, side)) == 0) {
                m_painter.setPen(roundPen(style::faintInk, 1.2 * m_pen));
                m_painter.drawLine(m_geometry.corner(hex, side), m_geometry.corner(hex, side + 1));
            } else if (isCoast(hex, side)) {
                m_painter.setPen(roundPen(style::coast, std::max(1.3 * m_pen, m_radius * 0.045)));
                m_painter.drawPolyline(wavySide(hex, side));
            } else if (side < 3 && isBorder(hex, side) && !isWater(hex)) {
                m_painter.setPen(QPen(m_colours[terrainOf(hex)], 1.4));
                m_painter.drawPolyline(wavySide(hex, side));
            }
        });
    }

    void drawGrid()
    {
        QList<QLineF> lines;
        forEachSide([&](Hex hex, int side) {
            if (side < 3 && !isCoast(hex, side) && !isCoast(neighbour(hex, side), opposite(side)))
                lines << QLineF(m_geometry.corner(hex, side), m_geometry.corner(hex, side + 1));
        });
        m_painter.setPen(QPen(translucent(style::ink, m_radius < 16 * m_pen ? 0.1 : 0.16), m_pen));
        m_painter.drawLines(lines);
    }

    void drawSymbols()
    {
        // On pixels, each variant is drawn once and stamped.
        const bool isStamped = m_painter.paintEngine()->type() == QPaintEngine::Raster && m_radius < 200;
        const double ratio = m_painter.device()->devicePixelRatioF();
        const int half = qCeil(m_radius * 1.1);
        std::map<std::pair<int, int>, QImage> stamps;
        for (const Hex hex : m_hexes) {
            const int variant = static_cast<int>((noise(hex.q, hex.r, 21) + 1) * 500) % symbolVariants;
            const Terrain& terrain = *m_terrains[terrainOf(hex)];
            if (!isStamped) {
                drawTerrainSymbol(m_painter, terrain, variant, m_geometry.centre(hex), m_radius);
                continue;
            }
            QImage& stamp = stamps[{terrainOf(hex), variant}];
            if (stamp.isNull()) {
                stamp = QImage(QSize(2 * half, 2 * half) * ratio, QImage::Format_ARGB32_Premultiplied);
                stamp.setDevicePixelRatio(ratio);
                stamp.fill(Qt::transparent);
                QPainter painter(&stamp);
                painter.setRenderHint(QPainter::Antialiasing);
                drawTerrainSymbol(painter, terrain, variant, QPointF(half, half), m_radius);
            }
            m_painter.drawImage(m_geometry.centre(hex).toPoint() - QPoint(half, half), stamp);
        }
    }

    // Curves from side to side that meet those of the next hex head on.
    QPainterPath course(Hex hex, int mask, QPointF middle) const
    {
        std::vector<int> sides;
        for (int side = 0; side < hexSides; ++side) {
            if (hasSide(mask, side))
                sides.push_back(side);
        }
        const QPointF centre = m_geometry.centre(hex);
        const auto inward = [&](int side) { return (m_geometry.sideMiddle(hex, side) + centre) / 2; };
        QPainterPath path;
        if (sides.size() == 2) {
            const QPointF bend = (inward(sides[0]) + inward(sides[1])) / 2 + (middle - centre);
            const QPointF heading = (inward(sides[1]) - inward(sides[0])) * 0.28;
            path.moveTo(m_geometry.sideMiddle(hex, sides[0]));
            path.cubicTo((m_geometry.sideMiddle(hex, sides[0]) + 2 * inward(sides[0])) / 3, bend - heading, bend);
            path.cubicTo(bend + heading, (m_geometry.sideMiddle(hex, sides[1]) + 2 * inward(sides[1])) / 3,
                         m_geometry.sideMiddle(hex, sides[1]));
            return path;
        }
        for (const int side : sides) {
            path.moveTo(m_geometry.sideMiddle(hex, side));
            path.quadTo(inward(side), middle);
        }
        return path;
    }

    void strokeAll(const std::vector<QPainterPath>& paths, const QPen& pen)
    {
        for (const QPainterPath& path : paths)
            m_painter.strokePath(path, pen);
    }

    void drawRivers()
    {
        std::vector<QPainterPath> paths;
        for (const Hex hex : m_hexes) {
            const HexMap::Cell& cell = m_map.cell(hex);
            const QPointF sway = QPointF(noise(hex.q, hex.r, 22), noise(hex.q, hex.r, 23)) * 0.2 * m_radius;
            if (cell.rivers != 0 && !isWater(hex))
                paths.push_back(course(hex, cell.rivers, m_geometry.centre(hex) + sway));
            for (int side = 0; side < 3; ++side) {
                if (hasSide(cell.riverSides, side))
                    paths.emplace_back().addPolygon(wavySide(hex, side));
            }
        }
        const double width = std::max(m_pen, m_radius * 0.13);
        if (m_isDetailed)
            strokeAll(paths, roundPen(style::coast, width + 1.2 * m_pen));
        strokeAll(paths, roundPen(m_isDetailed ? style::river.lighter(118) : style::river, width));
    }

    void drawRoads()
    {
        std::vector<QPainterPath> paths;
        for (const Hex hex : m_hexes) {
            if (const int roads = m_map.cell(hex).roads; roads != 0)
                paths.push_back(course(hex, roads, m_geometry.centre(hex)));
        }
        const double width = std::max(m_pen, m_radius * 0.065);
        if (m_isDetailed)
            strokeAll(paths, roundPen(style::paper, width * 2.4));
        strokeAll(paths, roundPen(style::road, width));
    }

    void drawNumbers()
    {
        const QFont font = style::sans(std::clamp(m_radius * 0.26, 8.5 * m_pen, 14 * m_pen));
        const double digit = QFontMetricsF(font).horizontalAdvance(u'0');
        const double rise = -m_radius * (m_map.isFlatTopped() ? 0.84 : 0.76) + font.pixelSize() * 0.8;
        m_painter.setFont(font);
        m_painter.setPen(translucent(style::ink, 0.62));
        for (const Hex hex : m_hexes) {
            const QString number = hexNumber(m_map, hex);
            m_painter.drawText(m_geometry.centre(hex) + QPointF(-digit * static_cast<double>(number.size()) / 2, rise),
                               number);
        }
    }

    QPainter& m_painter;
    const HexMap& m_map;
    const MapGeometry& m_geometry;
    std::vector<Hex> m_hexes;
    double m_radius;
    double m_pen;
    bool m_isDetailed;
    std::vector<const Terrain*> m_terrains;
    std::vector<QColor> m_colours;
};

} // namespace

void paintTerrain(QPainter& painter, const World& world, const MapGeometry& geometry, const QRectF& exposed, double pen)
{
    painter.save();
    TerrainPainter terrain(painter, world, geometry, exposed, pen);
    if (paintPicture(painter, world, geometry, exposed))
        terrain.paintOverPicture();
    else
        terrain.paint();
    painter.restore();
}

} // namespace bg
