#pragma once

#include "draft/draft.h"

// K2 and K3: the army that scouts see where there is none.
namespace bg {

// A number from 0 to one less than the sides given.
using Draw = std::function<int(int)>;

struct Phantom {
    Hex hex;
    Party side;
    Points points = 0;
    const Army* likeness = nullptr; // whose troop types it has
};

// None if no hex in this scout's `reach` could hold one. `watched` is the reach of all that player's scouts.
std::optional<Phantom> phantomFor(Draft& draft, const Army& scout, std::vector<Hex> reach, const std::set<Hex>& watched,
                                  const Draw& draw);

} // namespace bg
