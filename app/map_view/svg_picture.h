#pragma once

#include "map_view/motif.h"

#include <QSize>

namespace bg {

// What `drawing` paints, as an SVG file in which text stays text. It knows plain colours, dashes and pictures, but no
// gradients and no clipping.
QByteArray svgPicture(const QString& title, QSize size, const Drawing& drawing);

} // namespace bg
