#pragma once

#include "games/solo/solo.h"

#include <QWidget>

namespace bg {

// The table from above, with the opponent's blinds and units as markers that can be dragged.
class SoloDiagram : public QWidget {
public:
    // `piece` is as the action "place" takes it.
    using Moved = std::function<void(const QString& piece, QPoint place)>;

    SoloDiagram(const solo::Solo& solo, Moved moved);

    QTransform tableTransform() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Marker {
        QString piece;
        QString label;
        QPointF point;
        bool isBlind = false;
    };

    std::vector<Marker> markers() const;
    void paintPlainTable(QPainter& painter) const;

    const solo::Solo& m_solo;
    Moved m_moved;
    std::optional<Marker> m_held;
    bool m_isDragging = false;
};

} // namespace bg
