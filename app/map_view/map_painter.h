#pragma once

#include "map_view/scene_motifs.h"

// The one painter, for the screen, PNG, SVG and PDF. `pen` is the width of a fine line.
namespace bg {

// Paints what lies on the terrain, as far as it shows in `area`.
class ScenePainter {
public:
    ScenePainter(SceneCanvas& canvas, SceneMotifs& motifs, const MapGeometry& geometry, const QRectF& area, double pen);

    // Shades, routes, counters and labels.
    void paint(const MapScene& scene, const MapLayout& layout);
    // Solid as far as this turn goes and dotted beyond, with a numbered mark where each turn ends.
    void paintRoute(const RouteLine& line);

private:
    bool isNear(QPointF point) const;
    void paintShade(const Shade& shade);
    void paintStretch(SceneCanvas::Points points, const QColor& colour, double width, bool isDotted);
    void paintRetreat(const Trail& trail);

    SceneCanvas& m_canvas;
    SceneMotifs& m_motifs;
    const MapGeometry& m_geometry;
    double m_pen;
    double m_routeWidth;
    QRectF m_near; // nothing around a point outside this reaches the area
};

// Terrain and scene together, as pixels.
void paintMap(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen);

} // namespace bg
