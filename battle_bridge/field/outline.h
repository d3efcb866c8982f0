#pragma once

#include "field/field.h"

// Plane geometry. QPolygon would do some of it, but belongs to Qt Gui, which the rules do not link.
namespace bg {

class DiceStream;

// One millimetre from that edge toward the middle of the board.
QPoint inwardFrom(Edge edge);

QRect boundsOf(const Outline& outline);
QPoint centreOf(const Outline& outline);
bool encloses(const Outline& outline, QPointF point);
// Touching counts.
bool overlap(const Outline& a, const Outline& b);
// Whether some of its area lies in the rectangle.
bool reaches(const Outline& outline, const QRectF& area);

Outline movedBy(Outline outline, QPoint offset);
Outline turnedBy(Outline outline, double degrees);
// Moved no further than it takes to lie on the board.
Outline keptOnBoard(const Outline& outline, BoardSize board);

// An irregular rounded shape about the origin, lying any way. A squarish one is for fields and buildings.
Outline naturalShape(DiceStream& dice, double length, double width, bool isSquarish);
// A strip of even width along the points.
Outline stripAlong(const std::vector<QPointF>& course, double width, BoardSize board);
// Such a strip dragged by `offset`: it stretches, so that an end on an edge of the board stays on that edge.
Outline draggedStrip(const Outline& strip, QPoint offset, BoardSize board);

} // namespace bg
