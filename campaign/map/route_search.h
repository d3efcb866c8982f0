#pragma once

#include "map/router.h"

namespace bg {

// The cheapest path between two hexes. It learns each hex's step costs when it first comes to it, so a short search on
// a large map stays cheap, and a later one is quicker.
class RouteSearch {
public:
    struct Leg {
        const Router& router;
        Hex from;
        Hex to;
        const Mobility& mobility;
        const std::set<Hex>& avoided;
    };

    RouteSearch(const HexMap& map, int flyingCost);

    // Without the hex that it starts from.
    std::optional<std::vector<Hex>> cheapest(const Leg& leg);

private:
    // The cost of entering a hex from each neighbour; 0 where there is no way.
    struct alignas(8) Entrances {
        std::array<quint8, hexSides> costs{};
        quint8 wetSides = 0;
        bool isKnown = false;
    };
    struct Entry {
        int node = 0;
        int cost = 0;
        qint16 q = 0; // from the start
        qint16 r = 0;
        int next = 0; // of the same estimate
    };

    int placeOf(Hex hex) const { return (hex.q - m_corner.q) * m_stride + hex.r - m_corner.r; }
    Entrances entrancesOf(const Leg& leg, Hex hex) const;
    template <bool Flies>
    bool measureCosts(const Leg& leg, Entrances* entrances);
    std::vector<Hex> followCosts(const Leg& leg) const;
    void markAvoided(const Leg& leg, int cost);

    HexMap m_map;
    int m_flyingCost;
    Hex m_corner;
    int m_stride = 0;
    int m_places = 0;
    std::map<std::pair<Gait, TerrainCosts>, std::vector<Entrances>> m_entrances;
    // A node is a place, and the length of the stretch of water that starts there, which a flyer must cross in a turn.
    std::vector<int> m_costToGo;
    std::vector<Entry> m_entries;
    int m_entriesUsed = 0;
};

} // namespace bg
