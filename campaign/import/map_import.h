#pragma once

#include "import/scenario.h"
#include "import/source_map.h"

namespace bg {

// A terrain id for each of a source's kinds. An empty one decides nothing, and lets the tile below show through.
using TerrainChoices = QStringList;

// Guesses, with the GM's corrections, each SOURCE=TERRAIN.
TerrainChoices chooseTerrain(const SourceMap& source, const RuleSet& rules, const QStringList& corrections = {});

QString kindTitle(const SourceKind& kind);

// Lays the map, with its labels and settlements, into an empty campaign. Returns what was guessed or skipped.
QStringList importMap(State& state, const SourceMap& source, const TerrainChoices& choices);

} // namespace bg
