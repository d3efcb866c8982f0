#include "edit/mainland.h"

#include "base/arithmetic.h"
#include "base/sorting.h"

#include <QRect>

#include <numeric>
#include <queue>
#include <ranges>

namespace bg {

Mainland::Mainland(const World& world) : m_map(world.map), m_isInside(m_map.size())
{
    for (const QString& id : m_map.terrainIds())
        m_terrainCost.push_back(id.isEmpty() ? 0 : world.rules().terrain(id).cost.value_or(0));
    std::vector<bool> isSeen(m_map.size());
    std::vector<Hex> part;
    const Router router(world.map, world.rules());
    const auto take = [&](Hex hex) {
        const bool isOpenToAll =
            m_map.contains(hex) && (m_terrainCost[m_map.cell(hex).terrain] > 0 || m_map.cell(hex).roads != 0);
        if (isOpenToAll && !isSeen[m_map.indexOf(hex)]) {
            isSeen[m_map.indexOf(hex)] = true;
            part.push_back(hex);
        }
    };
    for (int index = 0; index < m_map.size(); ++index) {
        part.clear();
        take(m_map.hexAt(index));
        for (size_t done = 0; done < part.size();) {
            const Hex hex = part[done++];
            for (int side = 0; side < hexSides; ++side) {
                if (router.stepCost(hex, side, Gait::Marching))
                    take(neighbour(hex, side));
            }
        }
        if (part.size() > m_hexes.size())
            m_hexes = part;
    }
    for (const Hex hex : m_hexes)
        m_isInside[m_map.indexOf(hex)] = true;
}

std::vector<Hex> Mainland::spread(int count) const
{
    constexpr int rounds = 16;
    constexpr int samplesEach = 120;
    if (count > countOf(m_hexes))
        refuse(fill(Text::tr("The map has too little land for %1 players."), count));
    std::vector<Hex> samples;
    for (size_t i = 0; count > 0 && i < m_hexes.size(); i += std::max(1, countOf(m_hexes) / (count * samplesEach)))
        samples.push_back(m_hexes[i]);
    // Equal shares, by halving the land along its longer side again and again.
    std::vector<Hex> starts;
    const auto middleOf = [](const auto& hexes) {
        qint64 q = 0;
        qint64 r = 0;
        for (const Hex hex : hexes) {
            q += hex.q;
            r += hex.r;
        }
        const Hex middle{static_cast<int>(q / countOf(hexes)), static_cast<int>(r / countOf(hexes))};
        return std::ranges::min(hexes, {}, [&](Hex hex) { return std::pair(distance(hex, middle), hex); });
    };
    std::vector<std::pair<std::vector<Hex>, int>> shares{{samples, count}};
    while (count > 0 && !shares.empty()) {
        auto [hexes, players] = std::move(shares.back());
        shares.pop_back();
        if (players == 1) {
            starts.push_back(middleOf(hexes));
            continue;
        }
        QRect box;
        for (const Hex hex : hexes)
            box |= QRect(m_map.placeOf(hex).column, m_map.placeOf(hex).row, 1, 1);
        sortStably(hexes, {}, [&](Hex hex) {
            const GridPlace place = m_map.placeOf(hex);
            return box.width() > box.height() ? std::pair(place.column, place.row) : std::pair(place.row, place.column);
        });
        const auto cut = hexes.begin() + std::ssize(hexes) * (players / 2) / players;
        shares.emplace_back(std::vector(cut, hexes.end()), players - players / 2);
        shares.emplace_back(std::vector(hexes.begin(), cut), players / 2);
    }
    // Lloyd's relaxation then evens out the distances between neighbours.
    for (int round = 0; round < rounds && count > 0; ++round) {
        std::vector<std::vector<Hex>> nearest(count);
        for (const Hex hex : samples)
            nearest[std::ranges::min_element(starts, {}, [&](Hex start) { return distance(start, hex); })
                    - starts.begin()]
                .push_back(hex);
        std::ranges::transform(nearest, starts.begin(), middleOf);
    }
    return starts;
}

std::vector<Mainland::Reached> Mainland::reachFrom(const std::vector<Hex>& sources) const
{
    std::vector<Reached> reached(m_map.size());
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    for (int source = 0; source < countOf(sources); ++source) {
        reached[m_map.indexOf(sources[source])] = {source, 0};
        open.emplace(0, m_map.indexOf(sources[source]));
    }
    while (!open.empty()) {
        const auto [cost, index] = open.top();
        open.pop();
        for (int side = 0; side < hexSides && cost == reached[index].cost; ++side) {
            const Hex hex = neighbour(m_map.hexAt(index), side);
            if (!contains(hex))
                continue;
            // Roads cross rivers, but would rather not run along them.
            const int total = cost + m_terrainCost[m_map.cell(hex).terrain] + (m_map.cell(hex).rivers != 0 ? 2 : 0);
            if (Reached& next = reached[m_map.indexOf(hex)]; total < next.cost) {
                next = {reached[index].source, total, index};
                open.emplace(total, m_map.indexOf(hex));
            }
        }
    }
    return reached;
}

std::vector<std::vector<Hex>> Mainland::network(const std::vector<Hex>& towns) const
{
    constexpr int oneLoopIn = 6;
    const std::vector<Reached> reached = reachFrom(towns);
    // The cheapest crossing between each two towns' lands: its cost, and the hex on either side.
    std::map<std::pair<int, int>, std::array<int, 3>> cheapest;
    for (const Hex hex : m_hexes) {
        for (int side = 0; side < hexSides; ++side) {
            const int a = m_map.indexOf(hex);
            const int b = contains(neighbour(hex, side)) ? m_map.indexOf(neighbour(hex, side)) : a;
            if (reached[a].source >= reached[b].source)
                continue;
            const std::array crossing{reached[a].cost + reached[b].cost, a, b};
            auto& best = cheapest.try_emplace({reached[a].source, reached[b].source}, crossing).first->second;
            best = std::min(best, crossing);
        }
    }
    const auto all = std::views::values(cheapest);
    std::vector<int> group(towns.size());
    std::iota(group.begin(), group.end(), 0);
    const auto groupOf = [&](int town) {
        while (group[town] != town)
            town = group[town] = group[group[town]];
        return town;
    };
    std::vector<std::vector<Hex>> ways;
    int loops = 0;
    for (const auto& [cost, a, b] : std::set(all.begin(), all.end())) {
        const int first = groupOf(reached[a].source);
        const int second = groupOf(reached[b].source);
        if (first == second && ++loops % oneLoopIn != 0)
            continue;
        group[first] = second;
        std::vector<Hex>& way = ways.emplace_back();
        for (const int end : {a, b}) {
            std::ranges::reverse(way);
            for (int index = end; index >= 0; index = reached[index].before)
                way.push_back(m_map.hexAt(index));
        }
    }
    return ways;
}

} // namespace bg
