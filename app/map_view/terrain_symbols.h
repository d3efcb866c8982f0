#pragma once

#include "ruleset/rule_set.h"

class QPainter;
class QPointF;

namespace bg {

constexpr int symbolVariants = 6;

// The variants from this one on are bare.
int variantsWithSymbol(const Terrain& terrain);

// Draws a terrain's trees, peaks or waves for one hex. Each variant is arranged differently.
void drawTerrainSymbol(QPainter& painter, const Terrain& terrain, int variant, QPointF centre, double radius);

} // namespace bg
