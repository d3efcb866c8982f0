#pragma once

#include "model/player_view.h"
#include "post/packs/report.h"

namespace bg {

// The maps of a history. They share one picture of the ground, and each adds only what lies on it, at a fifth of the
// size.
class HistoryMaps {
public:
    void illustrate(Section& chapter, const PlayerView& view);

private:
    QImage m_ground;
};

} // namespace bg
