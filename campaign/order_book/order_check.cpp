#include "order_book/order_check.h"

#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "orders/verb_table.h"
#include "rules/command/command.h"
#include "rules/movement/march.h"

namespace bg {
namespace {

// C3: why a player may not order a piece of someone else's.
void checkDeputy(const World& world, const Order& order, const QString& pieceName)
{
    const std::optional<PlayerId> owner = ownerOf(world, order.piece);
    if (owner == order.issuer)
        return;
    if (!owner || partyOf(world, owner) != partyOf(world, order.issuer))
        refuse(fill(Text::tr("%1 is not yours to order."), pieceName));
    if (!isBarred(world, *owner) || isInstant(order.verb))
        refuse(fill(Text::tr("%1 belongs to %2. An ally may order it only while its owner is fighting a battle."),
                    pieceName, nameOf(world, owner)),
               "C3");
    const std::optional<PlayerId> deputy = controllerOf(world, order.piece);
    if (deputy && deputy != order.issuer)
        refuse(fill(Text::tr("%1 is in the care of %2. Ask %3 to delegate it to you."), pieceName,
                    nameOf(world, deputy), nameOf(world, owner)),
               "C3");
}

void checkArmy(const World& world, const Order& order)
{
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    if (!army)
        refuse(Text::tr("That army will have joined another by then. Give the order to the army that it joins."), "T4");
    checkDeputy(world, order, army->name);
    if (order.verb == Verb::Delegate || order.verb == Verb::Cancel)
        return;
    if (army->battle)
        refuse(fill(Text::tr("%1 is in battle %2, and takes no orders until the result is in."), army->name,
                    *army->battle),
               "M5");
    if (army->isAtSea && order.verb != Verb::Sail && order.verb != Verb::Hold)
        refuse(fill(Text::tr("%1 is at sea, and can only sail or hold. Write “%2” to land it."), army->name,
                    orderWording().doing(Verb::Sail, Text::tr("HEX"))),
               "X7");
    if (courierTurns(world, order.issuer, *army) > 0 && !usesMove(order.verb))
        refuse(fill(Text::tr("%1 is out of command range, and a courier can only tell it where to go. Move the "
                             "commander nearer first."),
                    army->name),
               "X13");
    if (!order.issuer || hearsOrders(world, *order.issuer, *army))
        return;
    const std::optional<Hex> commander = world.commanders.at(*order.issuer).hex;
    if (!commander)
        refuse(Text::tr("You have no commander on the map."), "C5");
    refuse(fill(Text::tr("%1 is out of command range: it is %2 hexes from your commander, who reaches %3. Move the "
                         "commander nearer first."),
                army->name, distance(*commander, army->hex), world.players.at(*order.issuer).command),
           "C1");
}

void checkCommander(const World& world, const Order& order)
{
    const Commander* commander = world.commanders.find(order.issuer);
    if (!commander || order.piece != commanderPiece(commander->id) || !commander->hex)
        refuse(Text::tr("You have no commander on the map."), "C5");
    if (const Army* army = world.armies.find(commander->army); army && army->battle && order.verb != Verb::Cancel)
        refuse(fill(Text::tr("Your commander is in battle with %1 until the result is in."), army->name), "M5");
    if (const Army* army = world.armies.find(commander->army); army && army->isAtSea && order.verb != Verb::Cancel)
        refuse(fill(Text::tr("Your commander is at sea with %1, and stays with it until it lands."), army->name), "X7");
}

void checkDiplomat(const World& world, const Order& order)
{
    const Party side = partyOf(world, order.issuer);
    if (!side || order.piece != diplomatPiece(*side))
        refuse(Text::tr("That diplomat is not yours to order."), "D1");
    if (!world.diplomats.at(*side).hex)
        refuse(Text::tr("Your diplomat has left the map, and returns when your side has a settlement or an army."),
               "D3");
    const auto isHisVoyage = [&](const Order& other) { return other.piece == order.piece && other.verb == Verb::Sail; };
    if (isAtSea(world, order.piece)
        && (order.verb == Verb::Move || (order.verb == Verb::Envoy && std::ranges::none_of(world.orders, isHisVoyage))))
        refuse(fill(Text::tr("Your diplomat is at sea. Write “%1” to land him."),
                    orderWording().doing(Verb::Sail, Text::tr("HEX"))),
               "X7");
}

void checkSettlement(const World& world, const Order& order)
{
    const Settlement& settlement = world.settlements.at(SettlementId{order.piece.key});
    if (!settlement.owner)
        refuse(fill(Text::tr("%1 is not yours to order."), settlement.name));
    checkDeputy(world, order, settlement.name);
}

} // namespace

Refusal barredRefusal(const World& world, const PlayerId& player)
{
    return Refusal(fill(Text::tr("%1 is fighting a battle, and may only delegate or name a stand-in until the result "
                                 "is in."),
                        nameOf(world, player)),
                   "C2");
}

void checkOrder(const World& world, Router& router, const Order& order)
{
    checkIsInUse(world.rules(), order.verb, order.piece.kind);
    checkVerb(world.rules(), order);
    if (order.issuer && !isInstant(order.verb) && isBarred(world, *order.issuer))
        throw barredRefusal(world, *order.issuer);
    switch (order.piece.kind) {
    case PieceKind::Army:
        checkArmy(world, order);
        break;
    case PieceKind::Commander:
        checkCommander(world, order);
        break;
    case PieceKind::Diplomat:
        checkDiplomat(world, order);
        break;
    case PieceKind::Settlement:
        checkSettlement(world, order);
        break;
    case PieceKind::Faction:
        if (ownerOf(world, order.piece) != order.issuer)
            refuse(Text::tr("Only a player can give that order."));
        break;
    case PieceKind::Battle:
        break;
    }
    if (const auto check = ruleOf(order.verb).check)
        check(world, router, order);
}

} // namespace bg
