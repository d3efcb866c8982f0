#include "rules/couriers/truth/dispatches.h"

#include "orders/order_text.h"
#include "orders/verb_table.h"
#include "rules/command/command.h"
#include "rules/couriers/events.h"
#include <ranges>

namespace bg {

void sendCouriers(Draft& draft)
{
    State& state = draft.state;
    for (const Order& order : draft.rules().couriers.isEnabled() ? Records(state.orders) : Records<Order>()) {
        const int turns = courierTurns(state, order);
        if (turns == 0 || !order.issuer)
            continue;
        const Army& army = state.armies.at(ArmyId{order.piece.key});
        state.dispatches.put({keyOf(army.id.key, asText(draft.turn()).rightJustified(6, u'0')), *order.issuer, army.id,
                              order.verb, order.waypoints, draft.turn() + turns});
        state.orders.erase(order.id);
        draft.log(events::courierSent(
                      army, [&] { return verbText(state, order); }, draft.turn() + turns),
                  "X13", army.hex, draft.friendsOf(army.owner));
    }
}

void deliverDispatches(Draft& draft)
{
    State& state = draft.state;
    // The newest first, since an order that has arrived outdates those sent before it.
    const std::vector<CarriedOrder> riding(state.dispatches.begin(), state.dispatches.end());
    for (const CarriedOrder& dispatch : std::views::reverse(riding)) {
        Order order = dispatch.order();
        const Army* army = state.armies.find(dispatch.army);
        const bool isOvertaken = !army || army->owner != dispatch.player || army->isAtSea
                                 || !isInUse(draft.rules(), dispatch.verb)
                                 || std::ranges::any_of(state.orders, [&](const Order& newer) {
                                        return newer.piece == order.piece && usesMove(newer.verb);
                                    });
        if (!isOvertaken && dispatch.arrives > draft.turn())
            continue;
        state.dispatches.erase(dispatch.id);
        const Worded text = [&] { return verbText(state, order); };
        if (isOvertaken || army->battle) {
            draft.log(events::courierTooLate(refTo(state, dispatch.player), text), "X13", {},
                      draft.friendsOf(dispatch.player));
            continue;
        }
        draft.log(events::courierArrived(*army, text), "X13", army->hex, draft.friendsOf(army->owner));
        // With no issuer it needs no courier again.
        order.issuer.reset();
        order.id = keyOf("courier", dispatch.id);
        state.orders.put(order);
    }
}

std::optional<int> arrivalOf(const World& world, const Note& letter)
{
    const Commander* from = world.commanders.find(letter.from);
    const Commander* to = world.commanders.find(letter.to);
    if (!world.rules().couriers.isEnabled() || !from || !to)
        return std::nullopt;
    return world.campaign.turn
           + world.rules().couriers.turnsFor(from->hex && to->hex ? distance(*from->hex, *to->hex) : 0);
}

} // namespace bg
