#include "map/sea_route.h"

#include <bit>
#include <deque>

namespace bg {

bool isSea(const HexMap& map, const RuleSet& rules, Hex hex)
{
    if (!map.contains(hex) || map.cell(hex).roads != 0)
        return false;
    const auto terrain = rules.terrains.find(map.terrainAt(hex));
    return terrain != rules.terrains.end() && terrain->second.isWater();
}

bool isCoast(const HexMap& map, const RuleSet& rules, Hex hex)
{
    return !isSea(map, rules, hex)
           && std::ranges::any_of(map.within(hex, 1), [&](Hex near) { return isSea(map, rules, near); });
}

Voyages::Voyages(const HexMap& map, const RuleSet& rules, Hex from, std::optional<Hex> goal)
    : m_start(from), m_move(rules.sea.move), m_legs{{from, {from}}}
{
    for (std::deque<Hex> open{from}; !open.empty() && !(goal && m_legs.contains(*goal)); open.pop_front()) {
        const Hex here = open.front();
        const bool isAfloat = isSea(map, rules, here);
        for (int direction = 0; direction < hexSides; ++direction) {
            const Hex next = neighbour(here, direction);
            if (m_legs.contains(next))
                continue;
            const bool isWater = isSea(map, rules, next);
            if (isWater || (isAfloat && canStand(map, rules, next)))
                m_legs[next] = {here, m_legs.at(here).hexes + 1};
            if (isWater)
                open.push_back(next);
        }
    }
}

std::optional<Route> Voyages::to(Hex shore, quint64 restsIn) const
{
    if (!m_legs.contains(shore))
        return std::nullopt;
    Route route(m_legs.at(shore).hexes);
    for (Hex hex = shore; hex != m_start; hex = m_legs.at(hex).from) {
        const int index = m_legs.at(hex).hexes - 1;
        route[index] = {hex, std::countr_one(restsIn) + index / m_move, index % m_move + 1, hex == shore ? 1 : 0};
    }
    return route;
}

std::vector<Hex> Voyages::reach() const
{
    std::vector<Hex> hexes;
    for (const auto& [hex, leg] : m_legs) {
        if (leg.hexes <= m_move)
            hexes.push_back(hex);
    }
    return hexes;
}

} // namespace bg
