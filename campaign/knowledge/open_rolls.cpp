#include "knowledge/open_rolls.h"

#include "rules/diplomacy/events.h"
#include "rules/siege/events.h"
#include "rules/supply/events.h"

#include <algorithm>
#include <utility>

namespace bg {
namespace {

// Without the subject's key, which tells how a piece began, and without the GM's reason.
std::vector<Roll> openPartOf(const std::vector<Roll>& rolls, const QStringList& kinds)
{
    std::vector<Roll> open;
    for (const Roll& roll : rolls) {
        if (kinds.contains(roll.key.kind))
            open.push_back({.key = {roll.key.turn, roll.key.kind},
                            .rerolls = roll.rerolls,
                            .subjectName = roll.subjectName,
                            .rule = roll.rule,
                            .sides = roll.sides,
                            .die = roll.die,
                            .modifiers = roll.modifiers,
                            .total = roll.total,
                            .result = roll.result,
                            .percent = roll.percent,
                            .isRealDie = roll.isRealDie});
    }
    return open;
}

} // namespace

bool OpenRolls::isOfOwnSide(const PlayerRef& player) const
{
    return std::ranges::any_of(m_world.players,
                               [&](const Player& each) { return each.side == m_viewer.side && player.is(each); });
}

void OpenRolls::notice(const Event& untold)
{
    if (const auto suit = events::envoyPersuaded.read(untold.message)) {
        if (const Side* side = m_world.sides.find(m_viewer.side); side && std::get<SideRef>(*suit).is(*side))
            m_envoyRolls = untold.rolls;
    } else if (events::supplyShort.is(untold.message)) {
        m_hungerRolls = untold.rolls;
    }
}

std::vector<Roll> OpenRolls::behind(const Event& told)
{
    const Message& message = told.message;
    if (events::envoyWon.is(message))
        return openPartOf(std::exchange(m_envoyRolls, {}), {"diplomacy"});
    // With the men lost, the die would give away the strength of any hidden army that shares the food.
    if (events::armyStarved.is(message) && !m_world.rules().scouting.isEnabled)
        return openPartOf(m_hungerRolls, {"subsistence"});
    if (told.rolls.empty())
        return {};
    // An envoy of whom nothing comes may have been outbid, which the die, or the lack of one, would tell.
    if (events::envoyRefused.is(message))
        return openPartOf(told.rolls, {"diplomacy"});
    const auto taken = events::settlementTaken.read(message);
    if (events::siegeHolds.is(message) || (taken && isOfOwnSide(std::get<PlayerRef>(*taken))))
        return openPartOf(told.rolls, {"siege"});
    // Both sides would see these on the table.
    return told.audience.isEveryone ? std::vector<Roll>()
                                    : openPartOf(told.rolls, {"casualty", "beasts", "battle", "storm"});
}

} // namespace bg
