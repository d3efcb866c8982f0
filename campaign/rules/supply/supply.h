#pragma once

#include "model/player_view.h"

// S1 to S3: which armies share what food.
namespace bg {

struct SupplyPool {
    const Settlement* settlement = nullptr; // none: the forage of one hex
    Points capacity = 0;
    Points load = 0;
    Armies armies;
};

class Supply {
public:
    explicit Supply(const World& world);

    // Adds what the viewer's scouts have reported, for a view in which other sides' armies are missing.
    void addSightings(const PlayerView& view);

    // By the hex of the settlement, or of the forage.
    const std::map<Hex, SupplyPool>& pools() const { return m_pools; }
    // The pool on which an army in that hex would draw, if its food is limited.
    SupplyPool* poolAt(Hex hex);
    const Settlement* supplierOf(Hex hex) const;

private:
    const World& m_world;
    std::map<Hex, const Settlement*> m_suppliers;
    std::map<Hex, SupplyPool> m_pools;
};

} // namespace bg
