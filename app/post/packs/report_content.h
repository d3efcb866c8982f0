#pragma once

#include "model/player_view.h"
#include "post/packs/report.h"

// What each document says. A null picture leaves the map out.
namespace bg {

Report playerReport(const PlayerView& view, const QImage& map, int revision);
// From the public view.
Report newsReport(const PlayerView& view, const QImage& map, int revision);
// From the campaign's own rules, as a view has them: without the secret ones.
Report guideReport(const PlayerView& view);

// One turn of a history, without its map: the view's events of that turn.
Section chapterOf(const PlayerView& atStart);
Section standingsSection(const World& world);

} // namespace bg
