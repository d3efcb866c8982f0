#pragma once

#include "map/hex_map.h"

namespace bg {

// From how the top left hex is written: 0101, 0000, 01.01, 1.1 or A1. Empty is 0101.
Numbering readNumbering(const QString& firstHex, bool isRowFirst);

// Digits for each of column and row: two, or three on a map of 100 or more.
int hexDigits(const HexMap& map);

QString hexNumber(const HexMap& map, Hex hex);

// Reads 0507, 507, 05.07 or 5,7, or on a lettered map E7. Nothing if the text is no hex number; the hex may lie off the
// map.
std::optional<Hex> parseHexNumber(const HexMap& map, const QString& text);

// Refuses anything but a hex of the map.
Hex hexOnMap(const HexMap& map, const QString& text);

} // namespace bg
