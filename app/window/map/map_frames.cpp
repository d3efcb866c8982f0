#include "window/map/map_frames.h"

#include "map_view/map_style.h"
#include "referee/failure.h"

#include <QtConcurrentRun>

namespace bg {

MapFrames::MapFrames(QWidget& widget) : m_widget(widget)
{
    // Always the same thread, which keeps its fonts.
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { takeSharpFrame(); });
}

MapFrames::~MapFrames()
{
    m_thread.waitForDone();
}

MapFrames::Frame MapFrames::render(const MapGeometry& geometry, const MapScreen::View& view)
{
    const auto paintScene = [&](ScenePainter& painter) {
        painter.paint(m_scene, layOut(m_scene, geometry, QRectF({}, view.size), view.pen));
    };
    return {m_screen.frame(m_scene.world, geometry, view, paintScene), geometry, view};
}

void MapFrames::takeSharpFrame()
{
    if (!m_watcher.isFinished() || !std::exchange(m_isSharpening, false))
        return;
    // If it failed, the next painting tries on this thread, where a failure is told.
    if (std::optional<Frame> sharp = std::exchange(m_sharp, std::nullopt); m_shown)
        m_shown = std::move(sharp);
    m_widget.update();
}

bool MapFrames::isSharpAt(const MapGeometry& geometry) const
{
    return m_shown && m_shown->geometry.radius() == geometry.radius()
           && m_shown->geometry.origin() == geometry.origin();
}

void MapFrames::paint(QPainter& painter, const MapScene& scene, const MapGeometry& geometry,
                      const MapScreen::View& view)
{
    if (!m_shown || m_shown->view != view) {
        m_watcher.waitForFinished();
        m_isSharpening = false;
        m_sharp.reset();
        m_shown.reset();
        m_scene = scene;
        m_shown = render(geometry, view);
    }
    const double scale = geometry.radius() / m_shown->geometry.radius();
    const QRectF place(geometry.origin() - m_shown->geometry.origin() * scale, QSizeF(view.size) * scale);
    for (const QRect& bare : QRegion(QRect({}, view.size)) - (place - QMarginsF(1, 1, 1, 1)).toRect())
        painter.fillRect(bare, style::paper);
    painter.drawImage(place, m_shown->image);
    if (!isSharpAt(geometry) && !std::exchange(m_isSharpening, true))
        m_watcher.setFuture(
            QtConcurrent::run(&m_thread, [=, this] { (void)failureOf([&] { m_sharp = render(geometry, view); }); }));
}

} // namespace bg
