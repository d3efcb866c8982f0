#pragma once

#include "forces/battle_rules.h"

// B1 to B4, as plain arithmetic.
namespace bg {

struct Muster {
    int stands = 0;
    int hits = 0; // on the one short stand
    int menFielded = 0;
    int menPerStand = usualMenPerStand;
};
// B1. `standHits` is what a stand of this unit takes.
Muster muster(const BattleRules& rules, int men, int standHits);

// B2: the table stands for forces of so many campaign stands, in the same order.
std::pair<int, int> scaledSizes(int first, int second, const TableOptions& options, bool scalesDown);

// Shares `total` in proportion to the weights. Equal remainders go to the larger weight, then to the earlier.
std::vector<int> largestRemainder(int total, const std::vector<int>& weights);

struct StandLoad {
    int men = 0;
    int hits = 0;

    bool operator==(const StandLoad&) const = default;
};
// B3 and B4: a mustered unit as so many table stands.
std::vector<StandLoad> loadStands(const Muster& unit, int tableStands, int standHits);

} // namespace bg
