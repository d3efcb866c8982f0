#include "order_book/order_advice.h"

#include "base/names.h"
#include "map/hex_number.h"
#include "map/sea_route.h"
#include "model/calendar.h"
#include "orders/order_text.h"
#include "orders/verb_table.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"
#include "rules/pacts/pacts.h"
#include "rules/sea/ports.h"

#include <algorithm>

namespace bg {
namespace {

World withOrders(const PlayerView& view, const Records<Order>& orders)
{
    World world = static_cast<const World&>(view);
    world.orders = orders;
    return withOrdersAdopted(world);
}

} // namespace

OrderAdvisor::OrderAdvisor(const PlayerView& view, const Records<Order>& orders)
    : m_view(view), m_router(view.map, view.rules()), m_planned(withOrders(view, orders))
{
}

Route OrderAdvisor::routeOf(const Piece& piece)
{
    return hexOf(m_planned, piece) ? plannedRoute(m_planned, m_router, piece).value_or(Route()) : Route();
}

Hex OrderAdvisor::endOfTurnFor(const Piece& piece)
{
    const Army* army = m_planned.armies.find(ArmyId{piece.key});
    if (piece.kind == PieceKind::Commander)
        army = m_planned.armies.find(m_planned.commanders.at(PlayerId{piece.key}).army);
    if (army)
        return marchesOn(m_planned, *army) ? endOfTurn(routeOf(pieceOf(army->id)), army->hex) : army->hex;
    return endOfTurn(routeOf(piece), hexOf(m_planned, piece).value_or(Hex()));
}

QString OrderAdvisor::standingOrder(const Piece& piece) const
{
    const bool isOnMap = piece.kind != PieceKind::Settlement && hexOf(m_planned, piece);
    if (!isOnMap || marchOf(m_planned, piece).empty())
        return isOnMap && piece.kind == PieceKind::Army
                   ? fill(Text::tr("stays in %1"), hexInWords(m_view, *hexOf(m_planned, piece)))
                   : QString();
    return fill(isSailing(m_planned, piece) ? Text::tr("sails on to %1") : Text::tr("marches on to %1"),
                hexInWords(m_view, marchOf(m_planned, piece).back()));
}

QString OrderAdvisor::pactOutlook(const Order& order) const
{
    const Party own = partyOf(m_view, order.issuer);
    const Party other = partyOf(m_view, order.player);
    if (!own || !other)
        return {};
    if (order.term == enumName(Terms::End))
        return areEnemies(m_view, own, other)
                   ? Text::tr("no offer stands, and you stay enemies")
                   : fill(Text::tr("you are enemies again from turn %1"), m_view.campaign.turn + 1);
    return m_view.offers.contains(PactOffer::idOf(*other, *own)) ? Text::tr("answers their offer")
                                                                 : Text::tr("an offer, until they send it too");
}

QString OrderAdvisor::outlook(const Order& order)
{
    const std::optional<Hex> start = hexOf(m_planned, order.piece);
    if (const int turns = courierTurns(m_planned, order); turns > 0)
        return fill(Text::tr("goes by courier, and is obeyed in turn %1"), m_view.campaign.turn + turns);
    if (order.verb == Verb::Pact)
        return pactOutlook(order);
    if (start && order.verb == Verb::Support)
        return fill(Text::tr("stays in %1, and joins a battle that opens next to it"), hexInWords(m_view, *start));
    if (order.verb == Verb::Hold && order.piece.kind == PieceKind::Settlement)
        return Text::tr("raises no troops");
    if (start && order.verb == Verb::Hold && order.piece.kind == PieceKind::Army)
        return fill(Text::tr("stays in %1"), hexInWords(m_view, *start));
    if (!start || (order.verb != Verb::Move && order.verb != Verb::Sail && order.verb != Verb::Envoy))
        return {};
    const Route route = routeOf(order.piece);
    if (route.empty())
        return Text::tr("is there already");
    if (route.back().turn == 0)
        return Text::tr("arrives this turn");
    if (route.front().turn > 0)
        return fill(turnKind(m_view).isQuarters ? Text::tr("waits in quarters, and sets out in %1")
                                                : Text::tr("is held up, and sets out in %1"),
                    turnText(m_view, route.front().turn));
    return fill(Text::tr("takes %n turns, and reaches %1 in this one", nullptr, route.back().turn + 1),
                hexInWords(m_view, endOfTurn(route, *start)));
}

// S2, with every known army where this turn will leave it.
QString OrderAdvisor::hungerAt(Hex hex, const Army* army, Points added)
{
    if (!m_supply) {
        m_marched = m_planned;
        for (Army& moved : m_marched.armies)
            moved.hex = endOfTurnFor(pieceOf(moved.id));
        m_supply.emplace(m_marched).addSightings(m_view);
    }
    const SupplyPool* pool = m_supply->poolAt(hex);
    if (!pool || (army && (army->isSailing || army->isAtSea) && isSea(m_view.map, m_view.rules(), hex)))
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

// C1
QString OrderAdvisor::rangeWarning(const Army& army)
{
    const Commander* commander = m_planned.commanders.find(army.owner);
    const Route route = routeOf(pieceOf(army.id));
    if (!commander || !commander->hex || commander->army == army.id || commander->joining == army.id || route.empty()
        || m_view.rules().couriers.isEnabled())
        return {};
    const Hex headquarters = endOfTurnFor(commanderPiece(commander->id));
    const int reach = commandRange(m_planned, m_planned.players.at(commander->id));
    for (int turn = 0; turn <= route.back().turn; ++turn) {
        const auto last =
            std::find_if(route.rbegin(), route.rend(), [&](const RouteStep& step) { return step.turn <= turn; });
        if (last == route.rend() || distance(headquarters, last->hex) <= reach
            || (army.isSailing && turn < route.back().turn))
            continue;
        if (m_view.viewer && army.owner != m_view.viewer)
            return fill(Text::tr("In %1 it will be %2 hexes from the commander of %4, who reaches %3. It takes none of "
                                 "his orders there. (C1)"),
                        hexInWords(m_view, last->hex), distance(headquarters, last->hex), reach,
                        nameOf(m_view, army.owner));
        return fill(Text::tr("In %1 it will be %2 hexes from your commander, who reaches %3. It takes no orders "
                             "there until he comes nearer. (C1)"),
                    hexInWords(m_view, last->hex), distance(headquarters, last->hex), reach);
    }
    return {};
}

// X7
QStringList OrderAdvisor::voyageWarnings(const Army& army, const Route& route) const
{
    QStringList warnings;
    if (route.back().turn > route.front().turn)
        warnings << Text::tr("It ends a turn at sea, where a storm may strike. (X7)");
    Points waiting = 0;
    for (const Army& other : m_planned.armies)
        waiting +=
            other.hex == army.hex && isSailing(m_planned, pieceOf(other.id)) ? pointsOf(m_view.rules(), other) : 0;
    if (const Settlement* port = portAt(m_planned, army.hex, {}); port && waiting > shippingOf(m_planned, *port))
        warnings << fill(Text::tr("%1 ships %2 AP in a turn, and %3 AP are to sail: the smaller armies wait. (X7)"),
                         port->name, pointsText(shippingOf(m_planned, *port)), pointsText(waiting));
    return warnings;
}

// X2: without fog, what stands in the way is plain to see.
QString OrderAdvisor::enemyWarning(const Army& army, const Route& route) const
{
    for (const RouteStep& step : route) {
        for (const Army& other : m_view.armies) {
            if (other.hex == step.hex && !other.isAtSea && step.hex != route.back().hex
                && !m_view.rules().scouting.isEnabled
                && areEnemies(m_view, partyOf(m_view, army), partyOf(m_view, other)))
                return fill(Text::tr("Its way leads through %1, where an enemy stands now."),
                            hexInWords(m_view, step.hex));
        }
    }
    return {};
}

// R1: the levy comes after the marches.
QString OrderAdvisor::lostRecruitsWarning(const Order& levy, const std::optional<ArmyId>& onlyFor)
{
    const Settlement& town = m_planned.settlements.at(SettlementId{levy.piece.key});
    for (const OrderItem& item : levy.items) {
        const Army* army = m_planned.armies.find(item.into);
        if (army && (!onlyFor || army->id == onlyFor) && endOfTurnFor(pieceOf(army->id)) != town.hex)
            return fill(Text::tr("%1 marches away before the troops of %2 are raised, so they cannot join it. (R1)"),
                        army->name, town.name);
    }
    return {};
}

QStringList OrderAdvisor::armyWarnings(const Army& army)
{
    const Route route = routeOf(pieceOf(army.id));
    const Points points = pointsOf(m_view.rules(), army);
    QStringList warnings{hungerAt(endOfTurn(route, army.hex), &army, points)};
    if (route.empty())
        return warnings;
    warnings << hungerAt(route.back().hex, &army, points) << rangeWarning(army);
    warnings << (army.isSailing ? voyageWarnings(army, route) : QStringList{enemyWarning(army, route)});
    // A levy of this sitting has its own warning.
    for (const Order& levy : m_view.orders) {
        if (levy.verb == Verb::Recruit && m_planned.orders.contains(levy.id))
            warnings << lostRecruitsWarning(levy, army.id);
    }
    return warnings;
}

QStringList OrderAdvisor::commanderWarnings(const Order& order)
{
    if (const Army* goal = m_planned.armies.find(order.army); goal && goal->hex != hexOf(m_planned, order.piece)) {
        if (const Hex end = endOfTurnFor(pieceOf(goal->id)); end != goal->hex && end != endOfTurnFor(order.piece))
            return {fill(
                Text::tr(
                    "%1 marches on to %2, and he rides only to where it stands now. To meet it, send him there. (C5)"),
                goal->name, hexInWords(m_view, end))};
    }
    const Army* army = m_view.armies.find(m_view.commanders.at(PlayerId{order.piece.key}).army);
    if (!army || order.verb != Verb::Move)
        return {};
    return {fill(Text::tr("He leaves %1 and rides alone. Without this order he travels with it. (C5)"), army->name)};
}

QStringList OrderAdvisor::diplomatWarnings(const Order& order)
{
    QStringList warnings;
    const SideId side{order.piece.key};
    if (const std::optional<PlayerId> first = controllerOf(m_view, order.piece); first != order.issuer)
        warnings << fill(Text::tr("If %1 orders the diplomat too, that order has priority this turn. (D1)"),
                         nameOf(m_view, first));
    const auto masterOf = [&](const Neutral& neutral) {
        const Army* army = m_view.armies.find(neutral.id);
        return army ? army->owner : std::nullopt;
    };
    if (const Neutral* neutral = m_view.neutrals.find(order.army)) {
        if (const int until = neutral->attitudeTo(side).deafUntil; until >= m_view.campaign.turn)
            warnings << fill(Text::tr("%1 will not hear your side before turn %2. (D2)"), neutral->name, until + 1);
        if (isKnownGone(m_view, *neutral, side))
            warnings << fill(Text::tr("%1 has been destroyed, so nobody is there to hear an envoy. (D2)"),
                             neutral->name);
        if (const std::optional<PlayerId> master = masterOf(*neutral))
            warnings << fill(Text::tr("%1 serves %2 already, and hears no envoy. (D2)"), neutral->name,
                             nameOf(m_view, master));
    }
    if (order.verb != Verb::Move || m_planned.diplomats.at(side).envoyTo)
        return warnings;
    for (const Neutral& neutral : m_view.neutrals) {
        if (distance(neutral.home, order.waypoints.back()) <= 1 && !masterOf(neutral)
            && !isKnownGone(m_view, neutral, side))
            warnings << fill(
                Text::tr("He will be next to %1, but will not speak to them. For that, write “%2”. (D2)"), neutral.name,
                orderText(m_view,
                          {.issuer = order.issuer, .piece = order.piece, .verb = Verb::Envoy, .army = neutral.id}));
    }
    return warnings;
}

QStringList OrderAdvisor::levyWarnings(const Order& order)
{
    const Hex hex = m_planned.settlements.at(SettlementId{order.piece.key}).hex;
    const QString hunger = hungerAt(hex, nullptr, pointsOf(m_view.rules(), recruitsIn({order})));
    return {lostRecruitsWarning(order, {}), hunger.isEmpty() ? hunger : fill(Text::tr("From next turn: %1"), hunger)};
}

// Where a name has a second meaning, which the writer may have had in mind.
QStringList OrderAdvisor::nameWarnings(const Order& order) const
{
    QStringList warnings;
    for (const Hex hex : order.waypoints) {
        const QString number = hexNumber(m_view.map, hex);
        for (const Settlement& town : m_view.settlements) {
            if (town.name == number && town.hex != hex)
                warnings << fill(Text::tr("This is hex %1. The settlement of that name is in %2."), number,
                                 hexNumber(m_view.map, town.hex));
        }
    }
    const Army* army = m_view.armies.find(ArmyId{order.piece.key});
    if (!army || !order.issuer)
        return warnings;
    const Piece diplomat = diplomatPiece(m_view.players.at(*order.issuer).side);
    for (const auto& [word, officer] : {std::pair(clubWording().commander, commanderPiece(*order.issuer)),
                                        std::pair(clubWording().diplomat, diplomat)}) {
        if (sameName(army->name, word) && isInUse(m_view.rules(), {}, officer.kind))
            warnings << fill(Text::tr("This is your army of that name. The %1 himself is “%2”."), word,
                             pieceText(m_view, officer, order.issuer));
    }
    return warnings;
}

QStringList OrderAdvisor::warnings(const Order& order)
{
    QStringList warnings = nameWarnings(order);
    const Army* army = m_planned.armies.find(ArmyId{order.piece.key});
    if (order.piece.kind == PieceKind::Diplomat)
        warnings << diplomatWarnings(order);
    else if (order.piece.kind == PieceKind::Commander)
        warnings << commanderWarnings(order);
    else if (order.verb == Verb::Recruit)
        warnings << levyWarnings(order);
    else if (army && army->owner && usesMove(order.verb) && courierTurns(m_planned, order) == 0)
        warnings << armyWarnings(*army);
    warnings.removeAll(QString());
    warnings.removeDuplicates();
    return warnings;
}

} // namespace bg
