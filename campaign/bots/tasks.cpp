#include "bots/tasks.h"

#include "base/sorting.h"
#include "bots/crossings.h"
#include "bots/objectives.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

// Of the objectives that look best as the crow flies.
constexpr size_t routesTried = 3;

Detachments detachmentsInRange(const Staff& staff)
{
    Detachments detachments;
    for (const Army* army : armiesOf(staff.view, staff.player.id)) {
        if (!army->battle && !army->isAtSea && isInRange(staff.view, staff.player.id, army->hex))
            detachments.push_back({army, pointsOf(staff.view.rules(), *army), army->hex});
    }
    sortStably(detachments, std::greater{}, &Detachment::points);
    return detachments;
}

int turnsOf(const Route& route)
{
    return route.empty() ? 1 : route.back().turn + 1;
}

bool hasEnough(const Objective& objective)
{
    return objective.committed >= objective.needed * 3 / 2;
}

void send(Detachment& detachment, Route route)
{
    std::erase_if(route, [](const RouteStep& step) { return step.turn > 0; });
    detachment.halt = endOfTurn(route, detachment.army->hex);
    detachment.steps = std::move(route);
}

// With all that can be there this turn, if together they have good odds; and with no more than it takes.
void strike(Staff& staff, Detachments& detachments, Objective& objective)
{
    std::vector<Detachment*> near;
    for (Detachment& detachment : detachments) {
        if (!detachment.hasTask
            && distance(detachment.army->hex, objective.hex) <= mobilityOf(staff.view.rules(), *detachment.army).points)
            near.push_back(&detachment);
    }
    // Those who are there already, then the smallest that is enough by itself, then the largest.
    sortStably(near, {}, [&](const Detachment* detachment) {
        const bool isEnough = detachment->points >= objective.needed * 3 / 2;
        return std::tuple(detachment->army->hex != objective.hex, !isEnough,
                          isEnough ? detachment->points : -detachment->points);
    });
    std::vector<std::pair<Detachment*, Route>> force;
    for (Detachment* detachment : near) {
        if (hasEnough(objective))
            break;
        if (const auto route = staff.route(*detachment->army, objective.hex); route && turnsOf(*route) == 1) {
            force.emplace_back(detachment, *route);
            objective.committed += detachment->points;
        }
    }
    if (objective.committed < objective.needed) {
        objective.committed = 0;
        return;
    }
    for (const auto& [detachment, route] : force) {
        send(*detachment, route);
        detachment->hasTask = detachment->strikes = true;
    }
}

void approach(Staff& staff, Detachment& detachment, std::vector<Objective>& objectives)
{
    std::vector<Objective*> open;
    for (Objective& objective : objectives) {
        if (!objective.isFleeting && !hasEnough(objective)
            && objective.committed + detachment.points >= objective.needed)
            open.push_back(&objective);
    }
    sortStably(open, std::greater{}, [&](const Objective* objective) {
        return objective->worth * 10 / (2 + distance(detachment.army->hex, objective->hex));
    });
    Objective* best = nullptr;
    int bestRate = 0;
    size_t tried = 0;
    for (Objective* objective : open) {
        const std::optional<Route> route = staff.route(*detachment.army, objective->hex);
        if (route && objective->worth / turnsOf(*route) > bestRate) {
            best = objective;
            bestRate = objective->worth / turnsOf(*route);
            send(detachment, *route);
        }
        // One across the sea does not count, lest an islander overlook the only objective on the island.
        if (route && ++tried == routesTried)
            break;
    }
    if (best) {
        best->committed += detachment.points;
        detachment.hasTask = true;
    }
}

qsizetype unitsOf(const Detachment& detachment)
{
    qsizetype units = std::ssize(detachment.army->units);
    for (const Army* joiner : detachment.joiners)
        units += std::ssize(joiner->units);
    return units;
}

bool canJoin(const Staff& staff, const Detachment& joiner, const Detachment& host)
{
    const RuleSet& rules = staff.view.rules();
    return joiner.army->hex == host.army->hex && !host.landing && host.points > 0 && !joiner.army->isNeutral
           && !host.army->isNeutral && host.points + joiner.points <= staff.largestArmy()
           && unitsOf(host) + unitsOf(joiner) <= mostUnits
           && (!host.hasTask || mobilityOf(rules, *joiner.army).points >= mobilityOf(rules, *host.army).points)
           && (mobilityOf(rules, *host.army).gait != Gait::Flying || !host.hasTask);
}

// An army too weak for any task adds itself to a larger one, or else makes for the nearest that has a task.
void reinforce(Staff& staff, Detachments& detachments)
{
    for (auto joiner = detachments.begin(); joiner != detachments.end(); ++joiner) {
        if (joiner->hasTask)
            continue;
        const auto host = std::find_if(detachments.begin(), joiner,
                                       [&](const Detachment& other) { return canJoin(staff, *joiner, other); });
        if (host != joiner) {
            host->joiners.push_back(joiner->army);
            host->points += std::exchange(joiner->points, 0);
        }
    }
    std::erase_if(detachments, [](const Detachment& detachment) { return detachment.points == 0; });
    for (Detachment& detachment : detachments) {
        // One that has just been joined may be slower for it, and so waits a turn.
        if (detachment.hasTask || !detachment.joiners.empty())
            continue;
        const Detachment& leader = *std::ranges::min_element(detachments, {}, [&](const Detachment& other) {
            return std::pair(!other.hasTask, other.hasTask ? distance(other.halt, detachment.army->hex) : 0);
        });
        send(detachment, staff.route(*detachment.army, leader.halt).value_or(Route()));
    }
}

} // namespace

Detachments taskedDetachments(Staff& staff, Hex commander)
{
    Detachments detachments = detachmentsInRange(staff);
    std::vector<Objective> objectives = objectivesAround(staff, commander);
    for (Objective& objective : objectives)
        strike(staff, detachments, objective);
    planCrossings(staff, detachments, objectives, commander);
    for (Detachment& detachment : detachments) {
        if (!detachment.hasTask)
            approach(staff, detachment, objectives);
    }
    reinforce(staff, detachments);
    return detachments;
}

} // namespace bg
