#include "map_view/map_screen.h"

#include "map_view/bands.h"
#include "map_view/map_picture.h"
#include "map_view/map_style.h"
#include "map_view/recording.h"

#include <QPainter>

#include <cstring>

namespace bg {

// False if it is the same as before.
bool MapScreen::takeGround(const World& world)
{
    // Equal maps may number their terrains differently, and the looks go by those numbers.
    const bool isSame = m_ground.map == world.map && m_ground.map.terrainIds() == world.map.terrainIds()
                        && m_ground.ruleSet == world.ruleSet && m_ground.pictures == world.pictures
                        && m_ground.pictureFits == world.pictureFits;
    // Even if it is the same: what is shared is quick to compare next time.
    m_ground.map = world.map;
    m_ground.ruleSet = world.ruleSet;
    m_ground.pictures = world.pictures;
    m_ground.pictureFits = world.pictureFits;
    return !isSame;
}

const QImage& MapScreen::frame(const World& world, const MapGeometry& geometry, const View& view,
                               const std::function<void(ScenePainter&)>& paintScene)
{
    const bool isNewView = view != m_view;
    if (isNewView) {
        m_view = view;
        m_motifs = {};
        for (QImage* image : {&m_terrain, &m_frame, &m_spareFrame}) {
            *image = QImage(view.size * view.pixelRatio, QImage::Format_RGB32);
            image->setDevicePixelRatio(view.pixelRatio);
        }
    }
    if (m_frame.isNull())
        return m_frame;
    // Whoever holds the last frame keeps it. Two take turns, since fresh memory is slow.
    if (!m_frame.isDetached())
        std::swap(m_frame, m_spareFrame);
    QRegion missing = m_terrain.rect();
    if (takeGround(world) || isNewView || geometry.radius() != m_radius)
        m_looks.emplace(world, geometry, view.pen);
    else
        missing = scroll((geometry.origin() - m_origin) * view.pixelRatio);
    m_radius = geometry.radius();
    m_origin = geometry.origin();

    const QRectF area({}, view.size);
    std::optional<Recording> scene;
    const auto record = [&] {
        if (scene)
            return;
        ScenePainter painter(scene.emplace(area, view.pixelRatio), m_motifs, geometry, area, view.pen);
        paintScene(painter);
    };
    for (const QRect& part : missing)
        paintTerrain(geometry, part, record);
    record();
    paintInBands(m_frame, m_frame.rect(), [&](PixelCanvas& canvas) {
        canvas.copy(m_terrain);
        scene->play(canvas, canvas.area());
    });
    m_motifs.endFrame();
    return m_frame;
}

// Returns what is left to paint.
QRegion MapScreen::scroll(QPointF travel)
{
    const QPoint shift = travel.toPoint();
    if ((travel - shift).manhattanLength() > 1e-6)
        return m_terrain.rect();
    const QRect kept = m_terrain.rect() & m_terrain.rect().translated(shift);
    for (int i = 0; i < kept.height() && !shift.isNull(); ++i) {
        const int y = shift.y() > 0 ? kept.bottom() - i : kept.top() + i;
        std::memmove(m_terrain.scanLine(y) + sizeof(QRgb) * kept.left(),
                     m_terrain.scanLine(y - shift.y()) + sizeof(QRgb) * (kept.left() - shift.x()),
                     sizeof(QRgb) * kept.width());
    }
    return QRegion(m_terrain.rect()) - kept;
}

// The picture and the numbers are left to this thread, which has them decoded and has the fonts.
void MapScreen::paintTerrain(const MapGeometry& geometry, const QRect& part, const std::function<void()>& meanwhile)
{
    PixelCanvas whole(std::as_const(m_terrain), part);
    bool hasPicture = false;
    if (!m_ground.pictures.empty()) {
        whole.clear(style::paper);
        hasPicture = paintPicture(whole, m_ground, geometry, whole.area());
    }
    const auto paintBand = [&](PixelCanvas& band) {
        if (!hasPicture)
            band.clear(style::paper);
        paintGround(band, *m_looks, geometry, band.area(), hasPicture);
    };
    paintInBands(m_terrain, part, paintBand, meanwhile);
    if (hasPicture && m_view.showsHiddenTerrain) {
        // The frame is yet to be painted, and so is free.
        hasPicture = false;
        paintInBands(m_frame, part, paintBand);
        whole.draw([&](QPainter& painter) {
            painter.setOpacity(0.55);
            painter.drawImage(whole.area(), m_frame, part);
        });
    }
    paintHexNumbers(whole, geometry, whole.area(), m_view.pen);
}

} // namespace bg
