#pragma once

#include "io/maps/source_grid.h"
#include "map/hex_map.h"

#include <QRect>

#include <map>

// Another program's map, in that file's own coordinates and names. Each format's reader makes one.
namespace bg {

struct SourceKind {
    QString name;
    QString id;   // Tiled's tile id, or Worldographer's index
    QString hint; // more words to guess its terrain from
    int hexes = 0;
};

struct SourceTile {
    QPoint at;
    int kind = 0;
};

// A label, or a settlement if its type sounds like one.
struct SourcePlace {
    QPoint at;
    QString name;
    QString type;
    bool isSecret = false;
    std::optional<QPointF> spot{}; // of a label that may have been set beside what it names
};

struct SourcePath {
    std::vector<QPoint> waypoints;
    QString type;
    std::vector<SourceSide> sides{}; // of a river that runs between hexes
};

struct SourceMap {
    SourceGrid grid;
    // How its own program numbers (0, 0), if it shows numbers.
    std::optional<Numbering> numbering;
    QRect bounds;
    std::vector<SourceKind> kinds;
    std::vector<SourceTile> tiles; // the topmost last
    std::vector<SourcePlace> places;
    std::vector<SourcePath> paths;
    std::map<QString, int> skipped; // what was left out, and how often

    // These refuse as soon as the map is past a limit.
    void cover(qint64 x, qint64 y, qint64 columns = 1, qint64 rows = 1);
    int addKind(const SourceKind& kind);
    void addTile(qint64 x, qint64 y, int kind);
    void addPlace(const SourcePlace& place);
    // A line as it is drawn, in pixels.
    void addLine(const std::vector<QPointF>& pixels, const QString& type);
    // False for a piece of a path that is longer than any map, which is then left out.
    bool allowsPiece(double hexes);

    void skip(const QString& what);

    double pathLength = 0;
};

// Tells the format by the content. Refuses with the file, and the line where the format has lines.
SourceMap readSourceMap(const QByteArray& bytes, const QString& path);
SourceMap readSourceMap(const QString& path);

SourceMap readTextMapper(const QString& text);
SourceMap readWorldographer(const QString& xml);
// External tilesets are looked for from the folder of `path`.
SourceMap readTiled(const QString& text, const QString& path);

} // namespace bg
