#pragma once

#include "map_view/map_scene.h"

#include <QPainterPath>

class QPainter;

namespace bg {

// A side's shape, which tells it apart without colour, within a square from −1 to 1.
QPainterPath counterShape(int shape);

// The three layers of a mark of that size, around (0, 0).
void paintMarkBody(QPainter& painter, const Mark& mark, double size, bool isSelected);
void paintMarkFigure(QPainter& painter, const Mark& mark, double size);
void paintMarkBadges(QPainter& painter, const Mark& mark, double size);
QColor figureColour(const Mark& mark);

void paintMark(QPainter& painter, const Mark& mark, const QRectF& rect);

} // namespace bg
