#pragma once

#include "map_view/map_painter.h"
#include "map_view/terrain_painter.h"

namespace bg {

// A window's frames. The terrain is kept, and scrolled if the map has only moved by whole pixels. It holds its own copy
// of all that the terrain is painted from, so it sees any change for itself and needs no telling.
class MapScreen {
public:
    struct View {
        QSize size;
        double pixelRatio = 1;
        bool showsHiddenTerrain = false; // through the GM's picture
        double pen = 1;                  // more for a screen that is read from afar

        bool operator==(const View&) const = default;
    };

    // The geometry must be of the world's map.
    const QImage& frame(const World& world, const MapGeometry& geometry, const View& view,
                        const std::function<void(ScenePainter&)>& paintScene);

private:
    bool takeGround(const World& world);
    QRegion scroll(QPointF travel);
    void paintTerrain(const MapGeometry& geometry, const QRect& part, const std::function<void()>& meanwhile);

    World m_ground;
    View m_view;
    double m_radius = 0;
    QPointF m_origin;
    std::optional<TerrainLooks> m_looks;
    SceneMotifs m_motifs;
    QImage m_terrain;
    QImage m_frame;
    QImage m_spareFrame;
};

} // namespace bg
