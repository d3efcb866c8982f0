#pragma once

#include "window/map/map_frames.h"

#include <QWidget>

namespace bg {

class Workspace;

// A window for the players to look at. Whatever the GM's own window shows, this has only what everyone knows now.
class ClubScreen : public QWidget {
public:
    ClubScreen(Workspace& workspace, QWidget* parent);

    // Over the whole of another display, if there is one.
    void open();
    const MapScene& scene() const { return m_scene; }

    std::function<void()> onClose;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void follow();
    void paintStandings(QPainter& painter, const QRectF& area, double pen) const;

    Workspace& m_workspace;
    MapScene m_scene;
    MapFrames m_frames{*this};
};

} // namespace bg
