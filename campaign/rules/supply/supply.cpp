#include "rules/supply/supply.h"

#include "base/names.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

// S3: the highest RV, then the nearest, then by name.
bool feedsFirst(const Settlement& a, const Settlement& b, Hex hex)
{
    if (a.value != b.value)
        return a.value > b.value;
    if (distance(a.hex, hex) != distance(b.hex, hex))
        return distance(a.hex, hex) < distance(b.hex, hex);
    return nameBefore(a.name, b.name);
}

} // namespace

Supply::Supply(const World& world) : m_world(world)
{
    if (!world.rules().subsistence.isEnabled)
        return;
    for (const Settlement& settlement : world.settlements) {
        m_pools[settlement.hex] = {&settlement,
                                   wholePoints(settlement.value) * world.rules().settlements.supportFactor};
        for (const Hex hex : world.map.within(settlement.hex, 1)) {
            const Settlement*& supplier = m_suppliers[hex];
            if (!supplier || feedsFirst(settlement, *supplier, hex))
                supplier = &settlement;
        }
    }
    for (const Army& army : world.armies) {
        if (!army.owner || army.battle || army.isAtSea)
            continue;
        if (SupplyPool* pool = poolAt(army.hex)) {
            pool->load += pointsOf(world.rules(), army);
            pool->armies.push_back(&army);
        }
    }
}

void Supply::addSightings(const PlayerView& view)
{
    if (view.isGm())
        return;
    // Allies' reports of one side in one hex are of the same armies: believe the largest.
    std::map<std::pair<Hex, SideId>, std::map<PlayerId, Points>> reports;
    for (const Sighting& seen : view.sightings) {
        if (seen.side && seen.ap)
            reports[{seen.hex, *seen.side}][seen.player] += wholePoints(*seen.ap);
    }
    for (const auto& [place, byPlayer] : reports) {
        if (SupplyPool* pool = poolAt(place.first))
            pool->load += std::ranges::max(std::views::values(byPlayer));
    }
}

const Settlement* Supply::supplierOf(Hex hex) const
{
    const auto found = m_suppliers.find(hex);
    return found == m_suppliers.end() ? nullptr : found->second;
}

SupplyPool* Supply::poolAt(Hex hex)
{
    if (!m_world.rules().subsistence.isEnabled)
        return nullptr;
    if (const Settlement* supplier = supplierOf(hex))
        return &m_pools.at(supplier->hex);
    const std::optional<int> limit = m_world.rules().terrain(m_world.map.terrainAt(hex)).forageLimit;
    return limit ? &m_pools.try_emplace(hex, SupplyPool{nullptr, wholePoints(*limit)}).first->second : nullptr;
}

} // namespace bg
