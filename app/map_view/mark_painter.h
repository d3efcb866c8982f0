#pragma once

#include "map_view/map_scene.h"

#include <QPainterPath>

class QPainter;

namespace bg {

// A side's shape, which tells it apart without colour, within a square from −1 to 1.
QPainterPath counterShape(int shape);

void paintMark(QPainter& painter, const Mark& mark, const QRectF& rect, bool isSelected = false);

} // namespace bg
