#pragma once

#include "map_view/legend.h"
#include "map_view/map_layout.h"
#include "map_view/wall_map.h"

#include <QImage>

namespace bg {

class Canvas;

constexpr int narrowestMapExport = 100;
constexpr int widestMapExport = 16000;

// The map as a sheet: title, map and legend.
class MapSheet {
public:
    // Without a width, one at which the hex numbers can be read.
    MapSheet(MapScene scene, QString subtitle, std::optional<int> width);

    QSize size() const { return m_size; }
    MapGeometry geometry() const { return MapGeometry::fitted(m_scene.world.map, m_mapArea); }
    MapLayout layout() const;
    // What lies outside `part` may be left out.
    void paint(Canvas& canvas, const QRectF& part) const;
    QImage image() const;

private:
    void paintPaper(QPainter& painter) const;

    MapScene m_scene;
    QString m_subtitle;
    int m_width;
    double m_pen;
    Legend m_legend;
    QRectF m_mapArea;
    QSize m_size;
};

// The date, and whose knowledge it is.
QString subtitleOf(const PlayerView& view);

// PNG, SVG or PDF, by the path's ending. Writes the whole file or nothing.
void exportMap(const PlayerView& view, const QString& path, std::optional<int> width = {}, const MapPaper& paper = {});

} // namespace bg
