#pragma once

#include "map_view/map_geometry.h"
#include "map_view/map_scene.h"

#include <QFont>

namespace bg {

struct PlacedMark {
    Mark mark;
    QRectF rect;
};

struct PlacedLabel {
    QString text;
    QRectF rect;
    QFont font;
    QColor colour;
};

// Where everything goes at one zoom: stacks fan out, and a label that would collide is moved or left out.
struct MapLayout {
    std::vector<PlacedMark> marks; // from the bottom up
    std::vector<PlacedLabel> labels;

    const Mark* markAt(QPointF point) const;
};

// Lays out what is in or near `area`. `pen` is the width of a fine line, to which the least sizes are in proportion.
MapLayout layOut(const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen);

} // namespace bg
