#pragma once

#include "map_view/map_screen.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace bg {

// The picture that a map's widget shows. A new scene is painted at once. For a pan or a zoom the last frame is moved
// or scaled, while another thread paints the sharp one.
class MapFrames {
public:
    // It asks that widget to repaint when a sharp frame is ready.
    explicit MapFrames(QWidget& widget);
    ~MapFrames();
    MapFrames(const MapFrames&) = delete;
    MapFrames& operator=(const MapFrames&) = delete;

    // Nothing of the scene before is shown again.
    void forgetScene() { m_shown.reset(); }
    void paint(QPainter& painter, const MapScene& scene, const MapGeometry& geometry, const MapScreen::View& view);
    bool isSharpAt(const MapGeometry& geometry) const;

private:
    struct Frame {
        QImage image;
        MapGeometry geometry;
        MapScreen::View view;
    };

    Frame render(const MapGeometry& geometry, const MapScreen::View& view);
    void takeSharpFrame();

    QWidget& m_widget;
    std::optional<Frame> m_shown;
    bool m_isSharpening = false;
    // Meanwhile these three are the other thread's.
    MapScene m_scene;
    MapScreen m_screen;
    std::optional<Frame> m_sharp;
    QThreadPool m_thread;
    QFutureWatcher<void> m_watcher;
};

} // namespace bg
