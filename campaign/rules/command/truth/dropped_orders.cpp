#include "rules/command/truth/dropped_orders.h"

#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/command/events.h"

namespace bg {

void dropOrder(Draft& draft, const World& start, const Order& order, const QString& rule)
{
    draft.log(events::orderFailed([&] { return orderText(start, order); }), rule, {},
              order.issuer ? Audience{false, {*order.issuer}} : Audience::gmOnly());
    draft.state.orders.erase(order.id);
}

void dropOvertakenOrders(Draft& draft, const World& start)
{
    for (const Order& order : start.orders) {
        const Army* army = start.armies.find(ArmyId{order.piece.key});
        const Commander* commander =
            order.piece.kind == PieceKind::Commander ? start.commanders.find(PlayerId{order.piece.key}) : nullptr;
        const Army* engaged = commander ? start.armies.find(commander->army) : army;
        if (engaged && engaged->battle)
            dropOrder(draft, start, order, "M5");
        else if (army && order.issuer && !army->isAtSea && !isInRange(start, *order.issuer, army->hex))
            dropOrder(draft, start, order, "C1");
    }
}

} // namespace bg
