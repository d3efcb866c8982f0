#include "field/site.h"

namespace bg {
namespace {

// The board's edge that lies nearest each of a hex's six directions.
Edge edgeToward(const HexMap& map, int direction)
{
    using enum Edge;
    constexpr std::array flat{East, East, North, West, West, South};
    constexpr std::array pointy{East, North, North, West, South, South};
    return (map.isFlatTopped() ? flat : pointy).at(direction);
}

std::vector<Edge> edgesOf(const HexMap& map, int mask)
{
    std::vector<Edge> edges;
    for (int direction = 0; direction < hexSides; ++direction) {
        if (hasSide(mask, direction) && std::ranges::count(edges, edgeToward(map, direction)) == 0)
            edges.push_back(edgeToward(map, direction));
    }
    return edges;
}

std::optional<Edge> attackersEdge(const World& world, const Battle& battle)
{
    for (const Army* army : forceOf(world, battle, Role::Attacker)) {
        if (const auto direction = directionTo(battle.hex, army->cameFrom.value_or(battle.hex));
            direction && !army->isLate)
            return edgeToward(world.map, *direction);
    }
    return std::nullopt;
}

} // namespace

std::vector<Latecomer> latecomersTo(const World& world, const Battle& battle)
{
    std::vector<Latecomer> late;
    for (const Role role : bothRoles) {
        for (const Army* army : forceOf(world, battle, role)) {
            if (const auto direction = directionTo(battle.hex, army->cameFrom.value_or(battle.hex));
                direction && army->isLate)
                late.push_back({army->id, army->name, role, edgeToward(world.map, *direction)});
        }
    }
    return late;
}

Site siteOf(const World& world, const Battle& battle)
{
    const HexMap& map = world.map;
    const HexMap::Cell& cell = map.cell(battle.hex);
    Site site{map.terrainAt(battle.hex), map.regionAt(battle.hex), edgesOf(map, cell.roads), edgesOf(map, cell.rivers)};
    if (const std::vector<Edge> banks = edgesOf(map, cell.riverSides); !banks.empty())
        site.riverBank = banks.front();
    const Settlement* settlement = settlementAt(world, battle.hex);
    site.hasSettlement = settlement != nullptr;
    // Besiegers stand outside.
    site.isFortified = settlement && settlement->kind == SettlementKind::Fortification
                       && !areEnemies(world, battle.defender, partyOf(world, settlement->owner));
    site.attackerEdge = attackersEdge(world, battle).value_or(Edge::South);
    return site;
}

} // namespace bg
