#pragma once

#include "referee/balance.h"

class QPainter;
class QRectF;

namespace bg {

// Four charts: wins, battles a turn, each side's RV, and the lead.
void paintBalance(QPainter& painter, const QRectF& area, const World& world, const Balance& balance);

void writeBalancePdf(const QString& path, const World& world, const Balance& balance);

} // namespace bg
