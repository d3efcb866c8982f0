#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/topics.h"

// The orders that name another player: release, delegate and stand-in.
namespace bg {
namespace {

std::optional<Order> readWithName(Clause& clause, const NameFilter& accepts)
{
    const Named* named = nullptr;
    const auto takePart = [&] {
        if (!named && (named = clause.takeName(accepts, {Sense::To, Sense::At, Sense::Of, Sense::Being})))
            return true;
        return clause.words.take({Sense::Prisoners});
    };
    if (!clause.read({Sense::Of, Sense::For, Sense::At}, takePart) || !clause.hasVerb())
        return std::nullopt;
    Order order = clause.order();
    if (!named)
        refuse(fill(Text::tr("Name the player, as in “%1”."), ruleOf(order.verb).help().front().form));
    if (named->kind == NameKind::Player)
        order.player = PlayerId{named->key};
    else
        order.army = ArmyId{named->key};
    return order;
}

std::optional<Order> readWithPlayer(Clause& clause)
{
    return readWithName(clause, ofKind(NameKind::Player));
}

std::optional<Order> readRelease(Clause& clause)
{
    return readWithName(
        clause, [](const Named& named) { return named.kind == NameKind::Player || named.kind == NameKind::Neutral; });
}

QString nameArgument(const World& world, const Order& order)
{
    return order.army ? armyName(world, *order.army) : nameOf(world, order.player);
}

void checkDelegate(const World& world, Router&, const Order& order)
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

void checkStandInOrder(const World& world, Router&, const Order& order)
{
    const Battle* battle = world.battles.find(order.piece.key.toInt());
    if (!battle || !order.issuer || !order.player)
        refuse(fill(Text::tr("There is no open battle %1."), order.piece.key), "C4");
    checkOwnStandIn(world, *battle, *order.issuer, *order.player);
}

std::vector<VerbHelp> releaseHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Release, Text::tr("PLAYER")),
             Text::tr("free that player's men whom it holds")}};
}

std::vector<VerbHelp> delegateHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Delegate, Text::tr("ALLY")),
             Text::tr("choose who orders it while you are fighting")}};
}

std::vector<VerbHelp> standInHelp()
{
    const OrderWording& words = orderWording();
    return {{words.line(words.battle + " 2", Verb::StandIn, Text::tr("ALLY")),
             Text::tr("let an ally fight one of your several battles")}};
}

} // namespace

VerbRule releaseRule()
{
    return {.verb = Verb::Release,
            .pieces = {PieceKind::Army},
            .written = {"release", "entlasse", "libérer"},
            .words = {"release/s, free/s, set/s free",
                      "entlass/e/en, entlässt, freilassen, befrei/e/en/t, lass/e, lässt",
                      "libèr/e/er/ez, relâch/e/er/ez"},
            .read = readRelease,
            .arguments = nameArgument,
            .help = releaseHelp};
}

VerbRule delegateRule()
{
    return {.verb = Verb::Delegate,
            .pieces = {PieceKind::Army, PieceKind::Settlement},
            .takesSeveral = true,
            .isInstant = true,
            .written = {"delegate", "delegiere an", "déléguer à"},
            .words = {"delegate/s/d, command delegated, hand/s, delegate command, delegate control, entrust, deputy, "
                      "hand command, hand control, hand over command, hand over control, give command, give control, "
                      "pass command, pass control",
                      "delegier/e/en/t, übertrag/e/en, überträgt, vertreter, stellvertreter",
                      "délègu/e/er/ez, confi/e/er/ez"},
            .read = readWithPlayer,
            .check = checkDelegate,
            .arguments = nameArgument,
            .help = delegateHelp};
}

VerbRule standInRule()
{
    return {.verb = Verb::StandIn,
            .pieces = {PieceKind::Battle},
            .isInstant = true,
            .written = {"stand-in", "Ersatzspieler", "remplaçant"},
            .words = {"stand/s in, standin", "ersatz, ersatzspieler/in", "remplaçant/e, suppléant/e"},
            .read = readWithPlayer,
            .check = checkStandInOrder,
            .arguments = nameArgument,
            .help = standInHelp};
}

} // namespace bg
