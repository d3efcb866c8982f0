#include "order_book/order_book.h"

#include "base/names.h"
#include "order_book/order_check.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "rules/armies/reorganise.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"

#include <QScopeGuard>

#include <algorithm>

namespace bg {
namespace {

void nameNewArmy(const World& world, Order& order)
{
    order.newName = checkedName(order.newName);
    const QString folded = foldName(order.newName);
    if (folded == "commander" || folded == "diplomat")
        refuse(fill(Text::tr("“%1” has a meaning of its own in orders. Choose another name."), order.newName), "P7");
    order.army = newArmyId(world, world.armies.at(ArmyId{order.piece.key}).owner, order.newName);
}

} // namespace

bool isMarch(const Order& order)
{
    return usesMove(order.verb) || order.piece.kind == PieceKind::Commander
           || (order.verb == Verb::Cede && order.piece.kind == PieceKind::Army);
}

OrderBook::OrderBook(const PlayerView& view, const std::set<Piece>& replaced)
    : m_view(view), m_router(view.map, view.rules()), m_planned(static_cast<const World&>(view)), m_names(view)
{
    for (const Order& order : view.orders) {
        m_idsByPiece[order.piece].push_back(order.id);
        if (order.issuer == view.viewer)
            m_sequence = std::max(m_sequence, order.sequence + 1);
    }
    // Pacts and payments have nothing to do with each other, so they add up from text to text.
    std::set<Piece> forgotten = replaced;
    std::erase_if(forgotten, [](const Piece& piece) { return piece.kind == PieceKind::Faction; });
    forget(forgotten);
}

void OrderBook::forget(const std::set<Piece>& pieces)
{
    m_planned.orders.eraseIf([&](const Order& order) { return pieces.contains(order.piece); });
    m_planned.armies = m_view.armies;
    m_planned.commanders = m_view.commanders;
    reorganiseAll(m_planned);
    m_names = TakenNames(m_planned);
}

std::vector<const Order*> OrderBook::ordersOf(const Piece& piece)
{
    std::vector<QString>& ids = m_idsByPiece[piece];
    std::erase_if(ids, [&](const QString& id) { return !m_planned.orders.contains(id); });
    std::vector<const Order*> orders;
    for (const QString& id : ids)
        orders.push_back(&m_planned.orders.at(id));
    return orders;
}

void OrderBook::checkRecruitsCanJoin(const Order& order)
{
    const World& world = m_planned;
    const Settlement& settlement = world.settlements.at(SettlementId{order.piece.key});
    for (const OrderItem& item : order.items) {
        const Army* army = world.armies.find(item.into);
        if (!army || army->hex == settlement.hex)
            continue;
        World marching = world;
        adoptMarches(marching);
        const Route route = plannedRoute(marching, m_router, pieceOf(army->id)).value_or(Route());
        if (endOfTurn(route, army->hex) != settlement.hex)
            refuse(
                fill(Text::tr("%1 will not be in %2 this turn. March it there, or let the recruits form a new army."),
                     army->name, settlement.name),
                "R1");
    }
}

// What was said before about a pact with that side, or in an earlier text about that payment.
std::vector<Order> OrderBook::takeSuperseded(const Order& order)
{
    std::vector<Order> taken;
    if (order.piece.kind != PieceKind::Faction)
        return taken;
    for (const Order* old : ordersOf(order.piece)) {
        const bool isSamePact =
            order.verb == Verb::Pact && partyOf(m_view, old->player) == partyOf(m_view, order.player);
        const bool isSamePayment =
            old->player == order.player && old->term == order.term && m_view.orders.contains(old->id);
        if (old->verb == order.verb && (isSamePact || isSamePayment))
            taken.push_back(*old);
    }
    for (const Order& old : taken)
        m_planned.orders.erase(old.id);
    return taken;
}

// Leaves the world as it was if it refuses.
void OrderBook::file(Order& order)
{
    World& world = m_planned;
    const ArmyId army{order.piece.key};
    if (order.piece.kind == PieceKind::Army && !world.armies.contains(army) && !m_view.armies.contains(army))
        refuse(Text::tr("That army will not exist then. Mend the order that is to form it."), "T4");
    // A cancel undoes the join that has made away with its army.
    if (order.verb == Verb::Cancel) {
        checkOrder(hexOf(world, order.piece) ? world : static_cast<const World&>(m_view), m_router, order);
        const std::vector<const Order*> earlier = ordersOf(order.piece);
        if (std::ranges::any_of(earlier, [](const Order* old) { return isReorganisation(*old); }))
            return forget({order.piece});
        for (const Order* old : earlier)
            world.orders.erase(old->id);
        return;
    }
    const std::vector<Order> superseded = takeSuperseded(order);
    auto putBack = qScopeGuard([&] {
        for (const Order& old : superseded)
            world.orders.put(old);
    });
    checkOrder(world, m_router, order);
    if (order.verb == Verb::Delegate && !hexOf(m_view, order.piece))
        refuse(
            Text::tr(
                "That army is not formed yet. It will have the deputy of the army that it leaves: delegate that one."),
            "C3");
    if (order.verb == Verb::Split)
        nameNewArmy(world, order);
    if (isReorganisation(order))
        reorganise(world, m_names, order);

    if (isMarch(order)) {
        for (const Order* old : ordersOf(order.piece)) {
            if (isMarch(*old) || (order.verb == Verb::Hold && order.piece.kind != PieceKind::Army))
                world.orders.erase(old->id);
        }
    }
    // C2: the next line must find the player with one battle less.
    if (order.verb == Verb::StandIn) {
        for (Participant& participant : world.battles.at(order.piece.key.toInt()).participants) {
            if (participant.player == order.issuer)
                participant.standIn = order.player == order.issuer ? std::nullopt : order.player;
        }
    }
    if (!isInstant(order.verb))
        m_idsByPiece[order.piece].push_back(world.orders.put(order).id);
    if (order.verb == Verb::Recruit) {
        auto takeBack = qScopeGuard([&] { world.orders.erase(order.id); });
        checkLevy(world, world.settlements.at(SettlementId{order.piece.key}));
        checkRecruitsCanJoin(order);
        takeBack.dismiss();
    }
    if (order.verb == Verb::Pay && order.issuer) {
        auto takeBack = qScopeGuard([&] { world.orders.erase(order.id); });
        checkPurse(world, *order.issuer);
        takeBack.dismiss();
    }
    putBack.dismiss();
}

Order OrderBook::add(Order order)
{
    order.issuer = m_view.viewer;
    order.sequence = ++m_sequence;
    order.id = keyOf(order.issuer ? order.issuer->key : "gm", QString::number(order.sequence).rightJustified(9, u'0'));
    file(order);
    if (isInstant(order.verb))
        m_instant.push_back(order);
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
