#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

enum class Range { Needed, NotNeeded };

// C3: the owner's choice if that player is able, else the nearest commander, then the first by name.
std::optional<PlayerId> deputyFor(const World& world, const PlayerId& owner, const std::optional<PlayerId>& chosen,
                                  Hex hex, Range range)
{
    std::optional<PlayerId> nearest;
    int nearestDistance = 0;
    for (const Player* ally : playersOf(world, world.players.at(owner).side)) {
        const Commander* commander = world.commanders.find(ally->id);
        if (!commander || !commander->hex || isBarred(world, ally->id))
            continue;
        const int away = distance(*commander->hex, hex);
        if (range == Range::Needed && away > commandRange(world, *ally))
            continue;
        if (ally->id == chosen)
            return chosen;
        if (!nearest || away < nearestDistance) {
            nearest = ally->id;
            nearestDistance = away;
        }
    }
    return nearest;
}

// Not counting those that the player fights for an ally, who could take them back.
bool fightsAnotherOfOwn(const World& world, const Battle& battle, const PlayerId& player)
{
    const auto isOwn = [&](const Participant& each) { return each.player == player && !each.standIn; };
    return std::ranges::any_of(world.battles, [&](const Battle& other) {
        return other.id != battle.id && std::ranges::any_of(other.participants, isOwn);
    });
}

// C2: nobody fights a battle who may have directed the map while it was in another's hands.
void checkTakingBack(const World& world, const Battle& battle, const PlayerId& player)
{
    if (!world.rules().command.fightingBarsOrders
        || !std::ranges::find(battle.participants, player, &Participant::player)->standIn)
        return;
    const bool hasTurnPassed = world.campaign.turn > battle.openedTurn + 1;
    const bool hasOrders = std::ranges::count(world.orders, player, &Order::issuer) > 0;
    if (hasTurnPassed || hasOrders || !fightsAnotherOfOwn(world, battle, player))
        refuse(fill(Text::tr("%1 cannot take battle %2 back: that is only for a player who is still fighting another, "
                             "has no orders in, and asks before the next turn. Name another ally, or have the GM undo "
                             "the stand-in."),
                    nameOf(world, player), battle.id),
               "C2");
}

} // namespace

int commandRange(const World& world, const Player& player)
{
    return world.rules().command.isEnabled ? player.command : 2 * longestMapSide;
}

bool isInRange(const World& world, const PlayerId& player, Hex hex)
{
    if (!world.rules().command.isEnabled)
        return true;
    const Commander* commander = world.commanders.find(player);
    return commander && commander->hex && distance(*commander->hex, hex) <= world.players.at(player).command;
}

int courierTurns(const World& world, const std::optional<PlayerId>& player, const Army& army)
{
    const CourierRules& couriers = world.rules().couriers;
    const Commander* commander = couriers.isEnabled() && army.owner == player ? world.commanders.find(player) : nullptr;
    if (!commander || !commander->hex || army.isAtSea || isInRange(world, commander->id, army.hex))
        return 0;
    return couriers.turnsFor(distance(*commander->hex, army.hex));
}

int courierTurns(const World& world, const Order& order)
{
    const Army* army = order.piece.kind == PieceKind::Army && usesMove(order.verb)
                           ? world.armies.find(ArmyId{order.piece.key})
                           : nullptr;
    return army ? courierTurns(world, order.issuer, *army) : 0;
}

bool hearsOrders(const World& world, const PlayerId& player, const Army& army)
{
    return army.isAtSea || isInRange(world, player, army.hex) || courierTurns(world, player, army) > 0;
}

std::vector<const Battle*> battlesOf(const World& world, const PlayerId& player)
{
    std::vector<const Battle*> battles;
    for (const Battle& battle : world.battles) {
        if (std::ranges::count(battle.participants, player, &Participant::fighter) > 0)
            battles.push_back(&battle);
    }
    return battles;
}

bool isBarred(const World& world, const PlayerId& player)
{
    return world.rules().command.fightingBarsOrders && !battlesOf(world, player).empty();
}

std::optional<PlayerId> controllerOf(const World& world, const Army& army)
{
    if (!army.owner || !isBarred(world, *army.owner))
        return army.owner;
    return army.battle
               ? std::nullopt
               : deputyFor(world, *army.owner, army.deputy, army.hex, army.isAtSea ? Range::NotNeeded : Range::Needed);
}

std::optional<PlayerId> controllerOf(const World& world, const Settlement& settlement)
{
    if (!settlement.owner || !isBarred(world, *settlement.owner))
        return settlement.owner;
    // An owner who has chosen a deputy only for the armies has chosen the same player for the recruitment.
    std::optional<PlayerId> chosen = settlement.deputy;
    if (!chosen) {
        Armies delegated = armiesOf(world, *settlement.owner);
        std::erase_if(delegated, [](const Army* army) { return !army->deputy; });
        if (const Army* army = largest(world, delegated))
            chosen = army->deputy;
    }
    return deputyFor(world, *settlement.owner, chosen, settlement.hex, Range::NotNeeded);
}

std::optional<PlayerId> controllerOf(const World& world, const Piece& piece)
{
    if (const Army* army = world.armies.find(ArmyId{piece.key}); army && piece.kind == PieceKind::Army)
        return controllerOf(world, *army);
    if (piece.kind == PieceKind::Settlement)
        return controllerOf(world, world.settlements.at(SettlementId{piece.key}));
    if (piece.kind == PieceKind::Commander && !isBarred(world, PlayerId{piece.key}))
        return PlayerId{piece.key};
    if (piece.kind == PieceKind::Diplomat) {
        for (const Player* player : diplomatPriority(world, SideId{piece.key})) {
            if (!isBarred(world, player->id))
                return player->id;
        }
    }
    return std::nullopt;
}

bool marchesOn(const World& world, const Army& army)
{
    if (army.battle)
        return false;
    if (!army.owner || world.rules().command.marchesOutOfRange || hearsOrders(world, *army.owner, army))
        return true;
    return isBarred(world, *army.owner) && controllerOf(world, army).has_value();
}

std::vector<const Player*> diplomatPriority(const World& world, const SideId& side)
{
    std::vector<const Player*> players = playersOf(world, side);
    if (!players.empty())
        std::ranges::rotate(players, players.begin() + (world.campaign.turn - 1) % std::ssize(players));
    return players;
}

void checkStandIn(const World& world, const Battle& battle, const PlayerId& player, const PlayerId& standIn)
{
    if (std::ranges::count(battle.participants, player, &Participant::player) == 0)
        refuse(fill(Text::tr("%1 has no army in battle %2."), nameOf(world, player), battle.id), "C4");
    if (standIn == player) {
        checkTakingBack(world, battle, player);
        return;
    }
    if (partyOf(world, standIn) != partyOf(world, player))
        refuse(fill(Text::tr("%1 is not of the same side. Name an ally."), nameOf(world, standIn)), "C4");
    if (!isInRange(world, standIn, battle.hex))
        refuse(fill(Text::tr("The commander of %1 does not have battle %2 in range. Name an ally who is nearer."),
                    nameOf(world, standIn), battle.id),
               "C4");
}

void checkOwnStandIn(const World& world, const Battle& battle, const PlayerId& player, const PlayerId& standIn)
{
    checkStandIn(world, battle, player, standIn);
    const bool isHandedOver = std::ranges::find(battle.participants, player, &Participant::player)->standIn.has_value();
    if (standIn != player && !isHandedOver && !fightsAnotherOfOwn(world, battle, player))
        refuse(Text::tr("Only a player with several battles may name a stand-in. If you cannot come, ask the GM."),
               "C4");
}

bool sharesKnowledge(const World& world, const PlayerId& viewer, const std::optional<PlayerId>& owner)
{
    return owner == viewer
           || (owner && world.rules().scouting.sharedWithSide && partyOf(world, owner) == partyOf(world, viewer));
}

bool isKnownGone(const World& world, const Neutral& neutral, const Party& side)
{
    if (!world.rules().scouting.isEnabled)
        return !world.armies.contains(neutral.id);
    return side && neutral.attitudeTo(*side).knowsDestroyed;
}

} // namespace bg
