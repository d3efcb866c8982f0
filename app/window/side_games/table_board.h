#pragma once

#include "games/table/table_game.h"

#include <QPixmap>
#include <QWidget>

namespace bg {

// The table from above, with markers that are dragged and turned by mouse or keys.
class TableBoard : public QWidget {
public:
    explicit TableBoard(const TableGame& game);

    // With an empty id for the bare ground.
    std::function<void(const QString&)> clicked;
    // Where the marker should now be.
    std::function<void(const Marker&)> placed;
    // Markers that the question in hand is about.
    QStringList proposed;

    // From millimetres on the table to the widget.
    QTransform tableTransform() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    // Markers are drawn larger than life on a large table.
    double enlargement() const { return m_top.spacing() / (standFrontMm + 6); }
    Vec onTable(QPointF point) const;
    const Marker* markerAt(QPointF point) const;
    void turn(const Marker* marker, int degrees);
    void selectNext(int step);

    void paintGround(QPainter& painter);
    void paintBareTable(QPainter& painter) const;
    void paintReach(QPainter& painter, const Marker& stand) const;
    void paintMarker(QPainter& painter, const Marker& marker) const;
    void paintLines(QPainter& painter) const;
    void paintDrag(QPainter& painter, const Marker& held) const;

    const TableGame& m_game;
    const Tabletop& m_top;
    std::optional<Marker> m_held;
    Vec m_grip;
    bool m_isDragging = false;
    int m_wheel = 0; // what a touchpad has given toward the next step
    QPixmap m_field;
    Measure m_fieldsMeasure = Measure::Centimetres;
};

} // namespace bg
