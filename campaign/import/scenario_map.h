#pragma once

#include "base/toml_node.h"
#include "map/hex_map.h"
#include "ruleset/rule_set.h"

namespace bg {

// Reads a scenario's [map] and its [[region]]s.
HexMap readScenarioMap(const TomlNode& root, const RuleSet& rules);

Hex readHex(const TomlNode& node, const HexMap& map);

} // namespace bg
