#pragma once

#include "map/router.h"

namespace bg {

// X7: water that has no causeway.
bool isSea(const HexMap& map, const RuleSet& rules, Hex hex);
bool isCoast(const HexMap& map, const RuleSet& rules, Hex hex);

// Every shore that ships can reach from one hex, which is a port or at sea.
class Voyages {
public:
    // It looks no further once it has found `goal`.
    Voyages(const HexMap& map, const RuleSet& rules, Hex from, std::optional<Hex> goal = {});

    // By the fewest hexes. `restsIn` has a bit for each coming turn in which it cannot set out.
    std::optional<Route> to(Hex shore, quint64 restsIn = 0) const;
    // The water and the shores within a turn's sail.
    std::vector<Hex> reach() const;

private:
    struct Leg {
        Hex from;
        int hexes = 0;
    };

    Hex m_start;
    int m_move;
    std::map<Hex, Leg> m_legs;
};

} // namespace bg
