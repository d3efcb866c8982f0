#pragma once

#include "model/world.h"

namespace bg::test {

enum class TileArt { Symbols, Colours };

// The same terrain, rivers and roads as a Tiled map, with a tileset beside it. The tiles are of the size at which 200
// flat-topped columns are 2,807 pixels wide, so that Tiled has nothing to scale. Counters and labels are left out.
void writeTiledMap(const World& world, TileArt art, const QString& path);

} // namespace bg::test
