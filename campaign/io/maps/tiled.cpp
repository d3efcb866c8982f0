#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "io/maps/source_map.h"
#include "io/maps/tiled_document.h"
#include "io/maps/unpack.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QtEndian>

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

class TiledReader {
public:
    SourceMap read(const QJsonObject& root, const QDir& folder)
    {
        if (root["orientation"] != "hexagonal")
            refuse(Text::tr("It is not a hexagonal Tiled map. In Tiled, the map's orientation must be Hexagonal."));
        m_map.isFlatTopped = root["staggeraxis"] == "x";
        m_map.shiftsOdd = root["staggerindex"] != "even";
        if (root["infinite"] != true && root["infinite"] != "1")
            m_map.cover(0, 0, whole(root["width"]), whole(root["height"]));
        m_tileSize = m_step = pointOf(root, "tilewidth", "tileheight");
        double& across = m_map.isFlatTopped ? m_step.rx() : m_step.ry();
        across = (across + number(root["hexsidelength"])) / 2;
        if (root["tilesets"].toArray().size() > mostTilesets)
            refuse(fill(Text::tr("A map may have at most %1 tilesets."), mostTilesets));
        for (const auto& tileset : root["tilesets"].toArray())
            readTileset(tileset.toObject(), folder);
        readLayers(root, {});
        return std::move(m_map);
    }

private:
    void readTileset(QJsonObject tileset, const QDir& folder)
    {
        const qint64 first = whole(tileset.value("firstgid"));
        if (const QString source = tileset.value("source").toString(); !source.isEmpty()) {
            const QString path = folder.filePath(source);
            const auto external = attempt([&] {
                if (!QFileInfo(path).isFile())
                    refuse({});
                return readTiledDocument(readTextFile(path, largestTileset));
            });
            if (!external) {
                m_map.skip(
                    fill(Text::tr("the tileset “%1”, which cannot be read, so its tiles go by their ids"), source));
                return;
            }
            tileset = external.value();
        }
        for (const auto& entry : tileset.value("tiles").toArray()) {
            const QJsonObject tile = entry.toObject();
            const QString image = QFileInfo(tile["image"].toString()).completeBaseName();
            m_named[first + whole(tile["id"])] = {classOf(tile).isEmpty() ? image : classOf(tile),
                                                  {},
                                                  (image + u' ' + propertyWords(tile["properties"])).simplified()};
        }
    }

    int kindOf(quint32 id)
    {
        const auto [kind, isNew] = m_kinds.try_emplace(id);
        if (isNew) {
            SourceKind named = m_named[id];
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

    void readObject(const QJsonObject& object, const QString& layer, QPointF offset)
    {
        const auto hexAt = [&](QPointF within) {
            return m_map.hexNearest(offset + pointOf(object) + within, m_tileSize / 2, m_step);
        };
        const QString name = object["text"]["text"].toString(object["name"].toString());
        if (object.contains("polyline") && !isHidden(object)) {
            SourcePath path{{}, QStringList{classOf(object), name, layer}.join(u' ').simplified()};
            for (const auto& point : object["polyline"].toArray())
                path.waypoints.push_back(hexAt(pointOf(point.toObject())));
            m_map.paths.push_back(path);
            return;
        }
        // A tile object stands on its point, and any other hangs from it.
        const qint64 tile = whole(object["gid"]) & withoutFlips;
        const QPointF size = pointOf(object, "width", "height");
        m_map.addPlace({hexAt({size.x() / 2, size.y() / (tile != 0 ? -2 : 2)}), name,
                        classOf(object).isEmpty() ? m_named[tile].name : classOf(object), isHidden(object)});
        if (name.isEmpty() && m_map.places.back().type.isEmpty()) {
            m_map.places.pop_back();
            m_map.skip(Text::tr("objects without a name"));
        }
    }

    SourceMap m_map;
    QPointF m_tileSize;
    QPointF m_step;
    std::map<qint64, SourceKind> m_named;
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
