#include "orders/order_check.h"

#include "map/hex_number.h"
#include "orders/command.h"
#include "orders/levy.h"
#include "orders/march.h"
#include "orders/order_wording.h"

#include <algorithm>

namespace bg {
namespace {

void checkVerb(const Order& order)
{
    if (takes(order.piece.kind, order.verb))
        return;
    QStringList verbs;
    for (size_t i = 0; i < verbCount; ++i) {
        if (takes(order.piece.kind, static_cast<Verb>(i)))
            verbs << orderWording().name(static_cast<Verb>(i));
    }
    refuse(fill(Text::tr("That piece cannot be ordered to %1. Its orders are: %2."), orderWording().name(order.verb),
                listText(verbs)));
}

void checkAlly(const World& world, const Order& order, const QString& rule)
{
    if (!order.player || partyOf(world, order.player) != partyOf(world, order.issuer))
        refuse(fill(Text::tr("%1 is not of your side. Name an ally."), nameOf(world, order.player)), rule);
}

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

void checkDelegate(const World& world, const Order& order)
{
    if (!order.issuer || playersOf(world, world.players.at(*order.issuer).side).size() < 2)
        refuse(Text::tr("A player without allies has nobody to delegate to."), "C3");
    checkAlly(world, order, "C3");
    if (!order.player || order.player == order.issuer || !isBarred(world, *order.issuer))
        return;
    if (isBarred(world, *order.player))
        refuse(fill(Text::tr("%1 is fighting too. Name another ally."), nameOf(world, order.player)), "C3");
    const std::optional<Hex> hex = hexOf(world, order.piece);
    if (order.piece.kind == PieceKind::Army && hex && !isInRange(world, *order.player, *hex))
        refuse(fill(Text::tr("The commander of %1 does not have that army in range. Name an ally who is nearer."),
                    nameOf(world, order.player)),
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
    if (!order.issuer || isInRange(world, *order.issuer, army->hex))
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
    if (order.verb != Verb::Join)
        return;
    const Army* joined = world.armies.find(order.army);
    if (!joined || joined->owner != order.issuer)
        refuse(Text::tr("A commander can join only an army of his own."), "C5");
}

void checkDiplomat(const World& world, const Order& order)
{
    const Party side = partyOf(world, order.issuer);
    if (!side || order.piece != diplomatPiece(*side))
        refuse(Text::tr("That diplomat is not yours to order."), "D1");
    if (!world.diplomats.at(*side).hex)
        refuse(Text::tr("Your diplomat has left the map, and returns when your side has a settlement or an army."),
               "D3");
    if (order.verb != Verb::Envoy)
        return;
    if (!world.neutrals.find(order.army))
        refuse(Text::tr("Name the neutral that the envoy is to visit."), "D2");
    if (order.player)
        checkAlly(world, order, "D2");
}

void checkSettlement(const World& world, const Order& order)
{
    const Settlement& settlement = world.settlements.at(SettlementId{order.piece.key});
    if (!settlement.owner)
        refuse(fill(Text::tr("%1 is not yours to order."), settlement.name));
    checkDeputy(world, order, settlement.name);
    if (order.verb != Verb::Recruit)
        return;
    if (!isLevyDue(world, settlement))
        refuse(world.campaign.season == Season::Winter
                   ? fill(Text::tr("%1 has had its levy this winter. It can recruit again next year."), settlement.name)
                   : Text::tr("Troops are raised only in winter. Send this order then."),
               "R1");
    for (const OrderItem& item : order.items) {
        const Army* army = world.armies.find(item.into);
        if (item.into && (!army || army->owner != settlement.owner))
            refuse(fill(Text::tr("Recruits can join only an army of %1."), nameOf(world, settlement.owner)), "R1");
        if (army && army->isNeutral && item.unit.isEmpty())
            refuse(
                fill(Text::tr("%1 is a neutral, and takes no new units. Let the recruits form an army."), army->name),
                "D4");
    }
}

void checkBattle(const World& world, const Order& order)
{
    const Battle* battle = world.battles.find(order.piece.key.toInt());
    if (!battle || !order.issuer || !order.player)
        refuse(fill(Text::tr("There is no open battle %1."), order.piece.key), "C4");
    checkStandIn(world, *battle, *order.issuer, *order.player);
    const auto others =
        std::ranges::count_if(battlesOf(world, *order.issuer), [&](auto* own) { return own != battle; });
    if (others == 0 && order.player != order.issuer)
        refuse(Text::tr("Only a player with several battles may name a stand-in. If you cannot come, ask the GM."),
               "C4");
}

void checkRoute(const World& world, Router& router, const Order& order)
{
    for (const Hex hex : order.waypoints) {
        if (!router.canStand(hex))
            refuse(fill(Text::tr("Nothing can stop in hex %1, which is impassable. Choose a hex beside it."),
                        hexNumber(world.map, hex)),
                   "M2");
    }
    if (order.waypoints.empty())
        refuse(Text::tr("Say where it is to go."), "M3");
    if (!routeThrough(world, router, order.piece, order.waypoints))
        refuse(fill(Text::tr("There is no way to %1 from there. Choose a hex on the same shore."),
                    hexNumber(world.map, order.waypoints.back())),
               "M3");
}

} // namespace

bool takes(PieceKind kind, Verb verb)
{
    switch (verb) {
    case Verb::Move:
        return kind == PieceKind::Army || kind == PieceKind::Commander || kind == PieceKind::Diplomat;
    case Verb::Hold:
    case Verb::Cancel:
        return kind != PieceKind::Battle;
    case Verb::Split:
    case Verb::Give:
    case Verb::Release:
        return kind == PieceKind::Army;
    case Verb::Join:
        return kind == PieceKind::Army || kind == PieceKind::Commander;
    case Verb::Envoy:
        return kind == PieceKind::Diplomat;
    case Verb::Recruit:
        return kind == PieceKind::Settlement;
    case Verb::Delegate:
        return kind == PieceKind::Army || kind == PieceKind::Settlement;
    case Verb::StandIn:
        return kind == PieceKind::Battle;
    }
    return false;
}

bool isInstant(Verb verb)
{
    return verb == Verb::Delegate || verb == Verb::StandIn;
}

Refusal barredRefusal(const World& world, const PlayerId& player)
{
    return Refusal(fill(Text::tr("%1 is fighting a battle, and may only delegate or name a stand-in until the result "
                                 "is in."),
                        nameOf(world, player)),
                   "C2");
}

void checkOrder(const World& world, Router& router, const Order& order)
{
    checkVerb(order);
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
    case PieceKind::Battle:
        checkBattle(world, order);
        break;
    }
    if (order.verb == Verb::Delegate)
        checkDelegate(world, order);
    if (order.verb == Verb::Move)
        checkRoute(world, router, order);
}

} // namespace bg
