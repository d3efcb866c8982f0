#include "base/enum_names.h"
#include "base/language.h"
#include "map/hex_number.h"
#include "map_view/map_picture.h"
#include "map_view/map_style.h"
#include "map_view/terrain_symbols.h"
#include "map_view/vector_canvas.h"
#include "post/packs/order_pad/pad_data.h"
#include "post/packs/order_pad/sprites.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace bg::pad {
namespace {

QJsonObject numberingData(const HexMap& map)
{
    const Numbering& numbering = map.numbering();
    return {{"style", enumName(numbering.style)},
            {"digits", numbering.style == NumberStyle::Run ? hexDigits(map) : numbering.digits},
            {"firstLeading", numbering.firstLeading},
            {"firstTrailing", numbering.firstTrailing},
            {"isRowFirst", numbering.isRowFirst}};
}

QJsonObject terrainData(const RuleSet& rules, const Terrain& terrain, Sprites& sprites)
{
    const QColor colour(terrain.colour);
    QJsonArray symbols;
    for (int variant = 0; variant < variantsWithSymbol(terrain); ++variant)
        symbols.append(sprites.add([&](QPainter& painter) { drawTerrainSymbol(painter, terrain, variant, {}, 1); }));
    QJsonObject data{{"id", terrain.id},
                     {"name", ruleWord(terrain.name)},
                     {"isPassable", rules.isPassable(terrain.id)},
                     {"isWater", terrain.isWater()},
                     {"cost", terrain.cost.value_or(0)},
                     {"colour", colour.name()},
                     {"symbols", symbols}};
    if (terrain.symbol == "waves")
        data["shallows"] = QJsonArray{colour.lighter(105).name(), colour.lighter(111).name()};
    if (terrain.forageLimit && rules.subsistence.isEnabled)
        data["forage"] = wholePoints(*terrain.forageLimit);
    return data;
}

// The GM's picture, cut to the grid as on every player's map, and small enough to mail.
QJsonValue pictureData(const World& world)
{
    constexpr double mostPixels = 1500000;
    constexpr double largestRadius = 64;
    constexpr int quality = 60;
    if (world.pictures.empty())
        return {};
    const MapGeometry unit(world.map, 1);
    const QSizeF size = unit.bounds().size();
    const MapGeometry geometry(world.map,
                               std::min(largestRadius, std::sqrt(mostPixels / (size.width() * size.height()))));
    QImage image(geometry.bounds().size().toSize(), QImage::Format_RGB32);
    image.fill(style::paper);
    QPainter painter(&image);
    VectorCanvas canvas(painter);
    QBuffer jpeg;
    if (!paintPicture(canvas, world, geometry, geometry.bounds()) || !image.save(&jpeg, "JPEG", quality))
        return {};
    const QPointF corner = -unit.centre(world.map.hexAt(0));
    return QJsonObject{{"url", "data:image/jpeg;base64," + QString::fromLatin1(jpeg.data().toBase64())},
                       {"area", QJsonArray{corner.x(), corner.y(), size.width(), size.height()}}};
}

} // namespace

QJsonObject groundData(const World& world, Sprites& sprites)
{
    const HexMap& map = world.map;
    const RuleSet& rules = world.rules();
    QByteArray cells;
    QJsonArray terrains;
    QJsonArray ways;
    // Numbered afresh, since the map's own numbers remember terrain that has been painted over.
    std::map<int, int> numbers{{0, 0}};
    int lastWay = 0;
    for (int index = 0; index < map.size(); ++index) {
        const HexMap::Cell& cell = map.cell(index);
        const auto [number, isNew] = numbers.try_emplace(cell.terrain, static_cast<int>(numbers.size()));
        if (isNew)
            terrains.append(terrainData(rules, rules.terrain(map.terrainIds()[cell.terrain]), sprites));
        cells += static_cast<char>(number->second);
        if (const int masks = cell.roads | cell.rivers << hexSides | cell.riverSides << 2 * hexSides; masks != 0) {
            ways << index - lastWay << masks;
            lastWay = index;
        }
    }
    return {{"layout", enumName(map.layout())},
            {"columns", map.columns()},
            {"rows", map.rows()},
            {"numbering", numberingData(map)},
            {"cells", QString::fromLatin1(cells.toBase64())},
            {"terrains", terrains},
            {"ways", ways},
            {"picture", pictureData(world)},
            {"roadCost", rules.movement.roadCost},
            {"riverCost", rules.movement.riverCost},
            {"flyingCost", rules.movement.flyingCost}};
}

} // namespace bg::pad
