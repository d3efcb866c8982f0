#include "io/maps/source_map.h"

#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "io/maps/unpack.h"
#include "io/name_guess.h"

#include <QLineF>

namespace bg {
namespace {

constexpr qint64 largestFile = qint64{16} * 1024 * 1024;
constexpr qint64 largestUnpacked = qint64{40} * 1024 * 1024;
constexpr int farthest = 1000000;
constexpr size_t mostKinds = 5000;
constexpr size_t mostTiles = 2000000;
constexpr size_t mostPlaces = 20000;
constexpr double shortestPiece = 0.05;
constexpr int mostPathHexes = 500000;

SourceMap readByContent(const QByteArray& bytes, const QString& path)
{
    const bool isPacked = bytes.startsWith("\x1f\x8b");
    const QString text = decodeText(isPacked ? unpack(bytes, largestUnpacked) : bytes, Text::tr("The file"));
    const QStringView start = QStringView(text).left(8000).trimmed();
    if (start.startsWith(u'<') && start.contains(u"hexOrientation"))
        return readWorldographer(text);
    if (start.startsWith(u'{') && text.contains(u"\"infoLayer\"") && !text.contains(u"\"orientation\""))
        refuse(
            Text::tr("It is a Hex Kit map, which cannot be imported. Export it from Hex Kit as a picture, and choose "
                     "that under File › New campaign."));
    if (start.startsWith(u'<') || start.startsWith(u'{'))
        return readTiled(text, path);
    return readTextMapper(text);
}

} // namespace

void SourceMap::cover(qint64 x, qint64 y, qint64 columns, qint64 rows)
{
    const bool isNear = x >= -farthest && x <= farthest && y >= -farthest && y <= farthest;
    const bool fits = isNear && std::max(columns, rows) <= longestMapSide;
    if (std::min(columns, rows) < 1)
        refuse(Text::tr("It gives no size for the map."));
    if (fits)
        bounds |= QRect(static_cast<int>(x), static_cast<int>(y), static_cast<int>(columns), static_cast<int>(rows));
    if (!fits || std::max(bounds.width(), bounds.height()) > longestMapSide)
        refuse(fill(Text::tr("A map may have at most %1 columns and %1 rows."), longestMapSide));
}

int SourceMap::addKind(const SourceKind& kind)
{
    if (kinds.size() >= mostKinds)
        refuse(fill(Text::tr("A map may use at most %1 kinds of tile."), mostKinds));
    kinds.push_back(kind);
    return static_cast<int>(kinds.size()) - 1;
}

void SourceMap::addTile(qint64 x, qint64 y, int kind)
{
    cover(x, y);
    if (tiles.size() >= mostTiles)
        refuse(fill(Text::tr("A map may have at most %1 tiles in all its layers."), mostTiles));
    tiles.push_back({{static_cast<int>(x), static_cast<int>(y)}, kind});
    ++kinds.at(kind).hexes;
}

void SourceMap::addPlace(const SourcePlace& place)
{
    if (places.size() >= mostPlaces)
        refuse(fill(Text::tr("A map may have at most %1 labels and features."), mostPlaces));
    places.push_back(place);
}

void SourceMap::skip(const QString& what)
{
    constexpr size_t mostListed = 50;
    ++skipped[skipped.size() < mostListed || skipped.contains(what) ? what : Text::tr("further things like these")];
}

bool SourceMap::allowsPiece(double hexes)
{
    const bool isTooLong = hexes > 2 * longestMapSide;
    if (isTooLong)
        skip(Text::tr("the part of a road or river that is off the map"));
    // Points cost time too, however near each other they are.
    pathLength += isTooLong ? 1 : std::max(hexes, shortestPiece);
    if (pathLength > mostPathHexes)
        refuse(fill(Text::tr("A map's roads and rivers may be at most %1 hexes long in all."), mostPathHexes));
    return !isTooLong;
}

void SourceMap::addLine(const std::vector<QPointF>& pixels, const QString& type)
{
    std::vector<std::vector<QPointF>> parts;
    for (const QPointF& pixel : pixels) {
        const QPointF spot = grid.spotOf(pixel);
        if (parts.empty() || !allowsPiece(QLineF(parts.back().back(), spot).length()))
            parts.emplace_back();
        parts.back().push_back(spot);
    }
    for (const std::vector<QPointF>& spots : parts) {
        SourcePath path{{}, type};
        if (!soundsLikeRoad(type) && soundsLikeRiver(type))
            path.sides = grid.sidesAlong(spots);
        if (path.sides.empty())
            path.waypoints = grid.hexesAlong(spots);
        paths.push_back(std::move(path));
    }
}

SourceMap readSourceMap(const QString& path)
{
    return readSourceMap(readBytes(path, largestFile), path);
}

SourceMap readSourceMap(const QByteArray& bytes, const QString& path)
{
    if (bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff"))
        refuse(fill(Text::tr("%1 is a picture. To play on it, choose File › New campaign in the window."), path));
    auto map = attempt([&] { return readByContent(bytes, path); });
    if (!map)
        refuse(fill("%1: %2", path, map.refusal().text()));
    if (map->tiles.empty())
        refuse(fill(Text::tr("%1 holds no hexes. Text Mapper, Worldographer and Tiled maps can be imported."), path));
    return std::move(map).value();
}

} // namespace bg
