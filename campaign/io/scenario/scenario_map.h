#pragma once

#include "base/toml_node.h"
#include "io/scenario/scenario.h"
#include "model/world.h"

namespace bg {

// Reads a scenario's [map] and its [[region]]s.
HexMap readScenarioMap(const TomlNode& root, const RuleSet& rules);

// Its [[label]]s, and its [picture], whose file is found from the folder of `source`.
void readMapNotes(const TomlNode& root, const QString& source, World& world, const PictureReader& readPicture);

Hex readHex(const TomlNode& node, const HexMap& map);

} // namespace bg
