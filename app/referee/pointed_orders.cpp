#include "referee/pointed_orders.h"

#include "map/sea_route.h"
#include "orders/common_checks.h"
#include "rules/command/command.h"
#include "rules/movement/march.h"
#include "rules/sea/ports.h"

#include <algorithm>

namespace bg {

namespace {

// X7: from the sea, or from a port to where no road leads.
bool mustSail(const World& world, const Piece& piece, Hex hex)
{
    const std::optional<Hex> here = hexOf(world, piece);
    if (!here || here == hex || !takes(piece.kind, Verb::Sail))
        return false;
    if (isAtSea(world, piece))
        return true;
    Router router(world.map, world.rules());
    return portAt(world, *here, {}) && !isSea(world.map, world.rules(), hex)
           && !routeThrough(world, router, piece, {hex}) && voyageTo(world, piece, hex);
}

} // namespace

bool canBeSent(const World& world, const Piece& piece)
{
    const Army* army = world.armies.find(ArmyId{piece.key});
    return takes(piece.kind, Verb::Move) && hexOf(world, piece) && !(army && army->battle);
}

std::vector<Order> ordersToSend(const World& world, const Piece& piece, Hex hex, bool isFurtherWaypoint)
{
    if (mustSail(world, piece, hex))
        return {{.piece = piece, .verb = Verb::Sail, .waypoints = {hex}}};
    Order order{.piece = piece, .verb = Verb::Move};
    if (isFurtherWaypoint)
        order.waypoints = marchOf(world, piece);
    order.waypoints.push_back(hex);
    if (piece.kind == PieceKind::Diplomat) {
        const auto neutral = std::ranges::find(world.neutrals, hex, &Neutral::home);
        if (neutral != world.neutrals.end() && !isFurtherWaypoint)
            order = {.piece = piece, .verb = Verb::Envoy, .army = (*neutral).id};
        return {{.piece = piece, .verb = Verb::Cancel}, order};
    }
    if (piece.kind == PieceKind::Commander && !isFurtherWaypoint) {
        if (const auto army = commanderAt(world, PlayerId{piece.key}, hex).army)
            order = {.piece = piece, .verb = Verb::Join, .army = army};
    } else if (hex == hexOf(world, piece) && !isFurtherWaypoint) {
        order = {.piece = piece, .verb = Verb::Hold};
    }
    return {order};
}

std::optional<PlayerId> issuerOf(const World& world, const Order& order)
{
    std::optional<PlayerId> issuer = isInstant(order.verb) ? std::nullopt : controllerOf(world, order.piece);
    // With nobody able to, the order goes in the owner's name, and is refused with the reason.
    if (!issuer)
        issuer = ownerOf(world, order.piece);
    if (!issuer && order.piece.kind == PieceKind::Diplomat) {
        if (const auto players = playersOf(world, SideId{order.piece.key}); !players.empty())
            issuer = players.front()->id;
    }
    return issuer;
}

} // namespace bg
