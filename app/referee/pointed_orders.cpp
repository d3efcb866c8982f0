#include "referee/pointed_orders.h"

#include "orders/common_checks.h"
#include "rules/command/command.h"
#include "rules/movement/march.h"

#include <algorithm>

namespace bg {

bool canBeSent(const World& world, const Piece& piece)
{
    const Army* army = world.armies.find(ArmyId{piece.key});
    return takes(piece.kind, Verb::Move) && hexOf(world, piece) && !(army && army->battle);
}

std::vector<Order> ordersToSend(const World& world, const Piece& piece, Hex hex, bool isFurtherWaypoint)
{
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
