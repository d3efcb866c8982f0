#pragma once

#include "model/world.h"

namespace bg {

// The largest part of a map in which an army can march from any hex to any other.
class Mainland {
public:
    explicit Mainland(const World& world);

    const std::vector<Hex>& hexes() const { return m_hexes; }
    bool contains(Hex hex) const { return m_map.isInGrid(hex) && m_isInside[m_map.indexOf(hex)]; }

    // Far apart, each in the middle of a like share of the land. Refuses if there are too few hexes.
    std::vector<Hex> spread(int count) const;

    // The ways of a network that joins these hexes cheaply, with a few loops.
    std::vector<std::vector<Hex>> network(const std::vector<Hex>& towns) const;

private:
    // By index: the nearest of some sources, the cost from it, and the hex before on the way.
    struct Reached {
        int source = -1;
        int cost = INT_MAX;
        int before = -1;
    };
    std::vector<Reached> reachFrom(const std::vector<Hex>& sources) const;

    HexMap m_map;
    std::vector<int> m_terrainCost; // 0 is impassable
    std::vector<Hex> m_hexes;
    std::vector<bool> m_isInside;
};

} // namespace bg
