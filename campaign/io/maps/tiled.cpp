#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "io/maps/source_map.h"
#include "io/maps/tiled_document.h"
#include "io/maps/unpack.h"
#include "io/name_guess.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QtEndian>
#include <QtMath>

#include <algorithm>

namespace bg {
namespace {

constexpr quint32 withoutFlips = 0x0FFFFFFF;
constexpr qint64 mostCells = 8000000;
constexpr qint64 largestTileset = qint64{4} * 1024 * 1024;
constexpr qsizetype mostTilesets = 200;

double number(const QJsonValue& value)
{
    const double read = value.isString() ? value.toString().toDouble() : value.toDouble();
    return qIsFinite(read) ? std::clamp(read, -1e12, 1e12) : 0;
}

qint64 whole(const QJsonValue& value)
{
    return static_cast<qint64>(number(value));
}

QPointF pointOf(const QJsonObject& object, const QString& x = "x", const QString& y = "y")
{
    return {number(object[x]), number(object[y])};
}

bool isHidden(const QJsonObject& object)
{
    return object["visible"] == false || object["visible"] == "0";
}

QString classOf(const QJsonObject& object)
{
    return object["type"].toString().isEmpty() ? object["class"].toString() : object["type"].toString();
}

// The values of custom properties, which often name a tile's terrain.
QString propertyWords(const QJsonValue& value)
{
    QString words = value.toString();
    for (const auto& item : value.toArray())
        words += u' ' + propertyWords(item);
    const QJsonObject object = value.toObject();
    if (object.contains("name"))
        return propertyWords(object["value"]) + u' ' + propertyWords(object["properties"]);
    for (const auto& item : object)
        words += u' ' + propertyWords(item);
    return words;
}

std::vector<quint32> cellsOf(const QJsonValue& data, const QJsonObject& layer, qint64 count)
{
    std::vector<quint32> cells;
    if (data.isArray()) {
        for (const auto& cell : data.toArray())
            cells.push_back(static_cast<quint32>(cell.toInteger()));
    } else if (layer["encoding"] == "base64") {
        QByteArray bytes = QByteArray::fromBase64(data.toString().toLatin1());
        if (!layer["compression"].toString().isEmpty())
            bytes = unpack(bytes, 4 * count);
        for (qsizetype at = 0; at + 4 <= bytes.size(); at += 4)
            cells.push_back(qFromLittleEndian<quint32>(bytes.constData() + at));
    } else {
        const QString text = data.toString();
        for (const QStringView cell : QStringView(text).trimmed().tokenize(u',', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            cells.push_back(cell.trimmed().toUInt(&isNumber));
            if (!isNumber)
                refuse(fill(Text::tr("“%1” is not a tile id."), cell.trimmed().left(20).toString()));
        }
    }
    if (std::ssize(cells) != count)
        refuse(fill(Text::tr("The layer “%1” holds %2 tiles where its size calls for %3."), layer["name"].toString(),
                    cells.size(), count));
    return cells;
}

// Before parsing, which takes many times the file's size: no layer that fits has so long a run of numbers.
void refuseLongLayers(const QString& text)
{
    qint64 run = 0;
    for (const QChar c : text) {
        if (c == u',' && ++run > qint64{longestMapSide} * longestMapSide)
            SourceMap().cover(0, 0, run, 1);
        else if (c.unicode() > u'9')
            run = 0;
    }
}

// Tiled reckons in whole pixels, and rounds each of these halves down.
SourceGrid gridOf(const QJsonObject& root)
{
    const bool isFlat = root["staggeraxis"] == "x";
    const QPointF half(std::floor(number(root["tilewidth"]) / 2), std::floor(number(root["tileheight"]) / 2));
    SourceGrid grid{isFlat, root["staggerindex"] != "even", half, 2 * half};
    double& across = isFlat ? grid.step.rx() : grid.step.ry();
    const double side = number(root["hexsidelength"]);
    across = std::floor((across - side) / 2) + side;
    return grid;
}

// From an object's own point, which is at the corner or edge that its alignment names.
QPointF middleOf(QPointF size, const QString& alignment)
{
    const auto half = [&](const char* start, const char* end) {
        return alignment.contains(start) ? 0.5 : alignment.contains(end) ? -0.5 : 0;
    };
    return {size.x() * half("left", "right"), size.y() * half("top", "bottom")};
}

// The first that says, so that "Old Road Brook" on a layer of rivers is one.
QString kindOfLine(const QStringList& words)
{
    const auto telling =
        std::ranges::find_if(words, [](const QString& each) { return soundsLikeRoad(each) || soundsLikeRiver(each); });
    return telling == words.end() ? words.join(u' ').simplified() : *telling;
}

// Empty if it cannot be read.
QJsonObject readBeside(const QDir& folder, const QString& name)
{
    const QString path = folder.filePath(name);
    if (!QFileInfo(path).isFile())
        return {};
    const auto read = attempt([&] { return readTiledDocument(readTextFile(path, largestTileset)); });
    return read ? read.value() : QJsonObject();
}

// By tile id. A template numbers its tiles for itself.
struct Tiles {
    std::map<qint64, SourceKind> named;
    std::map<qint64, QString> alignments; // from each tileset's first id on

    QString alignmentOf(qint64 tile) const
    {
        if (tile == 0)
            return "topleft";
        const auto next = alignments.upper_bound(tile);
        const QString own = next == alignments.begin() ? QString() : std::prev(next)->second;
        return own.isEmpty() || own == "unspecified" ? "bottomleft" : own;
    }
};

struct Template {
    QJsonObject object;
    Tiles tiles;
};

class TiledReader {
public:
    SourceMap read(const QJsonObject& root, const QDir& folder)
    {
        if (root["orientation"] != "hexagonal")
            refuse(Text::tr("It is not a hexagonal Tiled map. In Tiled, the map's orientation must be Hexagonal."));
        m_map.grid = gridOf(root);
        m_folder = folder;
        if (root["infinite"] != true && root["infinite"] != "1")
            m_map.cover(0, 0, whole(root["width"]), whole(root["height"]));
        if (root["tilesets"].toArray().size() > mostTilesets)
            refuse(fill(Text::tr("A map may have at most %1 tilesets."), mostTilesets));
        for (const auto& tileset : root["tilesets"].toArray())
            readTileset(tileset.toObject(), folder, m_tiles);
        readLayers(root, {});
        return std::move(m_map);
    }

private:
    void readTileset(QJsonObject tileset, const QDir& folder, Tiles& tiles)
    {
        const qint64 first = whole(tileset.value("firstgid"));
        if (const QString source = tileset.value("source").toString(); !source.isEmpty()) {
            tileset = readBeside(folder, source);
            if (tileset.isEmpty())
                m_map.skip(
                    fill(Text::tr("the tileset “%1”, which cannot be read, so its tiles go by their ids"), source));
        }
        tiles.alignments[first] = tileset.value("objectalignment").toString();
        for (const auto& entry : tileset.value("tiles").toArray()) {
            const QJsonObject tile = entry.toObject();
            const QString image = QFileInfo(tile["image"].toString()).completeBaseName();
            tiles.named[first + whole(tile["id"])] = {classOf(tile).isEmpty() ? image : classOf(tile),
                                                      {},
                                                      (image + u' ' + propertyWords(tile["properties"])).simplified()};
        }
    }

    const Template& templateAt(const QString& source)
    {
        const auto [known, isNew] = m_templates.try_emplace(source);
        if (!isNew)
            return known->second;
        if (std::ssize(m_templates) > mostTilesets)
            refuse(fill(Text::tr("A map may have at most %1 templates."), mostTilesets));
        const QJsonObject file = readBeside(m_folder, source);
        if (file.isEmpty())
            m_map.skip(fill(Text::tr("the template “%1”, which cannot be read"), source));
        // XML gives lists of one.
        known->second.object = file["object"].toObject(file["objects"][0].toObject());
        readTileset(file["tileset"].toObject(file["tilesets"][0].toObject()),
                    QFileInfo(m_folder.filePath(source)).dir(), known->second.tiles);
        return known->second;
    }

    int kindOf(quint32 id)
    {
        const auto [kind, isNew] = m_kinds.try_emplace(id);
        if (isNew) {
            SourceKind named = m_tiles.named[id];
            named.id = QString::number(id);
            kind->second = m_map.addKind(named);
        }
        return kind->second;
    }

    void readLayers(const QJsonObject& group, QPointF groupOffset)
    {
        for (const auto& entry : group["layers"].toArray()) {
            const QJsonObject layer = entry.toObject();
            const QPointF offset = groupOffset + pointOf(layer, "offsetx", "offsety");
            if (isHidden(layer) || layer["type"] == "imagelayer") {
                m_map.skip(fill(Text::tr("the hidden or image layer “%1”"), layer["name"].toString()));
                continue;
            }
            readLayers(layer, offset);
            if (layer.contains("data") && !layer.contains("chunks"))
                readBlock(layer, layer, 0, 0);
            for (const auto& chunk : layer["chunks"].toArray())
                readBlock(chunk.toObject(), layer, whole(chunk.toObject().value("x")),
                          whole(chunk.toObject().value("y")));
            for (const auto& object : layer["objects"].toArray())
                readObject(object.toObject(), layer["name"].toString(), offset);
        }
    }

    void readBlock(const QJsonObject& block, const QJsonObject& layer, qint64 x, qint64 y)
    {
        const qint64 width = whole(block["width"]);
        const qint64 height = whole(block["height"]);
        SourceMap().cover(x, y, width, height);
        m_cells += width * height;
        if (m_cells > mostCells)
            refuse(fill(Text::tr("A map may have at most %1 cells in all its layers."), mostCells));
        const std::vector<quint32> cells = cellsOf(block["data"], layer, width * height);
        for (qint64 i = 0; i < width * height; ++i) {
            if (const quint32 id = cells[i] & withoutFlips; id != 0)
                m_map.addTile(x + i % width, y + i / width, kindOf(id));
        }
    }

    void readObject(QJsonObject object, const QString& layer, QPointF offset)
    {
        const Tiles* tiles = &m_tiles;
        if (object.contains("template")) {
            const Template& model = templateAt(object.value("template").toString());
            tiles = object.contains("gid") ? tiles : &model.tiles;
            for (auto field = model.object.begin(); field != model.object.end(); ++field) {
                if (!object.contains(field.key()))
                    object.insert(field.key(), *field);
            }
        }
        addObject(object, *tiles, layer, offset + pointOf(object));
    }

    void addObject(const QJsonObject& object, const Tiles& tiles, const QString& layer, QPointF origin)
    {
        const double angle = qDegreesToRadians(number(object["rotation"]));
        const auto pixelOf = [&](QPointF within) {
            return origin + within * std::cos(angle) + QPointF(-within.y(), within.x()) * std::sin(angle);
        };
        const QString name = object["text"]["text"].toString(object["name"].toString());
        if (object.contains("polyline") && !isHidden(object)) {
            std::vector<QPointF> pixels;
            for (const auto& point : object["polyline"].toArray())
                pixels.push_back(pixelOf(pointOf(point.toObject())));
            m_map.addLine(pixels, kindOfLine({classOf(object), layer, name}));
            return;
        }
        const qint64 tile = whole(object["gid"]) & withoutFlips;
        const QPointF spot =
            m_map.grid.spotOf(pixelOf(middleOf(pointOf(object, "width", "height"), tiles.alignmentOf(tile))));
        QString type =
            classOf(object).isEmpty() && tiles.named.contains(tile) ? tiles.named.at(tile).name : classOf(object);
        if (type.isEmpty() && !name.isEmpty() && !object.contains("text") && guessSettlement(layer))
            type = layer;
        if (name.isEmpty() && type.isEmpty())
            m_map.skip(Text::tr("objects without a name"));
        else
            m_map.addPlace({m_map.grid.hexNearest(spot), name, type, isHidden(object), spot});
    }

    SourceMap m_map;
    QDir m_folder;
    Tiles m_tiles;
    std::map<QString, Template> m_templates;
    std::map<quint32, int> m_kinds;
    qint64 m_cells = 0;
};

} // namespace

SourceMap readTiled(const QString& text, const QString& path)
{
    refuseLongLayers(text);
    return TiledReader().read(readTiledDocument(text), QFileInfo(path).dir());
}

} // namespace bg
