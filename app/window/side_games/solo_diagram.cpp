#include "window/side_games/solo_diagram.h"

#include "sheets/field_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace bg {
namespace {

constexpr double markerRadius = 14;
constexpr double margin = 24;

} // namespace

SoloDiagram::SoloDiagram(const solo::Solo& solo, Moved moved) : m_solo(solo), m_moved(std::move(moved))
{
    setObjectName("diagram");
    setAccessibleName(Text::tr("The table, with the blinds"));
    setMinimumSize(300, 300);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QTransform SoloDiagram::tableTransform() const
{
    if (const Field* field = m_solo.field())
        return boardTransform(*field, rect());
    const solo::SoloState& state = m_solo.state();
    const double scale = std::min((width() - 2 * margin) / std::max(1, state.widthMm),
                                  (height() - 2 * margin) / std::max(1, state.depthMm));
    return QTransform::fromTranslate((width() - scale * state.widthMm) / 2, (height() - scale * state.depthMm) / 2)
        .scale(scale, scale);
}

std::vector<SoloDiagram::Marker> SoloDiagram::markers() const
{
    const solo::SoloState& state = m_solo.state();
    const QTransform transform = tableTransform();
    std::vector<Marker> all;
    for (int i = 0; i < countOf(state.blinds); ++i) {
        if (const solo::Blind& blind = state.blinds[i]; !blind.isLifted)
            all.push_back(
                {fill("blind-%1", i), QString::number(i + 1), transform.map(QPointF(blind.x, blind.y)), true});
    }
    for (int i = 0; i < countOf(state.units); ++i) {
        if (const solo::SoloUnit& unit = state.units[i]; unit.where == solo::Whereabouts::OnTable)
            all.push_back({fill("unit-%1", i), unit.name.section(u' ', 0, 0), transform.map(QPointF(unit.x, unit.y))});
    }
    return all;
}

void SoloDiagram::paintPlainTable(QPainter& painter) const
{
    const QTransform transform = tableTransform();
    const QRectF table = transform.mapRect(QRectF(0, 0, m_solo.state().widthMm, m_solo.state().depthMm));
    painter.fillRect(table, QColor(0xdd, 0xe2, 0xbf));
    painter.fillRect(transform.mapRect(m_solo.zone()), QColor(0xa0, 0x40, 0x30, 45));
    painter.setPen(QColor(0, 0, 0, 45));
    const double foot = 12 * mmPerInch * transform.m11();
    for (int i = 1; i * foot < table.width() - 1; ++i)
        painter.drawLine(QLineF(table.topLeft(), table.bottomLeft()).translated(i * foot, 0));
    for (int i = 1; i * foot < table.height() - 1; ++i)
        painter.drawLine(QLineF(table.topLeft(), table.topRight()).translated(0, i * foot));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawRect(table);
    painter.drawText(QRectF(0, table.top() - margin, width(), margin), Qt::AlignCenter,
                     Text::tr("The opponent's edge"));
    painter.drawText(QRectF(0, table.bottom(), width(), margin), Qt::AlignCenter,
                     Text::tr("The people's edge. Squares are one foot."));
}

void SoloDiagram::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const Field* field = m_solo.field()) {
        painter.fillRect(rect(), Qt::white);
        paintField(painter, *field, rect(), {.measure = Measure::Inches});
    } else if (m_solo.state().turn > 0) {
        paintPlainTable(painter);
    }
    QFont bold = font();
    bold.setPixelSize(15);
    bold.setBold(true);
    painter.setFont(bold);
    for (const Marker& marker : markers()) {
        const QPointF centre = m_held && m_held->piece == marker.piece ? m_held->point : marker.point;
        const double reach = marker.isBlind ? markerRadius : markerRadius + 4;
        const QRectF area(centre - QPointF(reach, markerRadius), centre + QPointF(reach, markerRadius));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(marker.isBlind ? QColor(0x30, 0x30, 0x34) : roleColour(m_solo.state().opponent));
        painter.drawRoundedRect(area, marker.isBlind ? markerRadius : 2, marker.isBlind ? markerRadius : 2);
        painter.drawText(area, Qt::AlignCenter, marker.label);
    }
}

void SoloDiagram::mousePressEvent(QMouseEvent* event)
{
    m_held.reset();
    m_isDragging = false;
    for (const Marker& marker : markers()) {
        if (QLineF(marker.point, event->position()).length() <= markerRadius + 4)
            m_held = marker;
    }
}

void SoloDiagram::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_held || (!m_isDragging && QLineF(m_held->point, event->position()).length() < markerRadius / 2))
        return;
    m_isDragging = true;
    m_held->point = event->position();
    update();
}

void SoloDiagram::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Marker> held = std::exchange(m_held, {});
    if (!held || !m_isDragging)
        return;
    const QPoint place = tableTransform().inverted().map(event->position()).toPoint();
    m_moved(held->piece,
            {std::clamp(place.x(), 0, m_solo.state().widthMm), std::clamp(place.y(), 0, m_solo.state().depthMm)});
}

} // namespace bg
