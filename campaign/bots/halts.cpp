#include "bots/halts.h"

#include "rules/command/command.h"
#include "rules/movement/march.h"

#include <algorithm>

namespace bg {
namespace {

constexpr int badOddsPercent = 150;

void addLoad(Staff& staff, Hex hex, Points points)
{
    if (SupplyPool* pool = staff.supply.poolAt(hex))
        pool->load += points;
}

// The worse first, so that they compare.
struct Drawbacks {
    bool meetsStrongerForce = false;
    bool isThreatened = false;
    bool isOutOfRange = false;
    bool isHungry = false;

    auto operator<=>(const Drawbacks&) const = default;
};

class Quartermaster {
public:
    Quartermaster(Staff& staff, Hex post) : m_staff(staff), m_post(post) {}

    void quarter(Detachment& detachment)
    {
        if (!detachment.strikes)
            detachment.halt = bestHalt(detachment);
        addLoad(m_staff, detachment.halt, detachment.points);
        m_friends[detachment.halt] += detachment.points;
    }

private:
    bool wouldLose(const Detachment& detachment, Hex hex) const
    {
        return hex != detachment.army->hex && m_staff.defenceAt(hex) > detachment.points;
    }

    Drawbacks drawbacksOf(const Detachment& detachment, Hex hex)
    {
        const SupplyPool* pool = m_staff.supply.poolAt(hex);
        return {wouldLose(detachment, hex),
                m_staff.threatTo(hex) * 100 > (detachment.points + m_friends[hex]) * badOddsPercent,
                distance(hex, m_post) > commandRange(m_staff.view, m_staff.player),
                pool && pool->load + detachment.points > pool->capacity};
    }

    Hex bestHalt(const Detachment& detachment)
    {
        const auto blocked = std::ranges::find_if(
            detachment.steps, [&](const RouteStep& step) { return wouldLose(detachment, step.hex); });
        const Hex furthest = blocked == detachment.steps.begin() ? detachment.army->hex : std::prev(blocked)->hex;
        if (drawbacksOf(detachment, furthest) == Drawbacks())
            return furthest;
        // Else the best of what is in reach, as near as may be to where it was going.
        std::vector<Hex> hexes{detachment.army->hex};
        if (detachment.joiners.empty() || detachment.hasTask)
            std::ranges::copy(m_staff.router.reach(detachment.army->hex,
                                                   mobilityOf(m_staff.view, pieceOf(detachment.army->id)),
                                                   m_staff.avoided),
                              std::back_inserter(hexes));
        std::vector<std::tuple<Drawbacks, int, Hex>> ranked;
        ranked.reserve(hexes.size());
        for (const Hex hex : hexes)
            ranked.emplace_back(drawbacksOf(detachment, hex), distance(hex, furthest), hex);
        std::ranges::sort(ranked);
        const auto isOpen = [&](const auto& choice) {
            return std::ranges::none_of(m_staff.route(*detachment.army, std::get<Hex>(choice)).value_or(Route()),
                                        [&](const RouteStep& step) { return wouldLose(detachment, step.hex); });
        };
        // Staying is always open.
        return std::get<Hex>(*std::ranges::find_if(ranked, isOpen));
    }

    Staff& m_staff;
    Hex m_post;
    std::map<Hex, Points> m_friends;
};

} // namespace

Hex commandersPost(Staff& staff, const Detachments& detachments, Hex from)
{
    const PlayerView& view = staff.view;
    std::map<Hex, Points> weights;
    for (const Detachment& detachment : detachments)
        weights[detachment.halt] += detachment.points * (detachment.hasTask ? 3 : 1);
    for (const Army* army : armiesOf(view, staff.player.id)) {
        if (!isInRange(view, staff.player.id, army->hex))
            weights[army->hex] += pointsOf(view.rules(), *army);
    }
    // Those that he cannot have in range still draw him, the less the further off they are.
    const auto commanded = [&](Hex post) {
        Points sum = 0;
        for (const auto& [hex, weight] : weights) {
            const int beyond = distance(hex, post) - commandRange(view, staff.player);
            sum += beyond <= 0 ? weight : weight * 4 / (6 + beyond);
        }
        return sum;
    };
    const Hex vanguard = detachments.empty() ? from : detachments.front().halt;
    std::vector<Hex> posts = staff.router.reach(from, mobilityOf(view, commanderPiece(staff.player.id)), {});
    // Alone among enemies he would be put to flight.
    std::erase_if(posts, [&](Hex hex) { return staff.enemies().contains(hex); });
    posts.push_back(from);
    std::vector<std::tuple<Points, int, Hex>> ranked;
    ranked.reserve(posts.size());
    for (const Hex post : posts)
        ranked.emplace_back(-commanded(post), distance(post, vanguard), post);
    return std::get<Hex>(std::ranges::min(ranked));
}

void chooseHalts(Staff& staff, Detachments& detachments, Hex post)
{
    for (const Detachment& detachment : detachments)
        addLoad(staff, detachment.army->hex, -detachment.points);
    Quartermaster quartermaster(staff, post);
    for (const bool strikes : {true, false}) {
        for (Detachment& detachment : detachments) {
            if (detachment.strikes == strikes)
                quartermaster.quarter(detachment);
        }
    }
}

} // namespace bg
