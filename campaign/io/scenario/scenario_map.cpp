#include "io/scenario/scenario_map.h"

#include "base/text_file.h"
#include "map/hex_number.h"
#include "map/map_drawing.h"

#include <QDir>
#include <QFileInfo>
#include <QRect>
#include <QRegularExpression>

namespace bg {
namespace {

struct TerrainRow {
    QString letters;
    int linesDown = 0;
};

std::vector<TerrainRow> terrainRows(const TomlNode& node, bool isEllipsisALetter)
{
    std::vector<TerrainRow> rows;
    const QStringList lines = node.text().split(u'\n');
    for (int i = 0; i < lines.size(); ++i) {
        // Editors turn three dots into one character.
        const QString letters =
            lines[i].simplified().remove(u' ').replace(u'…', isEllipsisALetter ? "…" : "...").toLower();
        if (!letters.isEmpty())
            rows.push_back({letters, i + 1});
    }
    if (rows.empty())
        node.fail(Text::tr("The terrain is empty. Write a row of letters for each row of hexes."));
    if (rows.size() > longestMapSide || rows.front().letters.size() > longestMapSide)
        node.fail(fill(Text::tr("A map may have at most %1 columns and %1 rows."), longestMapSide));
    return rows;
}

HexMap readTerrain(const TomlNode& node, Layout layout, const RuleSet& rules)
{
    std::map<QChar, QString> terrainOf{{u'-', {}}};
    QStringList legend;
    for (const auto& [id, terrain] : rules.terrains) {
        terrainOf[terrain.letter] = id;
        legend << terrain.letter + (u' ' + id);
    }
    const std::vector<TerrainRow> rows = terrainRows(node, terrainOf.contains(u'…'));
    HexMap map(layout, static_cast<int>(rows.front().letters.size()), static_cast<int>(rows.size()));
    for (int row = 0; row < map.rows(); ++row) {
        const auto& [letters, linesDown] = rows[row];
        if (letters.size() != map.columns())
            node.fail(fill(Text::tr("Row %1 of the terrain has %2 hexes, and the first has %3. Fill it out, with - for "
                                    "no hex."),
                           row + 1, letters.size(), map.columns()),
                      linesDown);
        for (int column = 0; column < map.columns(); ++column) {
            const auto terrain = terrainOf.find(letters[column]);
            if (terrain == terrainOf.end())
                node.fail(fill(Text::tr("Unknown terrain letter “%1” in row %2, column %3. The letters are: %4, and - "
                                        "for no hex."),
                               QString(letters[column]), row + 1, column + 1, listText(legend)),
                          linesDown);
            map.set({.id = map.hexAt({column, row}), .terrain = terrain->second});
        }
    }
    return map;
}

void link(HexMap& map, Hex from, Hex to, Link kind)
{
    if (!setLink(map, from, to, kind))
        refuse(fill(Text::tr("Hex %1 does not touch %2. List every hex on the way."), hexNumber(map, from),
                    hexNumber(map, to)));
}

void readPaths(HexMap& map, const std::vector<TomlNode>& paths, Link kind)
{
    static const QRegularExpression hyphen("[-–—]");
    for (const TomlNode& path : paths) {
        const QStringList numbers = path.text().split(hyphen);
        path.located([&] {
            if (numbers.size() < 2)
                refuse(Text::tr("Write two or more hexes joined by hyphens, as in \"0203-0303\"."));
            for (qsizetype i = 1; i < numbers.size(); ++i)
                link(map, hexOnMap(map, numbers[i - 1]), hexOnMap(map, numbers[i]), kind);
        });
    }
}

void readRiverSides(HexMap& map, const TomlNode& river)
{
    static const QRegularExpression slash(R"(\s*/\s*)");
    const QStringList sides = river.text().simplified().replace(slash, "/").split(u' ');
    river.located([&] {
        for (const QString& side : sides) {
            if (side.count(u'/') != 1)
                refuse(Text::tr("Write each hexside as the two hexes that share it, as in \"0203/0303 0203/0304\"."));
            link(map, hexOnMap(map, side.section(u'/', 0, 0)), hexOnMap(map, side.section(u'/', 1)), Link::RiverSide);
        }
    });
}

// "0101..0304" is the block with those corners.
QRect blockOf(const HexMap& map, const QString& block)
{
    const GridPlace a = map.placeOf(hexOnMap(map, block.section("..", 0, 0)));
    const GridPlace b = map.placeOf(hexOnMap(map, block.section("..", -1)));
    return QRect(a.column, a.row, 1, 1) | QRect(b.column, b.row, 1, 1);
}

// A later region covers an earlier one.
void readRegions(HexMap& map, const std::vector<TomlNode>& regions)
{
    if (regions.size() > mostRegions)
        regions[mostRegions].fail(fill(Text::tr("A map may have at most %1 regions."), mostRegions));
    constexpr qint64 mostListed = qint64{100} * longestMapSide * longestMapSide;
    qint64 listed = 0;
    QStringList names{QString()};
    std::vector<qsizetype> nameAt(map.size());
    for (const TomlNode& region : regions) {
        region.allowKeys({"name", "hexes"});
        names << region["name"].name();
        for (const TomlNode& hexes : region.list("hexes")) {
            for (const QString& written : hexes.text().simplified().split(u' ')) {
                const QRect block = hexes.located([&] { return blockOf(map, written); });
                listed += qint64{block.width()} * block.height();
                if (listed > mostListed)
                    hexes.fail(fill(Text::tr("The regions may list at most %1 hexes in all."), mostListed));
                for (int column = block.left(); column <= block.right(); ++column)
                    std::fill_n(&nameAt[map.indexOf(map.hexAt({column, block.top()}))], block.height(),
                                names.size() - 1);
            }
        }
    }
    for (int index = 0; index < map.size(); ++index) {
        if (nameAt[index] != 0 && map.cell(index).terrain != 0) {
            HexRecord record = map.record(map.hexAt(index));
            record.region = names[nameAt[index]];
            map.set(record);
        }
    }
}

Picture pictureAsItIs(const QString& path)
{
    const QByteArray bytes = readBytes(path, largestStoredPicture);
    if (!bytes.startsWith("\x89PNG") && !bytes.startsWith("\xff\xd8\xff"))
        refuse(fill(Text::tr("%1 cannot be read as a PNG or JPEG picture."), path));
    return {1, QString::fromLatin1(bytes.toBase64())};
}

} // namespace

Hex readHex(const TomlNode& node, const HexMap& map)
{
    const QString number = node.text();
    return node.located([&] { return hexOnMap(map, number); });
}

HexMap readScenarioMap(const TomlNode& root, const RuleSet& rules)
{
    const TomlNode& node = root["map"];
    node.allowKeys({"layout", "first_hex", "row_first", "terrain", "roads", "rivers", "river_sides"});
    HexMap map =
        readTerrain(node["terrain"], node.has("layout") ? node["layout"].choice<Layout>() : Layout::FlatEven, rules);
    if (map.terrainIds().size() < 2)
        node["terrain"].fail(Text::tr("The map has no hexes."));
    const QString firstHex = node.textOr("first_hex");
    const bool isRowFirst = node.flag("row_first");
    map.setNumbering((node.has("first_hex") ? node["first_hex"] : node).located([&] {
        return readNumbering(firstHex, isRowFirst);
    }));
    readPaths(map, node.list("roads"), Link::Road);
    readPaths(map, node.list("rivers"), Link::River);
    for (const TomlNode& river : node.list("river_sides"))
        readRiverSides(map, river);
    readRegions(map, root.list("region"));
    return map;
}

void readMapNotes(const TomlNode& root, const QString& source, World& world, const PictureReader& readPicture)
{
    constexpr int farthest = 100000000;
    for (const TomlNode& node : root.list("label")) {
        node.allowKeys({"text", "hex", "secret"});
        const Label label = labelAt(readHex(node["hex"], world.map), node["text"].name(), node.flag("secret"));
        if (world.labels.contains(label.id))
            node.fail(Text::tr("That hex has a label already. Join the two texts."));
        world.labels.put(label);
    }
    if (const TomlNode* node = root.find("picture")) {
        node->allowKeys({"file", "left", "top", "width", "height", "secret"});
        const TomlNode& file = (*node)["file"];
        const QString path = QFileInfo(source).dir().filePath(file.text());
        if (!QFileInfo(path).isFile())
            file.fail(fill(Text::tr("There is no picture “%1” beside the scenario."), file.text()));
        world.pictures.put(file.located([&] { return readPicture ? readPicture(path) : pictureAsItIs(path); }));
        world.pictureFits.put({1, (*node)["left"].integer(-farthest, farthest),
                               (*node)["top"].integer(-farthest, farthest), (*node)["width"].integer(1, farthest),
                               (*node)["height"].integer(1, farthest), node->flag("secret")});
    }
}

} // namespace bg
