#include "io/maps/source_map.h"

#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "io/maps/unpack.h"

#include <cmath>

namespace bg {
namespace {

constexpr qint64 largestFile = qint64{16} * 1024 * 1024;
constexpr qint64 largestUnpacked = qint64{40} * 1024 * 1024;
constexpr int farthest = 1000000;
constexpr size_t mostKinds = 5000;
constexpr size_t mostTiles = 2000000;
constexpr size_t mostPlaces = 20000;

SourceMap readByContent(const QByteArray& bytes, const QString& path)
{
    const bool isPacked = bytes.startsWith("\x1f\x8b");
    const QString text = decodeText(isPacked ? unpack(bytes, largestUnpacked) : bytes, Text::tr("The file"));
    const QStringView start = QStringView(text).left(8000).trimmed();
    if (start.startsWith(u'<') && start.contains(u"hexOrientation"))
        return readWorldographer(text);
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

QPoint SourceMap::hexNearest(QPointF point, QPointF first, QPointF step) const
{
    QPointF steps((point.x() - first.x()) / step.x(), (point.y() - first.y()) / step.y());
    if (!(steps.manhattanLength() < farthest))
        return {farthest, farthest};
    if (!isFlatTopped)
        steps = steps.transposed();
    const int before = static_cast<int>(std::floor(steps.x()));
    std::map<double, QPoint> byDistance;
    for (const int line : {before, before + 1}) {
        const double along = steps.y() - ((line % 2 != 0) == shiftsOdd ? 0.5 : 0);
        const double across = steps.x() - line;
        const double off = along - qRound(along);
        byDistance[0.75 * across * across + off * off] = {line, qRound(along)};
    }
    return isFlatTopped ? byDistance.begin()->second : byDistance.begin()->second.transposed();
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
