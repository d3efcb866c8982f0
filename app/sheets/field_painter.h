#pragma once

#include "field/measure.h"
#include "field/site.h"

#include <QColor>
#include <QTransform>

#include <set>

class QPainter;

namespace bg {

QColor roleColour(Role role);

struct FieldLook {
    Measure measure = Measure::Centimetres;
    bool hasOwnDeployment = false; // X5: only the edges are shown
    bool showsNames = true;
    bool showsQuarters = false;
    std::set<size_t> misplaced;
    std::optional<size_t> selected;
    std::optional<QPoint> stronghold;
    std::vector<Latecomer> latecomers;
};

// From the board's millimetres to its place in `area`: centred, and with room for the rulers.
QTransform boardTransform(const Field& field, const QRectF& area);

// Paints the field to scale, with a ruled border. Whatever goes on top of it can use boardTransform().
void paintField(QPainter& painter, const Field& field, const QRectF& area, const FieldLook& look = {});

// It marks a general or a commander.
void paintLeadersStar(QPainter& painter, QPointF centre, double radius);

// Pieces are numbered from 1, leaving out roads and rivers, which have 0.
int pieceNumber(const Field& field, size_t index);

} // namespace bg
