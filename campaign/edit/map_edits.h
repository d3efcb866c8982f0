#pragma once

#include "draft/draft.h"
#include "map/map_drawing.h"

// T3: the GM's changes to the map, at any time. Each is logged.
namespace bg {

// An empty terrain takes hexes off the map. A hex that is in use is left alone if it would go or become impassable.
void paintHexes(Draft& draft, const std::vector<Hex>& hexes, const QString& terrain);
// The last road of a causeway that is in use stays.
void linkHexes(Draft& draft, const std::vector<std::pair<Hex, Hex>>& pairs, Link link, bool isPresent);
// An empty name takes the hexes out of any region.
void paintRegion(Draft& draft, const std::vector<Hex>& hexes, const QString& name);
// An empty new name dissolves it.
void renameRegion(Draft& draft, const QString& name, const QString& newName);
// An empty text removes the label.
void writeLabel(Draft& draft, Hex hex, const QString& text, bool isSecret);

// At the right and the bottom, so that every hex keeps its place.
void resizeMap(Draft& draft, int columns, int rows, const QString& newTerrain);
void renumberMap(Draft& draft, const QString& firstHex, bool isRowFirst);

// Without a fit, removes the picture.
void setPicture(Draft& draft, const Picture& picture, const std::optional<PictureFit>& fit);

} // namespace bg
