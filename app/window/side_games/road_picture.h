#pragma once

#include "games/pursuit/pursuit.h"

#include <QWidget>

namespace bg {

// The pursuit's road from above, with a counter for each unit that can be dragged.
class RoadPicture : public QWidget {
public:
    using Moved = std::function<void(int unit, pursuit::RoadPlace place)>;

    RoadPicture(const pursuit::Pursuit& game, Moved moved);

    QRectF counterOf(int unit) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    // From inches along and across the road to the widget.
    QTransform roadTransform() const;
    void paintRoad(QPainter& painter) const;
    void paintCounter(QPainter& painter, int unit) const;

    const pursuit::Pursuit& m_game;
    Moved m_moved;
    std::optional<int> m_held;
    QPointF m_grip;
    QPointF m_dragged;
};

} // namespace bg
