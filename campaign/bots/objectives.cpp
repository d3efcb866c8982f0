#include "bots/objectives.h"

#include "base/sorting.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

constexpr int goodOddsPercent = 150;
// Beyond command range. It keeps a bot's work the same on a map of any size.
constexpr int horizon = 8;
constexpr size_t fewestObjectives = 4;
constexpr Points mostWorth = 10'000'000;

// A small army does not seek a fight even with a smaller: the report may be wrong, and the table has better to do.
Points neededToBeat(const Staff& staff, Points enemy)
{
    return enemy == 0 ? 0 : std::max(enemy * goodOddsPercent / 100, staff.usualArmy() * 3 / 4);
}

// R4, with nobody in the way.
Points neededToTake(const Staff& staff, const Settlement& town)
{
    const SettlementRules& rules = staff.view.rules().settlements;
    const int siege = town.kind == SettlementKind::Fortification ? town.value * rules.siegeFactor : 0;
    return std::max<Points>(1, wholePoints(std::max(siege, rules.smallestArmy)));
}

bool isBeingCourted(const Staff& staff, const Settlement& town)
{
    const Neutral* neutral = staff.view.neutrals.find(town.neutral);
    const std::optional<Hex> diplomat = staff.view.diplomats.at(staff.player.side).hex;
    return neutral && !town.owner && diplomat && distance(*diplomat, neutral->home) <= staff.view.rules().diplomacy.move
           && staff.avoided.contains(neutral->home)
           && neutral->attitudeTo(staff.player.side).deafUntil < staff.view.campaign.turn;
}

std::optional<Objective> conquestOf(const Staff& staff, const Settlement& town)
{
    if (town.value == 0 || isBeingCourted(staff, town))
        return std::nullopt;
    const bool isFort = town.kind == SettlementKind::Fortification;
    const int percent = town.besieger ? 200 : isFort ? 50 : town.owner ? 120 : 100;
    return Objective{town.hex, town.value * percent,
                     std::max({neededToTake(staff, town), neededToBeat(staff, staff.defenceAt(town.hex)),
                               staff.threatTo(town.hex) * 2 / 3})};
}

std::optional<Objective> defenceOf(const Staff& staff, const Settlement& town)
{
    const Points threat = staff.threatTo(town.hex);
    if ((threat == 0 && !town.besieger) || partyOf(staff.view, town.owner) != staff.player.side)
        return std::nullopt;
    // A fortification falls only to a siege, so it can wait until the enemy is there.
    // Besiegers whom the scouts have missed are taken for a usual army.
    const Points seen = staff.defenceAt(town.hex);
    const Points besiegers = seen == 0 && town.besieger ? std::max(neededToTake(staff, town), staff.usualArmy()) : seen;
    if (town.kind == SettlementKind::Fortification && besiegers == 0)
        return std::nullopt;
    return Objective{town.hex, town.value * 80, besiegers > 0 ? neededToBeat(staff, besiegers) : threat};
}

// Allies cannot see each other's orders, so each leaves to the other what lies nearer to that one's commander.
bool isNearerToAnAlly(const Staff& staff, Hex hex, Hex commander)
{
    return std::ranges::any_of(staff.view.commanders, [&](const Commander& ally) {
        return ally.hex && distance(*ally.hex, hex) < distance(commander, hex);
    });
}

} // namespace

std::vector<Objective> objectivesAround(const Staff& staff, Hex commander)
{
    std::vector<Objective> objectives;
    std::set<Hex> towns;
    for (const Settlement& town : staff.view.settlements) {
        const bool isHostile = staff.isEnemy(partyOf(staff.view, town.owner));
        if (const auto objective = isHostile ? conquestOf(staff, town) : defenceOf(staff, town)) {
            objectives.push_back(*objective);
            towns.insert(town.hex);
        }
    }
    for (const auto& [hex, points] : staff.enemies()) {
        if (!towns.contains(hex))
            objectives.push_back({hex, static_cast<int>(std::min({points, staff.largestArmy(), mostWorth * 4}) / 4),
                                  neededToBeat(staff, points), true});
    }
    const auto away = [&](const Objective& objective) { return distance(objective.hex, commander); };
    sortStably(objectives, {}, away);
    while (objectives.size() > fewestObjectives
           && away(objectives.back()) > commandRange(staff.view, staff.player) + horizon)
        objectives.pop_back();
    for (Objective& objective : objectives)
        objective.worth = objective.worth * staff.liking(objective.hex)
                          / (isNearerToAnAlly(staff, objective.hex, commander) ? 160 : 100);
    sortStably(objectives, std::greater{}, &Objective::worth);
    return objectives;
}

} // namespace bg
