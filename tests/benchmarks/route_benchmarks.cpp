#include "benchmarks/generated.h"
#include "map/router.h"

#include <benchmark/benchmark.h>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <chrono>
#include <random>

using namespace bg;

namespace {

struct Edge {
    int cost = 0;
};
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge, boost::no_property,
                                                 unsigned, unsigned>;

Graph graphOf(const HexMap& map, const Router& router)
{
    std::vector<std::pair<unsigned, unsigned>> ends;
    std::vector<Edge> edges;
    for (int index = 0; index < map.size(); ++index) {
        const Hex hex = map.hexAt(index);
        for (int direction = 0; direction < hexSides && router.canStand(hex); ++direction) {
            if (const auto cost = router.stepCost(hex, direction, Gait::Marching)) {
                ends.emplace_back(index, map.indexOf(neighbour(hex, direction)));
                edges.push_back({*cost});
            }
        }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), static_cast<unsigned>(map.size())};
}

// Boost's search at its best: the graph, the coordinates and every working array are made once.
class Peer {
public:
    Peer(const HexMap& map, const Router& router)
        : m_graph(graphOf(map, router)), m_before(map.size()), m_costs(map.size()), m_ranks(map.size()),
          m_colours(map.size())
    {
        for (int index = 0; index < map.size(); ++index)
            m_hexes.push_back(map.hexAt(index));
    }

    // 0 if there is no way.
    int cost(unsigned from, unsigned to)
    {
        try {
            boost::astar_search(
                m_graph, from, [this, goal = m_hexes[to]](unsigned vertex) { return distance(m_hexes[vertex], goal); },
                boost::visitor(StopAt{{}, to})
                    .weight_map(get(&Edge::cost, m_graph))
                    .predecessor_map(m_before.data())
                    .distance_map(m_costs.data())
                    .rank_map(m_ranks.data())
                    .color_map(m_colours.data()));
        } catch (const Arrived&) {
            return m_costs[to];
        }
        return 0;
    }

private:
    struct Arrived : std::exception {};
    struct StopAt : boost::default_astar_visitor {
        unsigned goal;

        void examine_vertex(unsigned vertex, const Graph&) const // NOLINT(readability-identifier-naming): Boost's name
        {
            if (vertex == goal)
                throw Arrived();
        }
    };

    Graph m_graph;
    std::vector<Hex> m_hexes;
    std::vector<unsigned> m_before;
    std::vector<int> m_costs;
    std::vector<int> m_ranks;
    std::vector<boost::default_color_type> m_colours;
};

int costOf(const Router& router, Hex from, const Route& route)
{
    int cost = 0;
    for (const RouteStep& step : route) {
        cost += router.stepCost(from, directionTo(from, step.hex).value_or(0), Gait::Marching).value_or(0);
        from = step.hex;
    }
    return cost;
}

void routesAgainstBoost(benchmark::State& timing)
{
    using Clock = std::chrono::steady_clock;
    const State state = test::generatedOpening(200, 200, 8, 16).state;
    Router router(state.map, state.rules());
    Peer peer(state.map, router);
    std::minstd_rand random(1);
    const auto anyHex = [&] {
        for (;;) {
            if (const Hex hex = state.map.hexAt(static_cast<int>(random() % state.map.size())); router.canStand(hex))
                return hex;
        }
    };
    std::chrono::duration<double, std::micro> ours{};
    std::chrono::duration<double, std::micro> theirs{};
    while (timing.KeepRunning()) {
        const Hex from = anyHex();
        const Hex to = anyHex();
        const auto start = Clock::now();
        const std::optional<Route> route = router.route(from, {to}, {3}, {});
        const auto between = Clock::now();
        const int cost = peer.cost(state.map.indexOf(from), state.map.indexOf(to));
        theirs += Clock::now() - between;
        ours += between - start;
        if (cost != (route ? costOf(router, from, *route) : 0))
            timing.SkipWithError("The two searches found different costs.");
    }
    timing.counters["ours_us"] = {ours.count(), benchmark::Counter::kAvgIterations};
    timing.counters["boost_us"] = {theirs.count(), benchmark::Counter::kAvgIterations};
    timing.counters["times_as_fast"] = theirs / ours;
}
BENCHMARK(routesAgainstBoost)->Iterations(2000)->Unit(benchmark::kMillisecond);

} // namespace
