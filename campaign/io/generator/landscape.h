#pragma once

#include "base/split_mix.h"
#include "map/hex_map.h"
#include "ruleset/rule_set.h"

namespace bg {

// With only integers besides, a seed gives one map on every platform.
class Chance : public SplitMix {
public:
    using SplitMix::SplitMix;

    int below(int limit) { return static_cast<int>(next() % static_cast<quint64>(limit)); }
};

struct Landscape {
    HexMap map;
    std::vector<int> heights;    // by index, with hollows filled
    std::vector<int> downstream; // the index into which each hex drains; −1 for the sea
};

// Coasts, ranges, woods and rivers.
Landscape makeLandscape(const RuleSet& rules, int columns, int rows, Chance& chance);

} // namespace bg
