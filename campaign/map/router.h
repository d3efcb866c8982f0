#pragma once

#include "map/hex_map.h"
#include "ruleset/rule_set.h"

#include <memory>
#include <set>

namespace bg {

enum class Gait {
    Marching, // pays for terrain and rivers
    Flying,   // pays the same everywhere, and crosses water
    Envoy,    // D1: any passable hex counts 1
};

struct Mobility {
    int points = 1;
    Gait gait = Gait::Marching;
    TerrainCosts costs;  // X6
    quint64 restsIn = 0; // X3: a bit for each coming turn in which it does not march
};

struct RouteStep {
    Hex hex;
    int turn = 0;          // 0 is the coming one
    int spent = 0;         // points spent in that turn on entering
    int waypointsDone = 0; // reached so far, this step included
};
using Route = std::vector<RouteStep>;

// Where a piece on this route stands when the coming turn ends.
Hex endOfTurn(const Route& route, Hex start);

// M2: on passable terrain, or on a road, which over water is a causeway. It holds for every piece and settlement.
bool canStand(const HexMap& map, const RuleSet& rules, Hex hex);

class RouteSearch;

// M2 and M3. Keeps its scratch space between searches, so share one for many routes.
class Router {
public:
    Router(const HexMap& map, const RuleSet& rules);
    ~Router();

    bool canStand(Hex hex) const;
    // X6: for troops without a class of their own.
    bool isUsualGround(Hex hex) const;
    // For a flyer: the dearest terrain on which nothing lands.
    int costOverWater(const TerrainCosts& costs) const;
    std::optional<int> stepCost(Hex from, int direction, Gait gait, const TerrainCosts& costs = {}) const;

    // The cheapest way through each waypoint in turn. It enters `avoided` only at a waypoint, or if it must.
    std::optional<Route> route(Hex from, const std::vector<Hex>& waypoints, const Mobility& mobility,
                               const std::set<Hex>& avoided);

    // Where an order would bring the piece within one turn.
    std::vector<Hex> reach(Hex from, const Mobility& mobility, const std::set<Hex>& avoided);

private:
    void schedule(Route& route, Hex from, const Mobility& mobility) const;

    HexMap m_map;
    MovementRules m_movement;
    std::vector<int> m_terrainCost; // 0 is impassable
    std::vector<bool> m_isPassable; // X6: for some troops, at least
    std::unique_ptr<RouteSearch> m_search;
};

} // namespace bg
