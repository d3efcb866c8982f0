#include "window/game_night/field_board.h"

#include "field/legality.h"
#include "field/outline.h"
#include "map_view/map_style.h"
#include "window/game_night/table_tools.h"

#include <QKeyEvent>
#include <QPainter>

namespace bg {
namespace {

constexpr int turnStep = 15;

} // namespace

FieldBoard::FieldBoard(bool isEditable) : m_isEditable(isEditable)
{
    setObjectName("board");
    setAccessibleName(Text::tr("Battlefield"));
    setMinimumSize(360, 360);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(isEditable ? Qt::StrongFocus : Qt::NoFocus);
}

void FieldBoard::setField(const Field& field)
{
    m_field = field;
    select({});
}

QPoint FieldBoard::pointOf(QPoint mm) const
{
    return boardTransform(m_field, rect()).map(mm);
}

QPointF FieldBoard::onBoard(QPointF point) const
{
    return boardTransform(m_field, rect()).inverted().map(point);
}

void FieldBoard::select(std::optional<size_t> index)
{
    m_selected = index;
    m_first = index ? m_field.features[*index].outline : Outline();
    m_offset = {};
    m_degrees = 0;
    update();
    changed();
}

void FieldBoard::selectNext()
{
    if (!m_field.features.empty())
        select((m_selected ? *m_selected + 1 : 0) % m_field.features.size());
}

void FieldBoard::put(QPoint offset)
{
    if (!m_selected)
        return;
    Feature& feature = m_field.features[*m_selected];
    if (feature.isFixed()) {
        m_offset = offset;
        feature.outline = draggedStrip(m_first, offset, m_field.board());
    } else {
        const Outline turned = turnedBy(m_first, m_degrees);
        feature.outline = keptOnBoard(movedBy(turned, offset), m_field.board());
        m_offset = feature.outline.front() - turned.front();
    }
    update();
    changed();
}

void FieldBoard::add(const Feature& feature)
{
    m_field.features.push_back(feature);
    select(m_field.features.size() - 1);
}

void FieldBoard::turnSelected(int degrees)
{
    m_degrees = (m_degrees + degrees) % 360;
    put(m_offset);
}

void FieldBoard::removeSelected()
{
    if (hasSelection())
        m_field.features.erase(m_field.features.begin() + static_cast<int>(*m_selected));
    select({});
}

void FieldBoard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), style::paper);
    if (m_field.sizeMm > 0)
        paintField(painter, m_field, rect(),
                   {.measure = preferredMeasure(),
                    .showsQuarters = m_isEditable && m_field.procedure == Procedure::Quarters,
                    .misplaced = legalityOf(m_field).misplaced,
                    .selected = m_selected});
}

void FieldBoard::mousePressEvent(QMouseEvent* event)
{
    m_grip = onBoard(event->position());
    std::optional<size_t> found;
    for (size_t i = 0; m_isEditable && i < m_field.features.size(); ++i) {
        if (encloses(m_field.features[i].outline, m_grip))
            found = i;
    }
    if (found != m_selected)
        select(found);
    m_grip -= m_offset;
}

void FieldBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        put((onBoard(event->position()) - m_grip).toPoint());
}

void FieldBoard::wheelEvent(QWheelEvent* event)
{
    turnSelected(-event->angleDelta().y() * turnStep / QWheelEvent::DefaultDeltasPerStep);
}

void FieldBoard::keyPressEvent(QKeyEvent* event)
{
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    static const std::map<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (arrows.contains(event->key()))
        put(m_offset + arrows.at(event->key()) * (isShifted ? 1 : 10));
    else if (event->key() == Qt::Key_R)
        turnSelected(isShifted ? -turnStep : turnStep);
    else if (event->key() == Qt::Key_Space)
        selectNext();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        removeSelected();
    else
        QWidget::keyPressEvent(event);
}

} // namespace bg
