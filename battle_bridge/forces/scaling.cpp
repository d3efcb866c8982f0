#include "forces/scaling.h"

#include "base/arithmetic.h"
#include "base/sorting.h"

#include <algorithm>
#include <numeric>

namespace bg {

Muster muster(const BattleRules& rules, int men, int standHits)
{
    const int menPerStand = rules.menPerStand;
    const int whole = men / menPerStand;
    const int remnant = men % menPerStand;
    if (remnant == 0)
        return {whole, 0, men, menPerStand};
    const int perHit = rules.menPerHit * menPerStand;
    const int hits = ((menPerStand - remnant) * usualMenPerStand + perHit - 1) / perHit;
    if (hits >= rules.standHits && whole > 0)
        return {whole, 0, men - remnant, menPerStand};
    return {whole + 1, std::min(hits, standHits - 1), men, menPerStand};
}

std::pair<int, int> scaledSizes(int first, int second, const TableOptions& options, bool scalesDown)
{
    const int smaller = std::min(first, second);
    const int larger = std::max(first, second);
    int few = smaller < options.targetStands || scalesDown ? options.targetStands : smaller;
    int many = divideRounded(qint64{larger} * few, smaller);
    if (many > options.standsAtHand) {
        many = options.standsAtHand;
        few = std::max(1, divideRounded(qint64{smaller} * many, larger));
    }
    return first <= second ? std::pair(few, many) : std::pair(many, few);
}

std::vector<int> largestRemainder(int total, const std::vector<int>& weights)
{
    const qint64 sum = std::accumulate(weights.begin(), weights.end(), qint64{0});
    std::vector<int> shares(weights.size());
    if (sum == 0)
        return shares;
    std::vector<size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    int left = total;
    for (const size_t i : order) {
        shares[i] = static_cast<int>(qint64{total} * weights[i] / sum);
        left -= shares[i];
    }
    sortStably(order, std::greater{},
               [&](size_t i) { return std::pair(qint64{total} * weights[i] % sum, weights[i]); });
    for (int i = 0; i < left; ++i)
        ++shares[order[i]];
    return shares;
}

std::vector<StandLoad> loadStands(const Muster& unit, int tableStands, int standHits)
{
    std::vector<StandLoad> stands(tableStands, {unit.menPerStand, 0});
    if (tableStands == 0)
        return stands;
    if (tableStands == unit.stands) {
        stands.back() = {unit.menFielded - (tableStands - 1) * unit.menPerStand, unit.hits};
        return stands;
    }
    int hitsLeft = divideRounded(qint64{unit.hits} * tableStands, unit.stands);
    std::vector<int> weights(tableStands);
    for (int i = tableStands - 1; i >= 0; --i) {
        stands[i].hits = std::min(hitsLeft, unit.hits);
        hitsLeft -= stands[i].hits;
        weights[i] = standHits - stands[i].hits;
    }
    std::vector<int> men = largestRemainder(unit.menFielded, weights);
    for (int& carried : men) {
        if (carried == 0) {
            --*std::ranges::max_element(men);
            carried = 1;
        }
    }
    for (int i = 0; i < tableStands; ++i)
        stands[i].men = men[i];
    return stands;
}

} // namespace bg
