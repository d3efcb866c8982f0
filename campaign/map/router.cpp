#include "map/router.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace bg {
namespace {

constexpr int unreached = std::numeric_limits<int>::max() / 2;

// The square of the straight-line distance, which keeps equally cheap routes from wandering.
int straightness(Hex a, Hex b)
{
    const int q = a.q - b.q;
    const int r = a.r - b.r;
    return q * q + q * r + r * r;
}

} // namespace

// A search node is a hex and the length of the stretch of water that starts there, which a flyer must cross in a turn.
struct Router::Leg {
    Hex from;
    Hex to;
    Mobility mobility;
    const std::set<Hex>& avoided;

    int layers() const { return mobility.gait == Gait::Flying ? mobility.points : 1; }
};

Hex endOfTurn(const Route& route, Hex start)
{
    for (const RouteStep& step : route) {
        if (step.turn == 0)
            start = step.hex;
    }
    return start;
}

Router::Router(const HexMap& map, const RuleSet& rules) : m_map(map), m_movement(rules.movement)
{
    for (const QString& id : map.terrainIds())
        m_terrainCost.push_back(id.isEmpty() ? 0 : rules.terrain(id).cost.value_or(0));
}

bool Router::canStand(Hex hex) const
{
    return m_map.contains(hex) && (m_terrainCost[m_map.cell(hex).terrain] > 0 || m_map.cell(hex).roads != 0);
}

std::optional<int> Router::stepCost(Hex from, int direction, Gait gait) const
{
    const Hex to = neighbour(from, direction);
    if (!m_map.contains(to))
        return std::nullopt;
    if (gait == Gait::Flying)
        return m_movement.flyingCost;
    const HexMap::Cell& here = m_map.cell(from);
    const HexMap::Cell& there = m_map.cell(to);
    if (hasSide(here.roads, direction))
        return gait == Gait::Envoy ? 1 : m_movement.roadCost;
    const int terrain = m_terrainCost[there.terrain];
    if (terrain == 0)
        return std::nullopt;
    if (gait == Gait::Envoy)
        return 1;
    const bool meetsRiver = (there.rivers != 0 && here.rivers == 0) || hasSide(here.riverSides, direction);
    return terrain + (meetsRiver ? m_movement.riverCost : 0);
}

int Router::costToGo(int node) const
{
    return m_searchOf[node] == m_search ? m_costToGo[node] : unreached;
}

// A* from the destination back, run until every cheapest route is measured.
bool Router::measureCosts(const Leg& leg)
{
    const int size = m_map.size();
    const size_t nodes = static_cast<size_t>(size) * leg.layers();
    if (m_costToGo.size() < nodes) {
        m_costToGo.resize(nodes);
        m_searchOf.resize(nodes);
    }
    ++m_search;

    using Entry = std::pair<int, int>; // estimate, node
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto improve = [&](Hex hex, int node, int cost) {
        if (cost >= costToGo(node))
            return;
        m_costToGo[node] = cost;
        m_searchOf[node] = m_search;
        open.emplace(cost + distance(hex, leg.from), node);
    };
    improve(leg.to, m_map.indexOf(leg.to), 0);

    const int start = m_map.indexOf(leg.from);
    while (!open.empty() && open.top().first <= costToGo(start)) {
        const auto [estimate, node] = open.top();
        open.pop();
        const Hex hex = m_map.hexAt(node % size);
        if (estimate != costToGo(node) + distance(hex, leg.from))
            continue;
        for (int direction = 0; direction < hexSides; ++direction) {
            const Hex before = neighbour(hex, direction);
            if (!m_map.contains(before) || (before != leg.from && leg.avoided.contains(before)))
                continue;
            const int water = canStand(before) ? 0 : node / size + 1;
            if (water > 0 && (water >= leg.layers() || (water + 1) * m_movement.flyingCost > leg.mobility.points))
                continue;
            if (const auto step = stepCost(before, opposite(direction), leg.mobility.gait))
                improve(before, water * size + m_map.indexOf(before), costToGo(node) + *step);
        }
    }
    return costToGo(start) != unreached;
}

// Each choice depends only on the hex and the destination, so a march planned again next turn keeps to its route.
std::vector<Hex> Router::followCosts(const Leg& leg) const
{
    const int size = m_map.size();
    std::vector<Hex> path;
    int node = m_map.indexOf(leg.from);
    for (Hex hex = leg.from; hex != leg.to; hex = path.back()) {
        std::tuple<int, int, int> best{unreached, 0, 0};
        for (int direction = 0; direction < hexSides; ++direction) {
            const auto step = stepCost(hex, direction, leg.mobility.gait);
            if (!step)
                continue;
            const Hex next = neighbour(hex, direction);
            for (int water = 0; water < leg.layers(); ++water) {
                const int nextNode = water * size + m_map.indexOf(next);
                const bool follows = node < size || water == node / size - 1;
                if (follows && costToGo(nextNode) + *step == costToGo(node))
                    best = std::min(best, {straightness(next, leg.to), m_map.indexOf(next), nextNode});
            }
        }
        node = std::get<2>(best);
        path.push_back(m_map.hexAt(node % size));
    }
    return path;
}

std::optional<std::vector<Hex>> Router::cheapest(const Leg& leg)
{
    if (!canStand(leg.from) || !canStand(leg.to) || !measureCosts(leg))
        return std::nullopt;
    return followCosts(leg);
}

void Router::schedule(Route& route, Hex from, Mobility mobility) const
{
    const auto costOf = [&](size_t index) {
        const Hex before = index == 0 ? from : route[index - 1].hex;
        return stepCost(before, directionTo(before, route[index].hex).value_or(0), mobility.gait).value_or(0);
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
        for (; first <= landing; ++first) {
            spent += costOf(first);
            route[first].turn = turn;
            route[first].spent = std::min(spent, mobility.points);
        }
    }
}

std::optional<Route> Router::route(Hex from, const std::vector<Hex>& waypoints, Mobility mobility,
                                   const std::set<Hex>& avoided)
{
    Route steps;
    Hex here = from;
    int done = 0;
    for (const Hex waypoint : waypoints) {
        auto path = cheapest({here, waypoint, mobility, avoided});
        if (!path && !avoided.empty())
            path = cheapest({here, waypoint, mobility, {}});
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

std::vector<Hex> Router::reach(Hex from, Mobility mobility, const std::set<Hex>& avoided)
{
    // Flood first, so that only hexes within the piece's points are routed to.
    std::map<Hex, int> spent{{from, 0}};
    for (std::vector<Hex> edge{from}; !edge.empty();) {
        const Hex hex = edge.back();
        edge.pop_back();
        for (int direction = 0; direction < hexSides; ++direction) {
            const auto step = stepCost(hex, direction, mobility.gait);
            if (!step || (hex != from && spent[hex] + *step > mobility.points))
                continue;
            const auto [entry, isNew] = spent.try_emplace(neighbour(hex, direction), unreached);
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
