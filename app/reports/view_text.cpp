#include "reports/view_text.h"

#include "base/language.h"
#include "orders/order_text.h"
#include "reports/rounding.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/command/events.h"
#include "rules/ledgers/purse.h"
#include "rules/movement/march.h"
#include "rules/pacts/pacts.h"

#include <algorithm>

namespace bg {
namespace {

void addSection(QStringList& lines, const QString& title, const QStringList& items)
{
    if (items.isEmpty())
        return;
    lines << QString() << title;
    for (const QString& item : items)
        lines << "  " + item;
}

QStringList sideLines(const PlayerView& view)
{
    QStringList lines;
    const int whole = totalValue(view);
    for (const Side* side : sidesInOrder(view)) {
        const QString& ledger = view.rules().victory.ledger;
        lines << (ledger.isEmpty()
                      ? fill(Text::tr("%1: %2 of %3 RV"), side->name, scoreOf(view, side->id), whole)
                      : fill(Text::tr("%1: %2"), side->name, sumText(view.rules(), ledger, scoreOf(view, side->id))));
        if (const auto hex = hexOf(view, diplomatPiece(side->id)))
            lines << "  " + fill(Text::tr("Diplomat at %1"), placeText(view, *hex));
        for (const Player* player : playersOf(view, side->id)) {
            QStringList facts{player->name};
            if (!player->accounts.empty())
                facts << accountsText(view.rules(), *player);
            if (const auto hex = hexOf(view, commanderPiece(player->id)))
                facts << (view.rules().command.isEnabled
                              ? fill(Text::tr("commander at %1, range %2"), placeText(view, *hex), player->command)
                              : fill(Text::tr("commander at %1"), placeText(view, *hex)));
            if (!battlesOf(view, player->id).empty())
                facts << Text::tr("fighting");
            lines << "  " + listText(facts);
        }
    }
    return lines + pactLines(view);
}

QStringList armyLines(const PlayerView& view)
{
    QStringList lines;
    for (const Army& army : view.armies) {
        lines << fill(Text::tr("%1 (%2) at %3: %4, move %5, %6"), army.name, ownerText(view, army.owner),
                      placeText(view, army.hex), strengthText(pointsOf(view.rules(), army)),
                      mobilityOf(view.rules(), army).points, armyStatusText(view, army));
        for (const Unit& unit : army.units)
            lines << fill("  %1: %2, %3", unit.name, unitText(view.rules(), unit.type, unit.men),
                          ruleWord(view.rules().troop(unit.type).name));
    }
    return lines;
}

template <class Range, class Describe>
QStringList linesFor(const Range& range, const Describe& describe)
{
    QStringList lines;
    for (const auto& item : range)
        lines << describe(item);
    return lines;
}

} // namespace

QString armyStatusText(const World& world, const Army& army)
{
    if (army.battle)
        return fill(Text::tr("in battle %1"), *army.battle);
    // Without fog a player sees the armies of other sides, but not who leads them or where.
    if (army.owner && !world.commanders.contains(*army.owner))
        return army.isAtSea ? Text::tr("at sea") : Text::tr("orders unknown");
    if (army.isHalted)
        return Text::tr("held up for this turn");
    if (army.isAtSea || isSailing(world, pieceOf(army.id)))
        return army.march.empty() ? Text::tr("lying at sea")
                                  : fill(Text::tr("sailing to %1"), placeText(world, army.march.back()));
    const auto supports = [&](const Order& order) {
        return order.verb == Verb::Support && order.piece == pieceOf(army.id) && courierTurns(world, order) == 0;
    };
    if (world.rules().support.isEnabled && std::ranges::any_of(world.orders, supports))
        return Text::tr("ready to support");
    if (!marchesOn(world, army))
        return Text::tr("out of command range");
    if (army.march.empty() && courierTurns(world, army.owner, army) > 0)
        return Text::tr("holding, and reached only by courier");
    if (turnKind(world).isQuarters)
        return army.march.empty()
                   ? Text::tr("in quarters")
                   : fill(Text::tr("in quarters, and then marching to %1"), placeText(world, army.march.back()));
    return army.march.empty() ? Text::tr("holding")
                              : fill(Text::tr("marching to %1"), placeText(world, army.march.back()));
}

bool isReceiptOf(const Event& event, const PlayerId& player)
{
    return events::orderGiven.is(event.message) && event.audience.players == std::vector{player};
}

bool hasSentOrders(const PlayerView& view, const PlayerId& player)
{
    // A player's view holds no receipts but that player's own, and no audiences.
    return std::ranges::any_of(view.events, [&](const Event& event) {
        return event.turn == view.campaign.turn
               && (view.viewer == player ? events::orderGiven.is(event.message) : isReceiptOf(event, player));
    });
}

QStringList ownOrdersInWords(const PlayerView& view)
{
    QStringList orders;
    for (const Order& order : view.orders) {
        if (order.issuer == view.viewer)
            orders << pieceText(view, order.piece, view.viewer) + orderWording().colon
                          + verbTextWithPlaces(view, order);
    }
    return orders;
}

QStringList latePlayers(const PlayerView& view)
{
    QStringList late;
    for (const Player* player : playersInOrder(view)) {
        if (!hasSentOrders(view, player->id) && std::ranges::count(view.orders, player->id, &Order::issuer) == 0
            && !isBarred(view, player->id) && !view.commanders.at(player->id).isOut && !player->hasCaretaker)
            late << player->name;
    }
    return late;
}

QString captivesText(const World& world, const Captives& captives)
{
    return fill(Text::tr("%1 (%2) of %3, held by %4"),
                amountText(world.rules(), amountOf(world.rules(), captives.type, captives.men)),
                ruleWord(world.rules().troop(captives.type).name), ownerText(world, captives.owner),
                ownerText(world, captives.heldBy));
}

QString viewText(const PlayerView& view)
{
    const SettlementIndex places(view);
    QStringList lines{view.campaign.name, dateText(view)};
    if (view.viewer)
        lines << fill(Text::tr("As known to %1"), nameOf(view, view.viewer));
    if (view.campaign.decidedTurn)
        lines << verdictText(view);
    addSection(lines, Text::tr("Sides"), sideLines(view));
    addSection(lines, Text::tr("Armies"), armyLines(view));
    addSection(lines, Text::tr("Settlements"), linesFor(view.settlements, [&](const Settlement& town) {
                   return fill(Text::tr("%1: %2, RV %3, held by %4"), placeText(view, town.hex), kindText(town.kind),
                               town.value, holderText(view, town));
               }));
    addSection(lines, Text::tr("Neutrals' homes"), linesFor(view.neutrals, [&](const Neutral& neutral) {
                   return fill(Text::tr("%1 at %2"), neutral.name, placeText(view, neutral.home));
               }));
    addSection(lines, Text::tr("Open battles"), linesFor(view.battles, [&](const Battle& battle) {
                   return fill(Text::tr("Battle %1 at %2: %3"), battle.id, placeText(view, battle.hex),
                               battleText(view, battle));
               }));
    addSection(lines, Text::tr("Prisoners"),
               linesFor(view.captives, [&](auto& men) { return captivesText(view, men); }));
    addSection(lines, Text::tr("Sightings"), linesFor(view.sightings, [&](const Sighting& seen) {
                   return fill(Text::tr("%1, turn %2, at %3: %4"), nameOf(view, seen.player), seen.turn,
                               placeText(view, seen.hex), sightingText(view, seen))
                          + (view.isGm() ? fill(" [%1]", truthText(seen)) : QString());
               }));
    addSection(lines, Text::tr("Orders for this turn"), linesFor(view.orders, [&](const Order& order) {
                   return fill("%1 — %2", ownerText(view, order.issuer), orderText(view, order));
               }));
    return lines.join(u'\n');
}

} // namespace bg
