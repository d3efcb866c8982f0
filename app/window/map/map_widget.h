#pragma once

#include "window/editor/stroke.h"
#include "window/map/map_frames.h"
#include "window/map/turn_playback.h"

#include <QWidget>

namespace bg {

class Workspace;

// The map on the screen. Click selects; right click, or dragging a counter, orders; dragging the ground pans.
class MapWidget : public QWidget {
    Q_OBJECT

public:
    explicit MapWidget(Workspace& workspace);

    const MapGeometry& mapGeometry() const { return m_geometry; }
    const MapLayout& mapLayout();
    void zoomBy(double factor);
    void zoomToFit();
    bool isSharp() const { return m_frames.isSharpAt(m_geometry); }
    // In place of the workspace's scene, until a click, Escape, or any change.
    void play(TurnMoves turn);
    void endPlayback();
    const TurnPlayback* playback() const { return m_playback.get(); }
    // Over the GM's own picture.
    void setShowsHiddenTerrain(bool shows);
    // With a tool, the left and right buttons make strokes, and the middle one pans.
    void setTool(const std::optional<MapTool>& tool);

signals:
    void hovered(const QString& text);
    void battleActivated(int id);
    void playbackEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QPointF startOrigin;
        std::optional<Piece> piece; // none: panning
        bool hasMoved = false;
        RouteLine route;
    };

    void setView(double radius, QPointF origin);
    void zoomAt(QPointF anchor, double factor);
    void reveal(Hex hex);
    void selectAt(QPointF point);
    void selectNextIn(Hex hex);
    void orderTo(Hex hex, Qt::KeyboardModifiers modifiers);
    void moveCursor(int columns, int rows);
    void finishStroke();
    bool takeToolKey(const QKeyEvent& event);

    Workspace& m_workspace;
    HexMap m_map;
    MapGeometry m_geometry;
    bool m_isFitted = true;
    bool m_showsHiddenTerrain = false;
    MapFrames m_frames{*this};
    std::unique_ptr<TurnPlayback> m_playback;
    std::optional<MapLayout> m_layout;
    std::optional<Drag> m_drag;
    std::optional<Hex> m_cursor;
    std::optional<MapTool> m_tool;
    std::optional<Stroke> m_stroke;
    QPointF m_strokeEnd;
};

} // namespace bg
