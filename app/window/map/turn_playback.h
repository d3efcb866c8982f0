#pragma once

#include "map_view/map_geometry.h"
#include "map_view/turn_moves.h"

#include <QVariantAnimation>

namespace bg {

// The counters travel, all at once. Then their ways and the battles stay in sight, until the playback is put away.
class TurnPlayback : public QVariantAnimation {
public:
    explicit TurnPlayback(TurnMoves turn);

    const MapScene& scene() const { return state() == Running ? m_turn.still : m_turn.end; }
    void paintMovers(QPainter& painter, const MapGeometry& geometry) const;

private:
    TurnMoves m_turn;
};

} // namespace bg
