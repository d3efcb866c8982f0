#include "benchmarks/tiled_map.h"

#include "map_view/map_style.h"
#include "map_view/terrain_symbols.h"
#include "support/files.h"

#include <QImage>
#include <QPainter>

namespace bg::test {
namespace {

constexpr QSize tileSize(22, 16);
constexpr int sideLength = 7;
constexpr int wayTiles = 1 << hexSides;

void drawWay(QPainter& painter, int sides, const QColor& colour)
{
    constexpr std::array<QPointF, hexSides> ends{{{7, 4}, {7, -4}, {0, -8}, {-7, -4}, {-7, 4}, {0, 8}}};
    painter.setPen(style::roundPen(colour, 1.5));
    for (int side = 0; side < hexSides; ++side) {
        if (hasSide(sides, side))
            painter.drawLine(QPointF(), ends.at(side));
    }
}

void drawGround(QPainter& painter, const Terrain& terrain, int variant, TileArt art)
{
    const QPolygonF hexagon{{{-10.5, 0}, {-3.5, -8}, {3.5, -8}, {10.5, 0}, {3.5, 8}, {-3.5, 8}}};
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(terrain.colour));
    painter.drawPolygon(hexagon);
    painter.setRenderHint(QPainter::Antialiasing);
    if (art == TileArt::Colours)
        return;
    painter.setPen(style::translucent(style::ink, 0.1));
    painter.drawPolyline(hexagon.first(4));
    drawTerrainSymbol(painter, terrain, variant, {}, 9.3);
}

// In one row: rivers, roads, and then each terrain's variants.
QImage tilesetOf(const World& world, TileArt art)
{
    const int count = 2 * wayTiles + static_cast<int>(world.map.terrainIds().size()) * symbolVariants;
    QImage tiles(count * tileSize.width(), tileSize.height(), QImage::Format_ARGB32_Premultiplied);
    tiles.fill(0);
    QPainter painter(&tiles);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF({}, tileSize).center());
    for (int tile = 0; tile < count; ++tile, painter.translate(tileSize.width(), 0)) {
        const int ground = tile - 2 * wayTiles;
        if (ground < 0)
            drawWay(painter, tile % wayTiles, tile < wayTiles ? style::river : style::road);
        else if (const QString id = world.map.terrainIds()[ground / symbolVariants]; !id.isEmpty())
            drawGround(painter, world.rules().terrain(id), ground % symbolVariants, art);
    }
    return tiles;
}

} // namespace

void writeTiledMap(const World& world, TileArt art, const QString& path)
{
    const HexMap& map = world.map;
    tilesetOf(world, art).save(path + ".png");
    std::array<QStringList, 3> layers;
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            const HexMap::Cell& cell = map.cell(map.hexAt({column, row}));
            const int variant = static_cast<int>((style::noise(column, row, 0) + 1) * 500) % symbolVariants;
            layers[0] << asText(1 + 2 * wayTiles + cell.terrain * symbolVariants + variant);
            layers[1] << asText(cell.rivers == 0 ? 0 : 1 + cell.rivers);
            layers[2] << asText(cell.roads == 0 ? 0 : 1 + wayTiles + cell.roads);
        }
    }
    const QString grid = fill(R"(width="%1" height="%2")", map.columns(), map.rows());
    const QString tile = fill(R"(tilewidth="%1" tileheight="%2")", tileSize.width(), tileSize.height());
    QString text = fill(R"(<map orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="%1" %2 %3>)"
                        R"(<tileset firstgid="1" %3><image source="%4.png"/></tileset>)",
                        sideLength, grid, tile, path.toHtmlEscaped());
    for (const QStringList& layer : layers)
        text += fill(R"(<layer %1><data encoding="csv">%2</data></layer>)", grid, layer.join(u','));
    writeBytes(path, (text + "</map>").toUtf8());
}

} // namespace bg::test
