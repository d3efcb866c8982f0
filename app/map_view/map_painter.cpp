#include "map_view/map_painter.h"

#include "map_view/map_style.h"
#include "map_view/pixel_canvas.h"
#include "map_view/terrain_painter.h"

#include <QPainter>

#include <algorithm>

namespace bg {
namespace {

using style::translucent;

// Curves through the middles between the points, which round off each corner.
std::vector<QPointF> smoothed(SceneCanvas::Points points)
{
    std::vector<QPointF> curves{points.front()};
    curves.reserve(3 * points.size() + 4);
    const auto curveTo = [&](QPointF corner, QPointF end) {
        curves.insert(curves.end(), {(curves.back() + 2 * corner) / 3, (end + 2 * corner) / 3, end});
    };
    const auto lineTo = [&](QPointF end) { curveTo((curves.back() + end) / 2, end); };
    lineTo((points[0] + points[1]) / 2);
    for (size_t i = 1; i + 1 < points.size(); ++i)
        curveTo(points[i], (points[i] + points[i + 1]) / 2);
    lineTo(points.back());
    return curves;
}

} // namespace

ScenePainter::ScenePainter(SceneCanvas& canvas, SceneMotifs& motifs, const MapGeometry& geometry, const QRectF& area,
                           double pen)
    : m_canvas(canvas), m_motifs(motifs), m_geometry(geometry), m_pen(pen),
      m_routeWidth(std::clamp(geometry.radius() * 0.13, 2.4 * pen, 6 * pen)),
      m_near(area + QMarginsF(1, 1, 1, 1) * (geometry.radius() + 4 * m_routeWidth))
{
}

bool ScenePainter::isNear(QPointF point) const
{
    return point.x() > m_near.left() && point.x() < m_near.right() && point.y() > m_near.top()
           && point.y() < m_near.bottom();
}

void ScenePainter::paintShade(const Shade& shade)
{
    const QRgb colour = translucent(shade.colour, shade.opacity).rgba();
    std::vector<std::array<QPointF, 2>> rim;
    for (const Hex hex : shade.hexes) {
        if (!isNear(m_geometry.centre(hex)))
            continue;
        const auto corners = m_geometry.corners(hex);
        m_canvas.fill(corners, colour);
        for (int side = 0; side < hexSides; ++side) {
            if (!shade.hexes.contains(neighbour(hex, side)))
                rim.push_back({corners[side], corners[(side + 1) % hexSides]});
        }
    }
    const LineStyle line{shade.colour.darker(115).rgba(), 1.8 * m_pen, shade.isDashed ? 1.6 : 0, 2.4};
    for (const auto& side : rim)
        m_canvas.stroke(side, line);
}

void ScenePainter::paintStretch(SceneCanvas::Points points, const QColor& colour, double width, bool isDotted)
{
    if (points.size() < 2)
        return;
    const std::vector<QPointF> curves = smoothed(points);
    m_canvas.strokeCurves(curves, {qRgba(255, 255, 255, 204), width * 1.8});
    m_canvas.strokeCurves(curves, {colour.rgba(), width, isDotted ? 0.8 : 0, 1.8});
}

void ScenePainter::paintRetreat(const Trail& trail)
{
    const QLineF way(m_geometry.centre(trail.from), m_geometry.centre(trail.to));
    if (way.isNull())
        return;
    // It swings wide, since counters fill the straight way between two hexes.
    const QLineF normal = way.normalVector().unitVector();
    const QPointF aside = QPointF(normal.dx(), normal.dy()) * std::max(m_geometry.radius() * 0.62, 15 * m_pen)
                          * (normal.dy() > 0 ? 1 : -1);
    const QPointF bend = way.pointAt(0.6) + aside * 2;
    paintStretch(std::array{way.p1() + aside * 0.6, way.pointAt(0.2) + aside * 1.8, bend, way.p2() + aside * 1.15},
                 trail.colour, m_routeWidth, true);
    m_motifs.placeArrowhead(m_canvas, bend, way.p2() + aside * 1.05, trail.colour, m_routeWidth);
}

void ScenePainter::paintRoute(const RouteLine& line)
{
    std::vector<QPointF> points{m_geometry.centre(line.start)};
    points.reserve(line.route.size() + 1);
    size_t stepsNow = 0;
    for (const RouteStep& step : line.route) {
        points.push_back(m_geometry.centre(step.hex));
        stepsNow += step.turn == 0 ? 1 : 0;
    }
    if (line.route.empty() || std::none_of(points.begin(), points.end(), [&](QPointF at) { return isNear(at); }))
        return;
    const double width = m_routeWidth * (line.piece.kind == PieceKind::Army ? 1 : 0.75);
    paintStretch(SceneCanvas::Points(points).subspan(stepsNow), line.colour, width, true);
    paintStretch(SceneCanvas::Points(points).first(stepsNow + 1), line.colour, width, false);
    m_motifs.placeArrowhead(m_canvas, points[points.size() - 2], points.back(), line.colour, width);
    // From afar they would hide the routes and the armies.
    for (size_t i = 0; i + 1 < line.route.size() && m_geometry.radius() >= 4 * m_pen; ++i) {
        if (line.route[i].turn != line.route[i + 1].turn)
            m_motifs.placeTurnMark(m_canvas, points[i + 1], line.route[i].turn + 1, line.colour, m_routeWidth);
    }
}

void ScenePainter::paint(const MapScene& scene, const MapLayout& layout)
{
    for (const Shade& shade : scene.shades)
        paintShade(shade);
    if (scene.selectedHex) {
        QPolygonF outline = m_geometry.outline(*scene.selectedHex);
        outline << QPointF(outline.front());
        m_canvas.stroke({outline.constData(), static_cast<size_t>(outline.size())}, {style::ink.rgba(), 2 * m_pen});
    }
    for (const Trail& trail : scene.retreats)
        paintRetreat(trail);
    for (const RouteLine& line : scene.routes)
        paintRoute(line);
    for (const PlacedMark& placed : layout.marks)
        m_motifs.placeMark(m_canvas, placed, placed.mark.piece && placed.mark.piece == scene.selected);
    for (const PlacedLabel& label : layout.labels)
        m_motifs.placeLabel(m_canvas, label);
}

void paintMap(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const QRectF& area, double pen)
{
    const double ratio = painter.device()->devicePixelRatioF();
    QImage image((area.size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(0);
    const MapGeometry inImage(geometry.map(), geometry.radius(), geometry.origin() - area.topLeft());
    const QRectF whole({}, area.size());
    PixelCanvas canvas(image);
    SceneMotifs motifs;
    paintTerrain(canvas, scene.world, inImage, whole, pen);
    ScenePainter(canvas, motifs, inImage, whole, pen).paint(scene, layOut(scene, inImage, whole, pen));
    painter.drawImage(area.topLeft(), image);
}

} // namespace bg
