#include "map/route_search.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace bg {
namespace {

constexpr int unreached = std::numeric_limits<int>::max() / 2;
constexpr int barred = -unreached;
// More than one step can add to an estimate: a rule set's terrain and river cost at most 30 each.
constexpr unsigned estimatesAhead = 64;

// The square of the straight-line distance, which keeps equally cheap routes from wandering.
int straightness(Hex a, Hex b)
{
    const int q = a.q - b.q;
    const int r = a.r - b.r;
    return q * q + q * r + r * r;
}

int layersOf(const Mobility& mobility)
{
    return mobility.gait == Gait::Flying ? mobility.points : 1;
}

} // namespace

// Places are axial, with a margin, so that each neighbour is a fixed number of places away.
RouteSearch::RouteSearch(const HexMap& map, int flyingCost) : m_map(map), m_flyingCost(flyingCost)
{
    const int right = map.columns() - 1;
    const int bottom = map.rows() - 1;
    m_corner = {map.hexAt({0, bottom}).q - 1, map.hexAt({right, 0}).r - 1};
    m_stride = map.hexAt({0, bottom}).r - m_corner.r + 2;
    m_places = (map.hexAt({right, 0}).q - m_corner.q + 2) * m_stride;
}

RouteSearch::Entrances RouteSearch::entrancesOf(const Leg& leg, Hex hex) const
{
    Entrances entrances{.isKnown = true};
    for (int direction = 0; direction < hexSides; ++direction) {
        const Hex before = neighbour(hex, direction);
        const bool isDry = leg.router.canStand(before);
        if (isDry || (leg.mobility.gait == Gait::Flying && m_map.contains(before)))
            entrances.costs[direction] = static_cast<quint8>(
                leg.router.stepCost(before, opposite(direction), leg.mobility.gait, leg.mobility.costs).value_or(0));
        entrances.wetSides |= isDry ? 0 : 1 << direction;
    }
    return entrances;
}

// A* from the destination back, run until every cheapest route is measured. Costs are small whole numbers, so the open
// nodes are kept in a list for each estimate, and need no heap.
template <bool Flies>
bool RouteSearch::measureCosts(const Leg& leg, Entrances* const entrances)
{
    int* const costToGo = m_costToGo.data();
    const int places = m_places;
    const int widestWater = Flies ? leg.mobility.points / leg.router.costOverWater(leg.mobility.costs) - 1 : 0;
    const std::array<int, hexSides> offsets{m_stride, m_stride - 1, -1, -m_stride, 1 - m_stride, 1};
    std::array<int, estimatesAhead> firstOf{};
    int used = 1; // 0 ends a list
    const auto reach = [&](int node, int cost, Hex away) {
        int& first = firstOf[static_cast<unsigned>(cost + distance(away, {})) % estimatesAhead];
        costToGo[node] = cost;
        m_entries[used] = {node, cost, static_cast<qint16>(away.q), static_cast<qint16>(away.r), first};
        first = used++;
    };
    reach(placeOf(leg.to), 0, {leg.to.q - leg.from.q, leg.to.r - leg.from.r});

    const int start = placeOf(leg.from);
    int taken = 1;
    for (int estimate = distance(leg.from, leg.to); taken < used && estimate <= costToGo[start]; ++estimate) {
        for (int& first = firstOf[static_cast<unsigned>(estimate) % estimatesAhead]; first != 0; ++taken) {
            const Entry entry = m_entries[first];
            first = entry.next;
            if (entry.cost != costToGo[entry.node])
                continue;
            if (used + hexSides > std::ssize(m_entries))
                m_entries.resize(2 * m_entries.size());
            const int place = Flies ? entry.node % places : entry.node;
            if (!entrances[place].isKnown)
                entrances[place] = entrancesOf(leg, {leg.from.q + entry.q, leg.from.r + entry.r});
            const Entrances& ways = entrances[place];
            const int water = Flies ? entry.node / places + 1 : 0;
            const auto nodeAt = [&](int direction) {
                const bool isWet = Flies && water <= widestWater && hasSide(ways.wetSides, direction);
                return place + offsets[direction] + (isWet ? water * places : 0);
            };
            // Gathered without a branch, since no processor can foresee which neighbours gain.
            const auto gain = [&](int direction) {
                const int step = ways.costs[direction];
                return (unsigned{step != 0} & unsigned{entry.cost + step < costToGo[nodeAt(direction)]}) << direction;
            };
            unsigned gains = gain(0) | gain(1) | gain(2) | gain(3) | gain(4) | gain(5);
            if (Flies && water > widestWater)
                gains &= ~unsigned{ways.wetSides};
            for (; gains != 0; gains &= gains - 1) {
                const int direction = std::countr_zero(gains);
                reach(nodeAt(direction), entry.cost + ways.costs[direction], neighbour({entry.q, entry.r}, direction));
            }
        }
    }
    m_entriesUsed = used;
    return costToGo[start] != unreached;
}

// Each choice depends only on the hex and the destination, so a march planned again next turn keeps to its route.
std::vector<Hex> RouteSearch::followCosts(const Leg& leg) const
{
    std::vector<Hex> path;
    int node = placeOf(leg.from);
    for (Hex hex = leg.from; hex != leg.to; hex = path.back()) {
        std::tuple<int, int, int> best{unreached, 0, 0};
        for (int direction = 0; direction < hexSides; ++direction) {
            const Hex next = neighbour(hex, direction);
            for (int water = 0; water < layersOf(leg.mobility); ++water) {
                const int nextNode = water * m_places + placeOf(next);
                const bool follows = node < m_places || water == node / m_places - 1;
                if (follows && m_costToGo[nextNode] < m_costToGo[node]
                    && leg.router.stepCost(hex, direction, leg.mobility.gait, leg.mobility.costs)
                           == m_costToGo[node] - m_costToGo[nextNode])
                    best = std::min(best, {straightness(next, leg.to), m_map.indexOf(next), nextNode});
            }
        }
        node = std::get<2>(best);
        path.push_back(m_map.hexAt(std::get<1>(best)));
    }
    return path;
}

void RouteSearch::markAvoided(const Leg& leg, int cost)
{
    for (const Hex hex : leg.avoided) {
        for (int water = 0; water < layersOf(leg.mobility) && hex != leg.from && m_map.isInGrid(hex); ++water)
            m_costToGo[water * m_places + placeOf(hex)] = cost;
    }
}

std::optional<std::vector<Hex>> RouteSearch::cheapest(const Leg& leg)
{
    constexpr size_t firstEntries = 256;
    if (!leg.router.canStand(leg.from) || !leg.router.canStand(leg.to))
        return std::nullopt;
    std::vector<Entrances>& entrances = m_entrances[{leg.mobility.gait, leg.mobility.costs}];
    entrances.resize(m_places);
    m_costToGo.resize(std::max(m_costToGo.size(), static_cast<size_t>(m_places) * layersOf(leg.mobility)), unreached);
    m_entries.resize(std::max(m_entries.size(), firstEntries));

    markAvoided(leg, barred);
    std::optional<std::vector<Hex>> path;
    if (leg.mobility.gait == Gait::Flying ? measureCosts<true>(leg, entrances.data())
                                          : measureCosts<false>(leg, entrances.data()))
        path = followCosts(leg);
    markAvoided(leg, unreached);
    for (int index = 1; index < m_entriesUsed; ++index)
        m_costToGo[m_entries[index].node] = unreached;
    return path;
}

} // namespace bg
