#pragma once

#include "sheets/field_painter.h"

#include <QWidget>

namespace bg {

// A battlefield on the screen. If it is editable, its pieces are dragged and turned by mouse or keys.
class FieldBoard : public QWidget {
public:
    explicit FieldBoard(bool isEditable);

    const Field& field() const { return m_field; }
    void setField(const Field& field);
    // Where a point of the board is on the widget.
    QPoint pointOf(QPoint mm) const;

    void add(const Feature& feature);
    void turnSelected(int degrees);
    void removeSelected();
    // Of a piece that can be turned or removed. A road or river comes from the map, and can only be dragged.
    bool hasSelection() const { return m_selected && !m_field.features[*m_selected].isFixed(); }

    // Called at every change, also in the middle of a drag.
    std::function<void()> changed = [] {};

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF onBoard(QPointF point) const;
    void select(std::optional<size_t> index);
    void selectNext();
    void put(QPoint offset);

    bool m_isEditable;
    Field m_field;
    std::optional<size_t> m_selected;
    // The selected piece is always worked out from its first outline, so that rounding does not wear it down.
    Outline m_first;
    QPoint m_offset;
    int m_degrees = 0;
    QPointF m_grip;
};

} // namespace bg
