#include "map/hex_number.h"
#include "map/sea_route.h"
#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/order_wording.h"
#include "rules/movement/march.h"
#include "rules/sea/ports.h"
#include "rules/topics.h"

namespace bg {
namespace {

std::optional<Order> readSail(Clause& clause)
{
    std::optional<Hex> shore;
    std::optional<Hex> port;
    const auto takePart = [&] {
        if (!port && clause.words.sees({Sense::From}) && clause.words.next().key.size() > 1
            && (port = clause.takePlace({Sense::From})))
            return true;
        return !shore && clause.hasVerb()
               && (shore = clause.takePlace({Sense::To, Sense::At, Sense::Into, Sense::For}));
    };
    if (!clause.read({Sense::With}, takePart) || !clause.hasVerb())
        return std::nullopt;
    Order order = clause.order();
    if (!shore)
        refuse(Text::tr("Say where it is to land."), "X7");
    if (port)
        checkIsAt(clause.world(), order.piece, *port);
    order.waypoints = {*shore};
    return order;
}

void checkPort(const World& world, const Order& order, Hex here)
{
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    const Settlement* port = portAt(world, here, army ? std::optional(partyOf(world, *army)) : std::nullopt);
    if (!port)
        refuse(army ? Text::tr(
                   "An army sails only from a port of its side: a settlement next to water. March it to one first.")
                    : Text::tr("He sails only from a port: a settlement next to water. Send him to one first."),
               "X7");
    if (army && pointsOf(world.rules(), *army) > shippingOf(world, *port))
        refuse(fill(Text::tr("%1 ships %2 AP in a turn, and %3 has %4. Split it, or use a larger port."), port->name,
                    pointsText(shippingOf(world, *port)), army->name, pointsText(pointsOf(world.rules(), *army))),
               "X7");
}

void checkSail(const World& world, Router& router, const Order& order)
{
    const std::optional<Hex> here = hexOf(world, order.piece);
    if (order.waypoints.size() != 1 || !here)
        refuse(Text::tr("Say where it is to land."), "X7");
    const Hex shore = order.waypoints.front();
    if (!isAtSea(world, order.piece))
        checkPort(world, order, *here);
    if (!router.canStand(shore) || isSea(world.map, world.rules(), shore))
        refuse(fill(Text::tr("Nothing can land in hex %1. Choose a hex on the shore."), hexNumber(world.map, shore)),
               "X7");
    if (shore == here || !voyageTo(world, order.piece, shore))
        refuse(fill(Text::tr("No ship can reach %1 from there. Choose another hex on the same water."),
                    hexInWords(world, shore)),
               "X7");
}

QString sailArguments(const World& world, const Order& order)
{
    return routeText(order.waypoints, [&](Hex hex) { return hexNumber(world.map, hex); });
}

std::vector<VerbHelp> sailHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Sail, Text::tr("HEX")),
             Text::tr("go by ship from a port of your side, and land there")}};
}

} // namespace

VerbRule sailRule()
{
    return {.verb = Verb::Sail,
            .pieces = {PieceKind::Army, PieceKind::Diplomat},
            .takesSeveral = true,
            .written = {"sail", "segle nach", "naviguer vers"},
            .words = {"sail/s/ing, set/s sail, embark/s, take/s ship, go/es by sea, go/es by ship, disembark/s, land/s "
                      "at, by sea, by ship",
                      "segle, segel/n/t, einschiffen, schifft, sticht in see",
                      "navigu/e/er/ez/ent, embarqu/e/er/ez/ent, débarqu/e/er/ez/ent, fait voile, faire voile"},
            .read = readSail,
            .check = checkSail,
            .arguments = sailArguments,
            .help = sailHelp};
}

} // namespace bg
