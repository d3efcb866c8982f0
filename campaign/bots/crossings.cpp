#include "bots/crossings.h"

#include "map/sea_route.h"
#include "rules/command/command.h"
#include "rules/movement/march.h"
#include "rules/sea/ports.h"

namespace bg {
namespace {

// Longer voyages meet too many storms.
constexpr int mostTurnsAtSea = 2;

int turnsAlong(const std::optional<Route>& route)
{
    return !route ? std::numeric_limits<int>::max() : route->empty() ? 1 : route->back().turn + 1;
}

// Only with the commander, or where he can follow or reach, since it would otherwise never hear another order.
void planCrossing(Staff& staff, Detachment& detachment, std::vector<Objective>& objectives, Hex commander,
                  bool isLargest)
{
    const PlayerView& view = staff.view;
    const Army& army = *detachment.army;
    const Voyages voyages(view.map, view.rules(), army.hex);
    const auto isOpen = [&](const Objective& objective) {
        return !objective.isFleeting && objective.hex != army.hex && objective.committed < objective.needed
               && detachment.points >= objective.needed;
    };
    for (Objective& objective : objectives) {
        const std::optional<Route> voyage =
            isOpen(objective) ? voyages.to(objective.hex, mobilityOf(view, pieceOf(army.id)).restsIn) : std::nullopt;
        if (!voyage || voyage->front().turn > 0 || turnsAlong(voyage) > mostTurnsAtSea
            || turnsAlong(voyage) >= turnsAlong(staff.route(army, objective.hex)))
            continue;
        const bool isInReach = distance(commander, objective.hex)
                               <= commandRange(view, staff.player) + view.rules().command.commanderMove / 2;
        if (!isInReach && !(isLargest && army.hex == commander))
            continue;
        detachment.landing = objective.hex;
        detachment.takesCommander = !isInReach;
        detachment.halt = objective.hex;
        detachment.hasTask = detachment.strikes = true;
        objective.committed += detachment.points;
        return;
    }
}

} // namespace

void planCrossings(Staff& staff, Detachments& detachments, std::vector<Objective>& objectives, Hex commander)
{
    std::map<Hex, Points> shipped;
    for (Detachment& detachment : detachments) {
        const Hex hex = detachment.army->hex;
        const Settlement* port = detachment.hasTask ? nullptr : portAt(staff.view, hex, Party(staff.player.side));
        if (!port || shipped[hex] + detachment.points > shippingOf(staff.view, *port))
            continue;
        planCrossing(staff, detachment, objectives, commander, &detachment == &detachments.front());
        shipped[hex] += detachment.landing ? detachment.points : 0;
    }
}

std::vector<Order> homewardOrders(const Staff& staff)
{
    const PlayerView& view = staff.view;
    std::vector<Order> orders;
    for (const Army* army : armiesOf(view, staff.player.id)) {
        if (!army->isAtSea || !army->march.empty())
            continue;
        const Voyages voyages(view.map, view.rules(), army->hex);
        std::vector<std::tuple<int, bool, Points, size_t, Hex>> shores;
        const auto consider = [&](Hex hex, bool isOwn) {
            if (const std::optional<Route> voyage = isSea(view.map, view.rules(), hex) ? std::nullopt : voyages.to(hex))
                shores.emplace_back(std::max(turnsAlong(voyage), mostTurnsAtSea), !isOwn,
                                    staff.defenceAt(hex) + staff.threatTo(hex), voyage->size(), hex);
        };
        for (const Settlement& town : view.settlements) {
            if (partyOf(view, town.owner) == staff.player.side)
                consider(town.hex, true);
        }
        for (const Hex hex : voyages.reach())
            consider(hex, false);
        if (!shores.empty())
            orders.push_back({.piece = pieceOf(army->id),
                              .verb = Verb::Sail,
                              .waypoints = {std::get<Hex>(std::ranges::min(shores))}});
    }
    return orders;
}

} // namespace bg
