#pragma once

#include "field/field.h"

namespace bg::solo {

// O1: places in `zone` from which blinds would do most harm: in or beside cover, on hills, wide on the flanks and well
// forward, yet spread out. `forward` is one millimetre toward the people's side.
std::vector<QPoint> proposeBlinds(int count, const QRectF& zone, QPoint forward, const std::vector<Feature>& features);

} // namespace bg::solo
