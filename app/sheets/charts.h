#pragma once

#include "map_view/map_scene.h"

#include <QPolygonF>

class QPainter;

// Charts on paper, for the window and for print. Sizes are in the painter's pixels.
namespace bg {

struct ChartSeries {
    Mark mark;
    QPolygonF points; // turn, value
};

struct ChartBar {
    Mark mark;
    QString label;
    double share = 0;
};

struct ChartRule {
    QString label;
    double share = 0;
};

// Tells a side apart by shape as well as colour.
Mark markOfSide(const World& world, const SideId& side);

// Values turn by turn. `tick` makes a number on the upright axis into its label.
void paintTurnChart(QPainter& painter, const QRectF& area, const QString& title, const std::vector<ChartSeries>& all,
                    const QString& tick = QStringLiteral("%1"));

// Shares of one whole, as level bars with upright lines to judge them by.
void paintShareChart(QPainter& painter, const QRectF& area, const QString& title, const std::vector<ChartBar>& bars,
                     const std::vector<ChartRule>& rules = {});

} // namespace bg
