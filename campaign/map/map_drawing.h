#pragma once

#include "map/hex_map.h"

// Drawing on a map, for the editor, the importers and the generator.
namespace bg {

enum class Link { Road, River, RiverSide };

int linksOf(const HexMap::Cell& cell, Link link);

// Marks or clears the side between two hexes on both of them. False if they are not neighbours on the map.
bool setLink(HexMap& map, Hex from, Hex to, Link link, bool isPresent = true);
// False if any step could not be drawn.
bool drawPath(HexMap& map, const std::vector<Hex>& hexes, Link link);
void clearLinks(HexMap& map, Hex hex, Link link);

// An empty terrain takes the hex off the map, with its roads, rivers and region.
void setTerrain(HexMap& map, Hex hex, const QString& terrain);

// Both ends, and each hex between. Of two ways as short, it takes one that stays on the map.
std::vector<Hex> lineBetween(Hex from, Hex to, const HexMap& map = {});
// The hexes of the grid that are joined to `start` by its own terrain, or its own lack of one.
std::vector<Hex> patchAround(const HexMap& map, Hex start);

} // namespace bg
