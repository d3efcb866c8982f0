#include "window/side_games/table_board.h"

#include "window/markup.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

// What the mouse and the keys do.
namespace bg {
namespace {

constexpr int turnStepDegrees = 15;
constexpr float arrowStepMm = 10;

} // namespace

TableBoard::TableBoard(const TableGame& game) : m_game(game), m_top(game.top())
{
    setObjectName("board");
    setAccessibleName(Text::tr("Battlefield"));
    setAccessibleDescription(Text::tr("Space picks the next piece, the arrows move it, and R turns it."));
    setMinimumSize(420, 420);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
}

Vec TableBoard::onTable(QPointF point) const
{
    return vecOf(tableTransform().inverted().map(point).toPoint());
}

// One in play comes before one that was destroyed there.
const Marker* TableBoard::markerAt(QPointF point) const
{
    const Marker* found = nullptr;
    const auto rank = [&](const Marker& each) {
        return std::pair(each.isDestroyed(), (each.at() - onTable(point)).length());
    };
    for (const Marker& each : m_top.markers) {
        if (each.isOnTable && rank(each).second <= enlargement() * standFrontMm * 0.55
            && (!found || rank(each) < rank(*found)))
            found = &each;
    }
    return found;
}

bool TableBoard::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Marker* marker = markerAt(help->pos());
    QToolTip::showText(help->globalPos(), marker ? "<p>" + escaped(m_game.cardOf(*marker).join(u'\n')) : QString(),
                       this);
    return true;
}

void TableBoard::mousePressEvent(QMouseEvent* event)
{
    const Marker* marker = markerAt(event->position());
    m_held = marker ? std::optional(*marker) : std::nullopt;
    m_grip = onTable(event->position());
    m_isDragging = false;
}

// A stand that goes some way forward or aside ends up facing that way.
void TableBoard::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_held || !m_held->isInPlay())
        return;
    const Marker& start = m_top.marker(m_held->id);
    const Vec way = onTable(event->position()) - m_grip;
    m_isDragging = m_isDragging || way.length() * tableTransform().m11() >= QApplication::startDragDistance() / 2.0;
    m_top.put(*m_held, start.at() + way);
    m_held->facing = start.facing;
    if (m_top.turn > 0 && start.role == m_top.side && way.length() > 3 * arrowStepMm
        && !(way * -1).isAheadOf(start.ahead()))
        m_held->face(way);
    update();
}

void TableBoard::mouseReleaseEvent(QMouseEvent*)
{
    const std::optional<Marker> held = std::exchange(m_held, {});
    if (held && std::exchange(m_isDragging, false)) {
        clicked({});
        placed(*held);
    } else {
        clicked(held ? held->id : QString());
    }
}

void TableBoard::turn(const Marker* marker, int degrees)
{
    if (!marker || !marker->isInPlay() || m_held)
        return;
    Marker turned = *marker;
    turned.facing = ((turned.facing + degrees) % 360 + 360) % 360;
    placed(turned);
}

void TableBoard::wheelEvent(QWheelEvent* event)
{
    m_wheel -= event->angleDelta().y();
    if (const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheel = 0;
        turn(markerAt(event->position()), steps * turnStepDegrees);
    }
}

void TableBoard::selectNext(int step)
{
    QStringList ids;
    for (const Marker& each : m_top.markers) {
        if (each.isOnTable)
            ids << each.id;
    }
    if (ids.isEmpty())
        return;
    const qsizetype present = ids.indexOf(m_top.selection.piece);
    clicked({});
    clicked(ids[(std::max<qsizetype>(present, step < 0 ? 0 : -1) + step + ids.size()) % ids.size()]);
}

void TableBoard::keyPressEvent(QKeyEvent* event)
{
    static const std::map<int, Vec> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int way = event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    const Marker* selected = m_top.find(m_top.selection.piece);
    if (event->key() == Qt::Key_Space) {
        selectNext(way);
    } else if (event->key() == Qt::Key_R) {
        turn(selected ? selected : markerAt(mapFromGlobal(QCursor::pos())), way * turnStepDegrees);
    } else if (arrows.contains(event->key()) && selected && selected->isInPlay()) {
        Marker moved = *selected;
        m_top.put(moved, moved.at() + arrows.at(event->key()) * (arrowStepMm * static_cast<float>(enlargement())));
        placed(moved);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace bg
