#pragma once

#include "io/maps/source_map.h"
#include "io/scenario/scenario.h"

namespace bg {

struct TerrainChoice {
    QString terrain;        // empty decides nothing, and lets the tile below show through
    bool isTheGms = false;  // not a guess
    bool isDoubted = false; // guessed only from a tile's properties, so it does not cover what the GM chose
};
// One for each of a source's kinds.
using TerrainChoices = QList<TerrainChoice>;

// Guesses, with the GM's corrections, each SOURCE=TERRAIN.
TerrainChoices chooseTerrain(const SourceMap& source, const RuleSet& rules, const QStringList& corrections = {});

QString kindTitle(const SourceKind& kind);

// Lays the map, with its labels and settlements, into an empty campaign. Returns what was guessed or skipped.
QStringList importMap(State& state, const SourceMap& source, const TerrainChoices& choices);

} // namespace bg
