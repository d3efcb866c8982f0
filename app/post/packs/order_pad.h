#pragma once

#include "map_view/map_export.h"

namespace bg {

// The HTML of the order pad, over `picture`, which `sheet` drew from the same view.
QString orderPadHtml(const PlayerView& view, const MapSheet& sheet, const QImage& picture);

} // namespace bg
