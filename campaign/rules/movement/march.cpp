#include "rules/movement/march.h"

#include "map/sea_route.h"
#include "model/calendar.h"
#include "rules/armies/reorganise.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

void keepPreferredOrders(const World& world, const SideId& side, std::vector<Order>& orders)
{
    for (const Player* player : diplomatPriority(world, side)) {
        if (std::ranges::count(orders, player->id, &Order::issuer) > 0) {
            std::erase_if(orders, [&](const Order& order) { return order.issuer != player->id; });
            return;
        }
    }
}

void adoptForCommander(Commander& commander, const Order& order)
{
    commander.march = order.waypoints;
    commander.joining = order.verb == Verb::Join ? order.army : std::nullopt;
    if (order.verb == Verb::Move || (order.verb == Verb::Join && order.army != commander.army))
        commander.army.reset();
}

void adoptForDiplomat(Diplomat& diplomat, const Order& order)
{
    if (order.verb == Verb::Envoy) {
        diplomat.envoyTo = order.army;
        diplomat.envoyFor = order.player ? order.player : order.issuer;
    } else {
        diplomat.march = order.waypoints;
        diplomat.isSailing = order.verb == Verb::Sail;
    }
}

// X9: a gift stays where it is.
bool endsMarch(const Order& order)
{
    return usesMove(order.verb) || order.verb == Verb::Cede;
}

void adoptMarch(World& world, const Order& order)
{
    const bool isMarch = endsMarch(order) && courierTurns(world, order) == 0;
    if (order.piece.kind == PieceKind::Commander) {
        adoptForCommander(world.commanders.at(PlayerId{order.piece.key}), order);
    } else if (order.piece.kind == PieceKind::Diplomat) {
        adoptForDiplomat(world.diplomats.at(SideId{order.piece.key}), order);
    } else if (Army* army = world.armies.find(ArmyId{order.piece.key}); army && isMarch && !army->battle) {
        army->march = order.waypoints;
        army->isSailing = order.verb == Verb::Sail;
        army->isDisplaced = false;
    }
}

// An envoy with no other march stops next door, where he is as well heard and safer.
std::optional<Route> envoyRoute(const World& world, Router& router, const Piece& piece, Hex from, Hex home)
{
    if (distance(from, home) <= 1)
        return Route();
    std::optional<Route> route = routeThrough(world, router, piece, {home});
    if (route)
        route->pop_back();
    return route;
}

} // namespace

OrdersByPiece ordersByPiece(const World& world)
{
    OrdersByPiece orders;
    for (const Order& order : world.orders)
        orders[order.piece].push_back(order);
    for (auto& [piece, list] : orders) {
        if (piece.kind == PieceKind::Diplomat)
            keepPreferredOrders(world, SideId{piece.key}, list);
    }
    return orders;
}

std::set<Hex> avoidedHomes(const World& world, const std::optional<PlayerId>& player)
{
    std::set<Hex> homes;
    if (!player)
        return homes;
    const SideId side = world.players.at(*player).side;
    for (const Neutral& neutral : world.neutrals) {
        const Army* army = world.armies.find(neutral.id);
        const bool isKnownToServe =
            army && army->owner && (!world.rules().scouting.isEnabled || sharesKnowledge(world, *player, army->owner));
        if (!neutral.isHidden && !isKnownGone(world, neutral, side) && !isKnownToServe)
            homes.insert(neutral.home);
    }
    return homes;
}

Mobility mobilityOf(const World& world, const Piece& piece)
{
    if (piece.kind == PieceKind::Diplomat)
        return {world.rules().diplomacy.move, Gait::Envoy};
    if (piece.kind == PieceKind::Commander)
        return {world.rules().command.commanderMove, Gait::Marching};
    const Army& army = world.armies.at(ArmyId{piece.key});
    Mobility mobility = mobilityOf(world.rules(), army);
    mobility.restsIn = (army.isAtSea ? 0 : turnsInQuarters(world)) | (army.isHalted ? 1U : 0U);
    return mobility;
}

const std::vector<Hex>& marchOf(const World& world, const Piece& piece)
{
    if (piece.kind == PieceKind::Commander)
        return world.commanders.at(PlayerId{piece.key}).march;
    if (piece.kind == PieceKind::Diplomat)
        return world.diplomats.at(SideId{piece.key}).march;
    return world.armies.at(ArmyId{piece.key}).march;
}

std::vector<Hex>& marchOf(World& world, const Piece& piece)
{
    return const_cast<std::vector<Hex>&>(marchOf(std::as_const(world), piece));
}

bool isSailing(const World& world, const Piece& piece)
{
    const Army* army = world.armies.find(ArmyId{piece.key});
    const Diplomat* diplomat = world.diplomats.find(SideId{piece.key});
    return (army && army->isSailing && !army->march.empty())
           || (diplomat && diplomat->isSailing && !diplomat->march.empty());
}

bool isAtSea(const World& world, const Piece& piece)
{
    if (const Army* army = world.armies.find(ArmyId{piece.key}))
        return army->isAtSea;
    const std::optional<Hex> hex = hexOf(world, piece);
    return hex && isSea(world.map, world.rules(), *hex) && !canStand(world.map, world.rules(), *hex);
}

std::optional<Route> voyageTo(const World& world, const Piece& piece, Hex shore)
{
    const std::optional<Hex> from = hexOf(world, piece);
    return from ? Voyages(world.map, world.rules(), *from, shore).to(shore, mobilityOf(world, piece).restsIn)
                : std::nullopt;
}

std::optional<Route> routeThrough(const World& world, Router& router, const Piece& piece,
                                  const std::vector<Hex>& waypoints)
{
    const std::optional<Hex> from = hexOf(world, piece);
    if (!from || waypoints.empty())
        return Route();
    // Free neutrals harm only armies.
    const std::optional<PlayerId> planner = piece.kind == PieceKind::Army ? ownerOf(world, piece) : std::nullopt;
    return router.route(*from, waypoints, mobilityOf(world, piece), avoidedHomes(world, planner));
}

std::optional<Route> plannedRoute(const World& world, Router& router, const Piece& piece)
{
    if (isSailing(world, piece))
        return voyageTo(world, piece, marchOf(world, piece).back());
    if (piece.kind == PieceKind::Commander) {
        const Commander& commander = world.commanders.at(PlayerId{piece.key});
        const Army* joining = world.armies.find(commander.joining);
        return routeThrough(world, router, piece, joining ? std::vector{joining->hex} : commander.march);
    }
    if (piece.kind == PieceKind::Diplomat) {
        const Diplomat& diplomat = world.diplomats.at(SideId{piece.key});
        if (diplomat.hex && diplomat.march.empty() && diplomat.envoyTo)
            return envoyRoute(world, router, piece, *diplomat.hex, world.neutrals.at(*diplomat.envoyTo).home);
        return routeThrough(world, router, piece, diplomat.march);
    }
    return routeThrough(world, router, piece, world.armies.at(ArmyId{piece.key}).march);
}

std::vector<Piece> movingPieces(const World& world)
{
    std::vector<Piece> pieces;
    for (const Army& army : world.armies)
        pieces.push_back(pieceOf(army.id));
    for (const Commander& commander : world.commanders) {
        if (commander.hex)
            pieces.push_back(commanderPiece(commander.id));
    }
    for (const Diplomat& diplomat : world.diplomats) {
        if (diplomat.hex)
            pieces.push_back(diplomatPiece(diplomat.id));
    }
    return pieces;
}

World withOrdersAdopted(const World& world)
{
    World planned = world;
    reorganiseAll(planned);
    adoptMarches(planned);
    return planned;
}

void adoptMarches(World& world)
{
    for (const auto& [piece, orders] : ordersByPiece(world)) {
        // New orders for the diplomat replace both his march and his errand.
        if (piece.kind == PieceKind::Diplomat) {
            Diplomat& diplomat = world.diplomats.at(SideId{piece.key});
            diplomat = {diplomat.id, diplomat.hex};
        }
        const auto isMarch = [](const Order& order) {
            return endsMarch(order) || order.piece.kind == PieceKind::Commander;
        };
        const auto lastMarch = std::find_if(orders.rbegin(), orders.rend(), isMarch);
        for (const Order& order : orders) {
            if (order.verb == Verb::Envoy || (lastMarch != orders.rend() && &order == &*lastMarch))
                adoptMarch(world, order);
        }
    }
    // A repeated waypoint would pass for a halt (L5). Marches stored by earlier releases may have one too.
    for (Army& army : world.armies) {
        if (!army.battle)
            army.march.erase(std::ranges::unique(army.march).begin(), army.march.end());
    }
}

void markHalt(Army& army, const RouteStep& halt, int waypointsDone)
{
    const qsizetype passed = std::min<qsizetype>(halt.waypointsDone - waypointsDone, std::ssize(army.march));
    const bool isWaypoint = passed > 0 && army.march[passed - 1] == halt.hex;
    army.march.insert(army.march.begin() + passed, isWaypoint ? 1 : 2, halt.hex);
}

std::optional<Hex> markedHalt(const Army& army)
{
    const auto mark = std::ranges::adjacent_find(army.march);
    return mark == army.march.end() ? std::nullopt : std::optional(*mark);
}

int unmarkHalt(Army& army)
{
    const auto mark = std::ranges::adjacent_find(army.march);
    if (mark == army.march.end())
        return 0;
    const auto waypoints = static_cast<int>(mark - army.march.begin()) + 1;
    army.march.erase(mark);
    return waypoints;
}

} // namespace bg
