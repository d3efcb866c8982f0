#pragma once

#include "model/battle.h"

#include <QPointF>

class QPainter;

namespace bg {

struct StandLook {
    QString id;
    Role role = Role::Attacker;
    double facing = 0; // in degrees, clockwise from north
    int hits = 0;
    bool isMounted = false;
    bool shoots = false;
    bool isInMelee = false;
    bool isHalf = false;
    bool isSpent = false; // it has acted in this turn
};

// Seen from above, with its middle at the painter's origin and in millimetres.
void paintStand(QPainter& painter, const StandLook& look);

} // namespace bg
