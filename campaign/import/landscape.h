#pragma once

#include "map/hex_map.h"
#include "ruleset/rule_set.h"

namespace bg {

// The generator's own stream (SplitMix64). With only integers besides, a seed gives one map on every platform.
class Chance {
public:
    explicit Chance(quint64 seed) : m_state(seed) {}

    quint64 next()
    {
        quint64 bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }
    int below(int limit) { return static_cast<int>(next() % static_cast<quint64>(limit)); }

private:
    quint64 m_state;
};

struct Landscape {
    HexMap map;
    std::vector<int> heights;    // by index, with hollows filled
    std::vector<int> downstream; // the index into which each hex drains; −1 for the sea
};

// Coasts, ranges, woods and rivers.
Landscape makeLandscape(const RuleSet& rules, int columns, int rows, Chance& chance);

} // namespace bg
