#include "orders/clause.h"
#include "orders/order_text.h"
#include "rules/topics.h"

#include <QRegularExpression>

// The orders that say nothing but their verb.
namespace bg {
namespace {

const std::vector everyPiece{PieceKind::Army, PieceKind::Commander, PieceKind::Diplomat, PieceKind::Settlement};

std::optional<Order> readHold(Clause& clause)
{
    std::vector<Hex> places;
    const auto takePlace = [&] {
        const bool isStarted = clause.hasVerb() || clause.namesPiece();
        const auto hex = isStarted ? clause.takePlace({Sense::At, Sense::To}, Directory::Fit::Whole) : std::nullopt;
        if (hex)
            places.push_back(*hex);
        return hex || (clause.hasVerb() && clause.words.take({Sense::Town, Sense::Hexes}));
    };
    if (!clause.read({Sense::With}, takePlace) || !clause.hasVerb())
        return std::nullopt;
    const Order order = clause.order();
    // "March to Ashford and hold it."
    const std::optional<Order>& march = clause.context().previous;
    const bool isAfterMarch = march && march->piece == order.piece && !march->waypoints.empty();
    const std::optional<Hex> here = isAfterMarch ? march->waypoints.back() : hexOf(clause.world(), order.piece);
    for (const Hex hex : places) {
        if (here && hex != here)
            refuse(fill(
                Text::tr("It is in %1, not in %2. Write “%3” to send it there, or “%4” alone to keep it where it is."),
                hexInWords(clause.world(), *here), hexInWords(clause.world(), hex),
                verbText(clause.world(), {.verb = Verb::Move, .waypoints = {hex}}), orderWording().name(Verb::Hold)));
    }
    return order;
}

std::optional<Order> readCancel(Clause& clause)
{
    // A cancel would let an old march go on, so "cancel the march" is a hold.
    bool endsMarch = false;
    const auto takeMarch = [&] { return !endsMarch && (endsMarch = clause.words.take({Sense::March})); };
    if (!clause.read({Sense::For, Sense::Of, Sense::To}, takeMarch) || !clause.hasVerb())
        return std::nullopt;
    Order order = clause.order();
    order.verb = endsMarch ? Verb::Hold : order.verb;
    return order;
}

// Also the line of a form that was left blank.
std::optional<Order> readCarryOn(Clause& clause)
{
    static const QRegularExpression blank(R"(:[\s_.…*–-]*$)");
    const Words start = clause.words;
    const bool isRead = clause.read({Sense::For}, [] { return false; });
    const bool isBlank = clause.namesPiece() && !start.sees({Sense::To, Sense::For}) && clause.words.atEnd()
                         && clause.words.typedSince(start).contains(blank);
    return isRead && (clause.hasVerb() || isBlank) ? std::optional(clause.order()) : std::nullopt;
}

std::vector<VerbHelp> holdHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Hold), Text::tr("stay, and end any march")}};
}

std::vector<VerbHelp> carryOnHelp()
{
    return {{(Text::tr("ARMY") + orderWording().colon).trimmed(), Text::tr("no new order: carry on as before")}};
}

std::vector<VerbHelp> cancelHelp()
{
    return {{orderWording().line(Text::tr("ARMY"), Verb::Cancel), Text::tr("forget this turn's orders for it")}};
}

} // namespace

VerbRule holdRule()
{
    return {
        .verb = Verb::Hold,
        .pieces = everyPiece,
        .takesSeveral = true,
        .written = {"hold", "halte", "tenir"},
        .words = {"hold/s/ing, chill/s, park/s, idle/s, hang/s back, hang/s about, maintain/s, will winter, winters, "
                  "overwinter/s, stand/s pat, stand/s guard, keep/s watch, sit/s still, go/es nowhere, going nowhere, "
                  "is not moving, stay/s/ing, wait/s/ing, halt/s, stop/s, remain/s/ing, camp/s, encamp/s, make/s camp, "
                  "sit/s, sit/s tight, stay/s put, staying put, stand/s fast, stand/s firm, stand/s still, stand/s by, "
                  "stand/s ground, stand/s its ground, stand/s their ground, stand your ground, hold/s firm, hold/s "
                  "the line, dig/s in, digging in, hunker/s down, keep/s, defend/s/ing, continue/s to hold, continue/s "
                  "holding, guard/s, garrison/s, protect/s, where it is, where he is, where they are, where you are, "
                  "in place, do/es nothing, no move/ment, not moving, don't move, dont move, do/es not move, doesn't "
                  "move, doesnt move, stop/s marching, stop/s moving, stop/s the march, halt/s the march, end/s the "
                  "march, abandon/s the march, abort the march",
                  "halt/e/en/et, hält, anhalten, bleib/e/en/t, stehenbleiben, stehen, still, wart/e/en/et, abwarten, "
                  "stopp/e/en/t, rast/en/et, lager/n/t, verharr/e/en/t, verteidig/e/en/t, bewach/e/en/t, wo er ist, wo "
                  "sie ist, wo es ist, an ort und stelle, bewegt sich nicht, keine bewegung",
                  "tenir, tenez, maintien/t, maintien de, tien/s/t/nent, rest/e/er/ez/ent, attend/re/s/ez/ent, "
                  "arrêt/e/er/ez/ent, halte, camp/e/er/ent, défend/re/ent, gard/e/er/ent, sur place, en place, ne "
                  "bouge/nt pas, bouge pas, ne pas bouger, ne fait rien"},
        .read = readHold,
        .help = holdHelp};
}

VerbRule carryOnRule()
{
    return {.pieces = everyPiece,
            .takesSeveral = true,
            .written = {"carry on", "wie bisher", "continuer"},
            .words = {"carry on, carries on, keep/s orders, keep/s current orders, keep/s its orders, maintain/s "
                      "orders, orders remain, orders stand, same orders, keep goin, existing march, current march, "
                      "keep/s it up, stay/s on course, stay/s the course, doing what it's doing, doing what they're "
                      "doing, same again, carrying on, continue/s, continuing, keep/s going, keep/s on, keep/s "
                      "marching, keep/s moving, march/es on, press/es on, as before, same as before, as last turn, "
                      "same as last turn, as you were, as it was, as is, no change/s, unchanged, no orders, no new "
                      "orders, its march, their march, the march, its way, their way, on its way, on their way",
                      "wie bisher, wie gehabt, weiter, unverändert, weitermachen, weitermarschieren, weiterziehen, "
                      "marschiert weiter, zieht weiter, macht weiter, marsch fortsetzen, keine änderung",
                      "continu/e/er/ez/ent, poursuit, poursuivre, comme avant, inchangé/e, sans changement, pas de "
                      "changement, sa marche, sa route, son chemin"},
            .read = readCarryOn,
            .help = carryOnHelp};
}

VerbRule cancelRule()
{
    return {.verb = Verb::Cancel,
            .pieces = {PieceKind::Army, PieceKind::Commander, PieceKind::Diplomat, PieceKind::Settlement,
                       PieceKind::Faction},
            .takesSeveral = true,
            .written = {"cancel", "storniere", "annuler"},
            .words = {"cancel/s, cancelled, rescinded, is cancelled, is rescinded, are cancelled, scrap/s, call/s off, "
                      "scrub, rescind, revoke, countermand, belay, last order/s, previous order/s, earlier order/s",
                      "stornier/e/en/t, storno, widerruf/e/en/t, abbrechen, streich/e/en", "annul/e/er/ez"},
            .read = readCancel,
            .help = cancelHelp};
}

} // namespace bg
