#pragma once

#include "map_view/pixel_canvas.h"

namespace bg {

// Paints a part of an image in bands, which fit a processor's cache and are shared among the cores that are free. This
// thread does `meanwhile`, and then helps. `paint` must not throw.
void paintInBands(QImage& image, const QRect& part, const std::function<void(PixelCanvas&)>& paint,
                  const std::function<void()>& meanwhile = {});

} // namespace bg
