#include "map/router.h"

#include "map/route_search.h"

#include <algorithm>
#include <limits>

namespace bg {
namespace {

bool givesFooting(bool isPassable, const HexMap::Cell& cell)
{
    return isPassable || cell.roads != 0;
}

} // namespace

bool canStand(const HexMap& map, const RuleSet& rules, Hex hex)
{
    return map.contains(hex) && givesFooting(rules.isPassable(map.terrainAt(hex)), map.cell(hex));
}

Hex endOfTurn(const Route& route, Hex start)
{
    for (const RouteStep& step : route) {
        if (step.turn == 0)
            start = step.hex;
    }
    return start;
}

Router::Router(const HexMap& map, const RuleSet& rules)
    : m_map(map), m_movement(rules.movement), m_search(std::make_unique<RouteSearch>(map, rules.movement.flyingCost))
{
    for (const QString& id : map.terrainIds()) {
        m_terrainCost.push_back(id.isEmpty() ? 0 : rules.terrain(id).cost.value_or(0));
        m_isPassable.push_back(!id.isEmpty() && rules.isPassable(id));
    }
}

Router::~Router() = default;

bool Router::canStand(Hex hex) const
{
    return m_map.contains(hex) && givesFooting(m_isPassable[m_map.cell(hex).terrain], m_map.cell(hex));
}

bool Router::isUsualGround(Hex hex) const
{
    return m_map.contains(hex) && givesFooting(m_terrainCost[m_map.cell(hex).terrain] > 0, m_map.cell(hex));
}

int Router::costOverWater(const TerrainCosts& costs) const
{
    int dearest = m_movement.flyingCost;
    for (const auto& [terrain, cost] : costs) {
        if (const qsizetype index = m_map.terrainIds().indexOf(terrain); index >= 0 && !m_isPassable[index])
            dearest = std::max(dearest, cost);
    }
    return dearest;
}

std::optional<int> Router::stepCost(Hex from, int direction, Gait gait, const TerrainCosts& costs) const
{
    const Hex to = neighbour(from, direction);
    if (!m_map.contains(to))
        return std::nullopt;
    const HexMap::Cell& here = m_map.cell(from);
    const HexMap::Cell& there = m_map.cell(to);
    if (gait != Gait::Flying && hasSide(here.roads, direction))
        return gait == Gait::Envoy ? 1 : m_movement.roadCost;
    int terrain = gait == Gait::Flying ? m_movement.flyingCost : m_terrainCost[there.terrain];
    if (const auto own = costs.empty() ? costs.end() : costs.find(m_map.terrainAt(to)); own != costs.end())
        terrain = own->second;
    if (terrain == 0)
        return std::nullopt;
    if (gait == Gait::Flying)
        return terrain;
    if (gait == Gait::Envoy)
        return 1;
    const bool meetsRiver = (there.rivers != 0 && here.rivers == 0) || hasSide(here.riverSides, direction);
    return terrain + (meetsRiver ? m_movement.riverCost : 0);
}

void Router::schedule(Route& route, Hex from, const Mobility& mobility) const
{
    const auto costOf = [&](size_t index) {
        const Hex before = index == 0 ? from : route[index - 1].hex;
        return stepCost(before, directionTo(before, route[index].hex).value_or(0), mobility.gait, mobility.costs)
            .value_or(0);
    };
    int turn = 0;
    int spent = 0;
    for (size_t first = 0; first < route.size();) {
        // A flight over water counts as one stride with its landing.
        size_t landing = first;
        int stride = costOf(first);
        while (!canStand(route[landing].hex))
            stride += costOf(++landing);
        if (spent > 0 && spent + stride > mobility.points) {
            ++turn;
            spent = 0;
        }
        while (turn < std::numeric_limits<quint64>::digits && (mobility.restsIn >> turn & 1U) != 0)
            ++turn;
        for (; first <= landing; ++first) {
            spent += costOf(first);
            route[first].turn = turn;
            route[first].spent = std::min(spent, mobility.points);
        }
    }
}

std::optional<Route> Router::route(Hex from, const std::vector<Hex>& waypoints, const Mobility& mobility,
                                   const std::set<Hex>& avoided)
{
    Route steps;
    Hex here = from;
    int done = 0;
    for (const Hex waypoint : waypoints) {
        auto path = m_search->cheapest({*this, here, waypoint, mobility, avoided});
        if (!path && !avoided.empty())
            path = m_search->cheapest({*this, here, waypoint, mobility, {}});
        if (!path)
            return std::nullopt;
        for (const Hex hex : *path)
            steps.push_back({.hex = hex, .waypointsDone = done});
        ++done;
        if (!steps.empty())
            steps.back().waypointsDone = done;
        here = waypoint;
    }
    schedule(steps, from, mobility);
    return steps;
}

std::vector<Hex> Router::reach(Hex from, const Mobility& mobility, const std::set<Hex>& avoided)
{
    // Flood first, so that only hexes within the piece's points are routed to.
    std::map<Hex, int> spent{{from, 0}};
    for (std::vector<Hex> edge{from}; !edge.empty();) {
        const Hex hex = edge.back();
        edge.pop_back();
        for (int direction = 0; direction < hexSides; ++direction) {
            const auto step = stepCost(hex, direction, mobility.gait, mobility.costs);
            if (!step || (hex != from && spent[hex] + *step > mobility.points))
                continue;
            const auto [entry, isNew] = spent.try_emplace(neighbour(hex, direction), std::numeric_limits<int>::max());
            if (spent[hex] + *step < entry->second) {
                entry->second = spent[hex] + *step;
                edge.push_back(entry->first);
            }
        }
    }
    std::vector<Hex> hexes;
    for (const auto& [hex, cost] : spent) {
        const auto way = route(from, {hex}, mobility, avoided);
        if (way && !way->empty() && way->back().turn == 0)
            hexes.push_back(hex);
    }
    return hexes;
}

} // namespace bg
