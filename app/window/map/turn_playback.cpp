#include "window/map/turn_playback.h"

#include "map_view/map_style.h"
#include "map_view/mark_painter.h"

namespace bg {

TurnPlayback::TurnPlayback(TurnMoves turn) : m_turn(std::move(turn))
{
    setDuration(m_turn.moves.empty() ? 0 : 4000);
    // They stand a moment first, for the eye to find them.
    setKeyValues({{0, 0.0}, {0.15, 0.0}, {1, 1.0}});
}

void TurnPlayback::paintMovers(QPainter& painter, const MapGeometry& geometry) const
{
    const double side = std::clamp(geometry.radius() * 1.15, 12.0, 50.0);
    // A ring where each began.
    painter.setBrush(style::paper);
    for (const auto& [mark, way] : m_turn.moves) {
        painter.setPen(QPen(mark.colour, side / 7));
        painter.drawEllipse(geometry.centre(way.front()), side / 4, side / 4);
    }
    if (state() != Running)
        return;
    std::vector<QPointF> places;
    for (const auto& [mark, way] : m_turn.moves) {
        const double steps = currentValue().toDouble() * static_cast<double>(way.size() - 1);
        const size_t done = std::min(static_cast<size_t>(steps), way.size() - 2);
        QPolygonF trail;
        for (const Hex hex : std::span(way).first(done + 1))
            trail << geometry.centre(hex);
        trail << QLineF(trail.back(), geometry.centre(way[done + 1])).pointAt(steps - static_cast<double>(done));
        painter.setPen(style::roundPen(style::translucent(mark.colour, 0.75), side / 6));
        painter.drawPolyline(trail);
        places.push_back(trail.back());
    }
    for (size_t i = 0; i < places.size(); ++i)
        paintMark(painter, m_turn.moves[i].mark, {places[i] - QPointF(side, side) / 2, QSizeF(side, side)});
}

} // namespace bg
