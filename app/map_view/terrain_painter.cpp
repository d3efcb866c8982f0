#include "map_view/terrain_painter.h"

#include "map/hex_number.h"
#include "map_view/map_picture.h"
#include "map_view/map_style.h"
#include "map_view/terrain_symbols.h"
#include "map_view/way_painter.h"

#include <QPainter>

#include <algorithm>

namespace bg {
namespace {

using style::noise;
using style::translucent;

using Look = TerrainLooks::Look;

Look lookOf(const Terrain& terrain, double radius)
{
    const QColor colour(terrain.colour);
    Look look{terrain.symbol == "waves", colour.rgb()};
    for (int i = 0; i < 3; ++i)
        look.tints.at(i) = look.isWater ? look.colour : colour.darker(100 + i).rgb();
    look.shallows = {colour.lighter(105).rgb(), colour.lighter(111).rgb()};
    for (int variant = 0; variant < variantsWithSymbol(terrain); ++variant)
        look.symbols.push_back({squareAround(1.1 * radius),
                                [=](QPainter& painter) { drawTerrainSymbol(painter, terrain, variant, {}, radius); }});
    return look;
}

Motif gridMotif(const MapGeometry& geometry, QRgb colour, double pen)
{
    const QPolygonF sides{
        {geometry.towardCorner(0), geometry.towardCorner(1), geometry.towardCorner(2), geometry.towardCorner(3)}};
    const auto draw = [=](QPainter& painter) {
        painter.setPen(QPen(QColor::fromRgba(colour), pen, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawPolyline(sides);
    };
    return {squareAround(geometry.radius() + pen), draw, {4, 4}};
}

// A hex that is large enough for detail. The masks have a bit for each side.
struct Tile {
    Hex hex;
    QPointF centre;
    int terrain = 0;
    int rims = 0;    // of the map
    int borders = 0; // with another terrain
    int shores = 0;  // between land and water
};

class GroundPainter {
public:
    GroundPainter(Canvas& canvas, const TerrainLooks& looks, const MapGeometry& geometry, const QRectF& exposed)
        : m_canvas(canvas), m_map(geometry.map()), m_geometry(geometry), m_radius(geometry.radius()), m_pen(looks.pen),
          m_all(looks), m_looks(looks.terrains), m_plain{geometry.blockIn(exposed + QMarginsF(1, 1, 1, 1) * m_pen)}
    {
        survey();
    }

    void paint(bool isOverPicture)
    {
        if (!isOverPicture) {
            m_canvas.fillHexes(m_geometry, m_plain);
            fillBordered(true);
            drawShallows();
            fillBordered(false);
            drawBorders();
        }
        drawGrid();
        if (!isOverPicture)
            drawSymbols();
        paintWays(m_canvas, m_ways, m_geometry, m_pen);
    }

private:
    int terrainOf(Hex hex) const { return m_map.isInGrid(hex) ? m_map.cell(hex).terrain : 0; }
    int coastsOf(const Tile& tile) const { return m_looks[tile.terrain].isWater ? 0 : tile.shores; }

    QRgb tintOf(Hex hex, int terrain) const
    {
        if (m_radius < 3)
            return m_looks[terrain].tints[1];
        return m_looks[terrain].tints[static_cast<size_t>(1.5 + 1.4 * noise(hex.q, hex.r, 20))];
    }

    Tile tileOf(Hex hex, int terrain) const
    {
        Tile tile{hex, m_geometry.centre(hex), terrain};
        for (int side = 0; side < hexSides; ++side) {
            const int beyond = terrainOf(neighbour(hex, side));
            if (beyond == terrain)
                continue;
            (beyond == 0 ? tile.rims : tile.borders) |= 1 << side;
            if (beyond != 0 && m_looks[beyond].isWater != m_looks[terrain].isWater)
                tile.shores |= 1 << side;
        }
        return tile;
    }

    void survey()
    {
        const bool hasTiles = isDetailed(m_geometry, m_pen);
        m_plain.colours.resize(static_cast<size_t>(m_plain.block.columns) * m_plain.block.rows);
        m_tiles.reserve(hasTiles ? m_plain.colours.size() : 0);
        auto next = m_plain.colours.begin();
        m_plain.block.forEach([&](GridPlace place) {
            QRgb& colour = *next++;
            const HexMap::Cell& cell = m_map.cell(place.column * m_map.rows() + place.row);
            if (cell.terrain == 0)
                return;
            const Hex hex = m_map.hexAt(place);
            if (!hasTiles || m_tiles.emplace_back(tileOf(hex, cell.terrain)).borders == 0)
                colour = tintOf(hex, cell.terrain);
            if (cell.rivers != 0 && !m_looks[cell.terrain].isWater)
                m_ways.rivers.push_back(hex);
            if (cell.riverSides != 0)
                m_ways.riverSides.push_back(hex);
            if (cell.roads != 0)
                m_ways.roads.push_back(hex);
        });
    }

    // The lines that drawBorders lays over these fills hide their steps.
    void fillBordered(bool water)
    {
        std::vector<QPointF> outline;
        for (const Tile& tile : m_tiles) {
            if (tile.borders == 0 || m_looks[tile.terrain].isWater != water)
                continue;
            outline.clear();
            for (int side = 0; side < hexSides; ++side) {
                if (hasSide(tile.borders, side)) {
                    const WavySide points(m_geometry, tile.hex, side);
                    outline.insert(outline.end(), points.begin(), points.end() - 1);
                } else {
                    outline.push_back(tile.centre + m_geometry.towardCorner(side));
                }
            }
            m_canvas.fill(outline, tintOf(tile.hex, tile.terrain));
        }
    }

    void drawShallows()
    {
        constexpr std::array widths{0.62, 0.3};
        for (size_t band = 0; band < widths.size(); ++band) {
            for (const Tile& tile : m_tiles) {
                // A stroke at the rim of the map would spill over it.
                const int sides = coastsOf(tile) & ~(tile.rims << 1 | tile.rims >> 1 | tile.rims << 5 | tile.rims >> 5);
                for (int side = 0; sides >> side != 0; ++side) {
                    if (hasSide(sides, side))
                        m_canvas.stroke(WavySide(m_geometry, tile.hex, side),
                                        {m_looks[terrainOf(neighbour(tile.hex, side))].shallows.at(band),
                                         m_radius * widths.at(band)});
                }
            }
        }
    }

    std::array<QPointF, 2> straightSide(const Tile& tile, int side) const
    {
        return {tile.centre + m_geometry.towardCorner(side), tile.centre + m_geometry.towardCorner(side + 1)};
    }

    void drawBorders()
    {
        const LineStyle rim{style::faintInk.rgba(), 1.2 * m_pen};
        const LineStyle coast{style::coast.rgba(), std::max(1.3 * m_pen, m_radius * 0.045)};
        for (const Tile& tile : m_tiles) {
            const Look& look = m_looks[tile.terrain];
            for (int side = 0; (tile.rims | tile.borders) >> side != 0; ++side) {
                if (hasSide(tile.rims, side))
                    m_canvas.stroke(straightSide(tile, side), rim);
                else if (hasSide(coastsOf(tile), side))
                    m_canvas.stroke(WavySide(m_geometry, tile.hex, side), coast);
                else if (side < 3 && hasSide(tile.borders, side) && !look.isWater)
                    m_canvas.hairline(WavySide(m_geometry, tile.hex, side), look.colour, 1.4);
            }
        }
    }

    void drawGrid()
    {
        // With many hexes, the sixteen stamps are soon paid for.
        const bool isStamped = m_radius < 16 * m_pen;
        for (const Tile& tile : m_tiles) {
            if (isStamped && tile.shores == 0) {
                m_canvas.place(m_all.gridSides, tile.centre);
                continue;
            }
            for (int side = 0; side < 3; ++side) {
                if (!hasSide(tile.shores, side))
                    m_canvas.hairline(straightSide(tile, side), m_all.gridColour, m_pen);
            }
        }
    }

    void drawSymbols()
    {
        for (const Tile& tile : m_tiles) {
            const size_t variant = static_cast<size_t>((noise(tile.hex.q, tile.hex.r, 21) + 1) * 500) % symbolVariants;
            if (const std::vector<Motif>& symbols = m_looks[tile.terrain].symbols; variant < symbols.size())
                m_canvas.place(symbols[variant], tile.centre);
        }
    }

    Canvas& m_canvas;
    const HexMap& m_map;
    const MapGeometry& m_geometry;
    double m_radius;
    double m_pen;
    const TerrainLooks& m_all;
    const std::vector<Look>& m_looks;
    HexColours m_plain;        // the hexes with six straight sides
    std::vector<Tile> m_tiles; // none if hexes are too small for detail
    Ways m_ways;
};

} // namespace

TerrainLooks::TerrainLooks(const World& world, const MapGeometry& geometry, double finePen)
    : pen(finePen), gridColour(translucent(style::ink, geometry.radius() < 16 * pen ? 0.1 : 0.16).rgba()),
      gridSides(gridMotif(geometry, gridColour, pen))
{
    for (const QString& id : geometry.map().terrainIds())
        terrains.push_back(id.isEmpty() ? Look() : lookOf(world.rules().terrain(id), geometry.radius()));
}

void paintGround(Canvas& canvas, const TerrainLooks& looks, const MapGeometry& geometry, const QRectF& exposed,
                 bool isOverPicture)
{
    GroundPainter(canvas, looks, geometry, exposed).paint(isOverPicture);
}

void paintHexNumbers(Canvas& canvas, const MapGeometry& geometry, const QRectF& exposed, double pen)
{
    const double radius = geometry.radius();
    if (radius < 21 * pen)
        return;
    const QFont font = style::sans(std::clamp(radius * 0.26, 8.5 * pen, 14 * pen));
    const double digit = QFontMetricsF(font).horizontalAdvance(u'0');
    const double rise = -radius * (geometry.map().isFlatTopped() ? 0.84 : 0.76) + font.pixelSize() * 0.8;
    const QRgb colour = translucent(style::ink, 0.62).rgba();
    for (const Hex hex : geometry.hexesIn(exposed)) {
        const QString number = hexNumber(geometry.map(), hex);
        canvas.writeFigures(number,
                            geometry.centre(hex) + QPointF(-digit * static_cast<double>(number.size()) / 2, rise), font,
                            colour);
    }
}

void paintTerrain(Canvas& canvas, const World& world, const MapGeometry& geometry, const QRectF& exposed, double pen)
{
    const bool hasPicture = paintPicture(canvas, world, geometry, exposed);
    paintGround(canvas, TerrainLooks(world, geometry, pen), geometry, exposed, hasPicture);
    paintHexNumbers(canvas, geometry, exposed, pen);
}

} // namespace bg
