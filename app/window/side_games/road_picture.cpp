#include "window/side_games/road_picture.h"

#include "map_view/map_style.h"
#include "sheets/field_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace bg {
namespace {

using pursuit::roadInches;
using pursuit::unitInches;
using pursuit::vergeInches;

constexpr double counterHeight = 32;
constexpr double rulerHeight = 16;

} // namespace

RoadPicture::RoadPicture(const pursuit::Pursuit& game, Moved moved) : m_game(game), m_moved(std::move(moved))
{
    setObjectName("road");
    setAccessibleName(Text::tr("The road"));
    setToolTip(
        Text::tr("Each counter shows a unit's card and its figures. Drag it to where the unit is on your table."));
    setFixedHeight(static_cast<int>(counterHeight * (2 * vergeInches + unitInches) / unitInches + rulerHeight));
}

QTransform RoadPicture::roadTransform() const
{
    return QTransform::fromTranslate(0, (height() - rulerHeight) / 2)
        .scale(static_cast<double>(width()) / roadInches, counterHeight / unitInches);
}

QRectF RoadPicture::counterOf(int unit) const
{
    const pursuit::RoadPlace& place = m_game.state().places.at(unit);
    const QRectF inches(QPointF(place.along, place.aside) - QPointF(unitInches, unitInches) / 2,
                        QSizeF(unitInches, unitInches));
    return roadTransform().mapRect(inches).adjusted(1, 1, -1, -1).translated(m_held == unit ? m_dragged : QPointF());
}

void RoadPicture::paintRoad(QPainter& painter) const
{
    painter.fillRect(rect(), QColor(0xdd, 0xe2, 0xbf));
    const QRectF road = roadTransform().mapRect(QRectF(0, -0.75 * unitInches, roadInches, 1.5 * unitInches));
    painter.fillRect(road, QColor(0xdc, 0xc3, 0x9b));
    painter.setPen(style::road);
    painter.drawLines({QLineF(road.topLeft(), road.topRight()), QLineF(road.bottomLeft(), road.bottomRight())});
    painter.setFont(style::sans(13));
    for (int inches = 12; inches < roadInches; inches += 12) {
        const double x = roadTransform().map(QPointF(inches, 0)).x();
        painter.setPen(style::translucent(style::faintInk, 0.25));
        painter.drawLine(QLineF(x, 0, x, height() - rulerHeight));
        painter.setPen(style::ink);
        painter.drawText(QRectF(x - 30, height() - rulerHeight, 60, rulerHeight), Qt::AlignCenter, inchesText(inches));
    }
    painter.setFont(style::bold(style::sans(15)));
    painter.drawText(QRectF(0, road.top() - 22, width() - 6, 20), Qt::AlignRight, Text::tr("Safety →"));
}

// The pursuers have the attacker's colour.
void RoadPicture::paintCounter(QPainter& painter, int unit) const
{
    const pursuit::PursuitState& state = m_game.state();
    const pursuit::PursuitUnit& own = state.units.at(unit);
    const QRectF area = counterOf(unit);
    const QColor colour = roleColour(own.isPursuer ? Role::Attacker : Role::Defender);
    painter.setPen(state.active == unit ? QPen(style::gold, 4) : QPen(own.failures > 0 ? colour : Qt::white, 1.5));
    painter.setBrush(own.isRouting() ? QColor(Qt::white) : own.failures > 0 ? colour.lighter(150) : colour);
    painter.drawRoundedRect(area, 4, 4);
    painter.setPen(own.isRouting() ? colour : Qt::white);
    painter.setFont(style::bold(style::sans(14)));
    painter.drawText(area.adjusted(-4, -1, 4, 0), Qt::AlignHCenter | Qt::AlignTop, pursuit::cardText(own.card));
    painter.setFont(style::sans(12));
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, QString::number(m_game.countFigures(unit)));
    if (m_game.hasLeader(unit))
        paintLeadersStar(painter, area.topRight(), 8);
    if (m_game.woundedHorses(unit) > 0) {
        painter.setPen(Qt::white);
        painter.setBrush(style::alarm);
        painter.drawEllipse(area.bottomRight() - QPointF(3, 3), 4.5, 4.5);
    }
}

void RoadPicture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRoad(painter);
    for (int unit = 0; unit < countOf(m_game.state().units); ++unit) {
        if (isInPlay(m_game.state(), unit))
            paintCounter(painter, unit);
    }
}

void RoadPicture::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
    m_dragged = {};
    for (int unit = 0; unit < countOf(m_game.state().units); ++unit) {
        if (isInPlay(m_game.state(), unit) && counterOf(unit).contains(m_grip))
            m_held = unit;
    }
}

void RoadPicture::mouseMoveEvent(QMouseEvent* event)
{
    m_dragged = event->position() - m_grip;
    update();
}

void RoadPicture::mouseReleaseEvent(QMouseEvent*)
{
    if (!m_held)
        return;
    const QPoint place = roadTransform().inverted().map(counterOf(*m_held).center()).toPoint();
    const int unit = std::exchange(m_held, {}).value();
    if (m_dragged.manhattanLength() >= QApplication::startDragDistance())
        m_moved(unit, {std::clamp(place.x(), 0, roadInches), std::clamp(place.y(), -vergeInches, vergeInches)});
    update();
}

} // namespace bg
