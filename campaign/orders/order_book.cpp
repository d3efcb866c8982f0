#include "orders/order_book.h"

#include "base/names.h"
#include "orders/levy.h"
#include "orders/march.h"
#include "orders/order_check.h"
#include "orders/order_text.h"
#include "orders/reorganise.h"

#include <QScopeGuard>

#include <algorithm>

namespace bg {
namespace {

bool isMarch(const Order& order)
{
    return order.verb == Verb::Move || order.verb == Verb::Hold || order.piece.kind == PieceKind::Commander;
}

void nameNewArmy(const World& world, Order& order)
{
    order.newName = checkedName(order.newName);
    const QString folded = foldName(order.newName);
    if (folded == "commander" || folded == "diplomat")
        refuse(fill(Text::tr("“%1” has a meaning of its own in orders. Choose another name."), order.newName), "P7");
    ArmyId id = armyIdOf(world.armies.at(ArmyId{order.piece.key}).owner, world.campaign.turn, order.newName);
    while (world.armies.contains(id))
        id.key += u'+';
    order.army = id;
}

} // namespace

OrderBook::OrderBook(const PlayerView& view, Mode mode)
    : m_view(view), m_mode(mode), m_router(view.map, view.rules()), m_planned(replanned(view.orders))
{
    for (const Order& order : view.orders) {
        if (order.issuer == view.viewer)
            m_firstSequence = std::max(m_firstSequence, order.sequence + 1);
    }
}

World OrderBook::replanned(Table<Order> orders) const
{
    World world = static_cast<const World&>(m_view);
    world.orders = std::move(orders);
    reorganiseAll(world);
    return world;
}

bool OrderBook::replaces(const Piece& piece) const
{
    return m_mode == Mode::Replace && !m_named.contains(piece)
           && std::ranges::count(m_planned.orders, piece, &Order::piece) > 0;
}

World OrderBook::plannedWithout(const Piece& piece) const
{
    Table<Order> kept = m_planned.orders;
    kept.eraseIf([&](const Order& order) { return order.piece == piece; });
    return replanned(std::move(kept));
}

World OrderBook::plannedFor(const Piece& piece) const
{
    return replaces(piece) ? plannedWithout(piece) : m_planned;
}

void OrderBook::checkRecruitsCanJoin(const World& world, const Order& order)
{
    const Settlement& settlement = world.settlements.at(SettlementId{order.piece.key});
    for (const OrderItem& item : order.items) {
        const Army* army = world.armies.find(item.into);
        if (!army || army->hex == settlement.hex)
            continue;
        World marching = world;
        adoptMarches(marching);
        const Route route = standingRoute(marching, m_router, pieceOf(army->id)).value_or(Route());
        if (endOfTurn(route, army->hex) != settlement.hex)
            refuse(
                fill(Text::tr("%1 will not be in %2 this turn. March it there, or let the recruits form a new army."),
                     army->name, settlement.name),
                "R1");
    }
}

// Leaves the world as it was if it refuses.
void OrderBook::file(World& world, Order& order)
{
    checkOrder(world, m_router, order);
    if (order.verb == Verb::Delegate && !hexOf(m_view, order.piece))
        refuse(
            Text::tr(
                "That army is not formed yet. It will have the deputy of the army that it leaves: delegate that one."),
            "C3");
    if (order.verb == Verb::Split)
        nameNewArmy(world, order);
    if (isReorganisation(order))
        reorganise(world, order);

    if (isMarch(order)) {
        world.orders.eraseIf([&](const Order& old) {
            return old.piece == order.piece && (old.issuer != order.issuer || old.sequence < order.sequence)
                   && (isMarch(old) || (order.verb == Verb::Hold && order.piece.kind != PieceKind::Army));
        });
    }
    if (!isInstant(order.verb) && order.verb != Verb::Cancel)
        world.orders.put(order);
    if (order.verb == Verb::Recruit) {
        auto takeBack = qScopeGuard([&] { world.orders.erase(order.id); });
        checkLevy(world, world.settlements.at(SettlementId{order.piece.key}));
        checkRecruitsCanJoin(world, order);
        takeBack.dismiss();
    }
}

Order OrderBook::add(Order order, int place)
{
    order.issuer = m_view.viewer;
    order.sequence = m_firstSequence + place;
    order.id = keyOf(order.issuer ? order.issuer->key : "gm", QString::number(order.sequence).rightJustified(9, u'0'));

    // The world is copied only where earlier orders go, so that a long list of orders takes no longer than it should.
    if (order.verb == Verb::Cancel || replaces(order.piece)) {
        World world = plannedWithout(order.piece);
        file(world, order);
        m_planned = std::move(world);
    } else {
        file(m_planned, order);
    }
    if (isInstant(order.verb))
        m_instant.push_back(order);
    m_named.insert(order.piece);
    return order;
}

QStringList OrderBook::dropOrphans()
{
    World world = static_cast<const World&>(m_view);
    world.orders = m_planned.orders;
    std::vector<Order> orphans = reorganiseAll(world).failed;
    for (const Order& order : world.orders) {
        const bool lacksPiece = order.piece.kind == PieceKind::Army && !world.armies.contains(ArmyId{order.piece.key});
        const bool lacksArmy = order.piece.kind == PieceKind::Commander && order.army && !world.armies.find(order.army);
        if (!isReorganisation(order) && (lacksPiece || lacksArmy))
            orphans.push_back(order);
    }
    // The names of armies that will not now be formed are found in the orders as they were.
    World named = static_cast<const World&>(m_view);
    for (const Order& order : world.orders)
        named.orders.put(order);
    QStringList notes;
    for (const Order& order : orphans) {
        notes << fill(Text::tr("“%1” is dropped: your other orders leave it nothing to act on."),
                      orderText(named, order));
        world.orders.erase(order.id);
    }
    m_planned = std::move(world);
    return notes;
}

} // namespace bg
