#include "orders/order_advice.h"

#include "map/hex_number.h"
#include "orders/command.h"
#include "orders/levy.h"
#include "orders/march.h"

#include <algorithm>

namespace bg {
namespace {

World withOrders(const PlayerView& view, const Table<Order>& orders)
{
    World world = static_cast<const World&>(view);
    world.orders = orders;
    return withOrdersAdopted(world);
}

} // namespace

OrderAdvisor::OrderAdvisor(const PlayerView& view, const Table<Order>& orders)
    : m_view(view), m_router(view.map, view.rules()), m_planned(withOrders(view, orders))
{
}

Route OrderAdvisor::routeOf(const Piece& piece)
{
    return hexOf(m_planned, piece) ? standingRoute(m_planned, m_router, piece).value_or(Route()) : Route();
}

QString OrderAdvisor::outlook(const Order& order)
{
    const std::optional<Hex> start = hexOf(m_planned, order.piece);
    if (!start || (order.verb != Verb::Move && order.verb != Verb::Envoy))
        return {};
    const Route route = routeOf(order.piece);
    if (route.empty())
        return Text::tr("is there already");
    if (route.back().turn == 0)
        return Text::tr("arrives this turn");
    return fill(Text::tr("takes %n turns, and reaches %1 in this one", nullptr, route.back().turn + 1),
                hexNumber(m_view.map, endOfTurn(route, *start)));
}

// S2, with every known army where this turn will leave it.
QString OrderAdvisor::hungerAt(Hex hex, const Army* army, Points added)
{
    if (!m_supply) {
        m_marched = m_planned;
        for (Army& moved : m_marched.armies) {
            if (marchesOn(m_planned, moved))
                moved.hex = endOfTurn(routeOf(pieceOf(moved.id)), moved.hex);
        }
        m_supply.emplace(m_marched).addSightings(m_view);
    }
    const SupplyPool* pool = m_supply->poolAt(hex);
    if (!pool)
        return {};
    const bool isCounted = army && std::ranges::count(pool->armies, army->id, &Army::id) > 0;
    const Points load = pool->load + (isCounted ? 0 : added);
    if (load <= pool->capacity)
        return {};
    if (!pool->settlement)
        return fill(Text::tr("Hex %1 has forage for %2 AP, and %3 AP would be there: men may starve. (S1)"),
                    hexNumber(m_view.map, hex), pointsText(pool->capacity), pointsText(load));
    return fill(Text::tr("%1 feeds %2 AP, and %3 AP would be in or next to it: men may starve. (S2)"),
                pool->settlement->name, pointsText(pool->capacity), pointsText(load));
}

QStringList OrderAdvisor::diplomatWarnings(const Order& order) const
{
    QStringList warnings;
    const SideId side{order.piece.key};
    if (const std::optional<PlayerId> first = controllerOf(m_view, order.piece); first != order.issuer)
        warnings << fill(Text::tr("If %1 orders the diplomat too, that order has priority this turn. (D1)"),
                         nameOf(m_view, first));
    if (const Neutral* neutral = m_view.neutrals.find(order.army)) {
        if (const int until = neutral->standingOf(side).deafUntil; until >= m_view.campaign.turn)
            warnings << fill(Text::tr("%1 will not hear your side before turn %2. (D2)"), neutral->name, until + 1);
    }
    return warnings;
}

QStringList OrderAdvisor::warnings(const Order& order)
{
    QStringList warnings;
    const Army* army = m_planned.armies.find(ArmyId{order.piece.key});
    if (order.piece.kind == PieceKind::Diplomat) {
        warnings = diplomatWarnings(order);
    } else if (order.verb == Verb::Recruit) {
        const Hex hex = m_planned.settlements.at(SettlementId{order.piece.key}).hex;
        if (const QString hunger = hungerAt(hex, nullptr, pointsOf(m_view.rules(), recruitsIn({order})));
            !hunger.isEmpty())
            warnings << fill(Text::tr("From next turn: %1"), hunger);
    } else if (army && army->owner && (order.verb == Verb::Move || order.verb == Verb::Hold)) {
        const Route route = routeOf(order.piece);
        const Points points = pointsOf(m_view.rules(), *army);
        warnings << hungerAt(endOfTurn(route, army->hex), army, points);
        if (!route.empty())
            warnings << hungerAt(route.back().hex, army, points);
    }
    warnings.removeAll(QString());
    warnings.removeDuplicates();
    return warnings;
}

} // namespace bg
