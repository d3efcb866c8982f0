#include "turn/order_intake.h"

#include "base/language.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/command/events.h"
#include "rules/couriers/truth/dispatches.h"

#include <map>

namespace bg {
namespace {

void delegate(Draft& draft, const Order& order)
{
    const std::optional<PlayerId> deputy = order.player == order.issuer ? std::nullopt : order.player;
    if (order.piece.kind == PieceKind::Settlement)
        draft.state.settlements.at(SettlementId{order.piece.key}).deputy = deputy;
    else if (Army* army = draft.state.armies.find(ArmyId{order.piece.key}))
        army->deputy = deputy;
    draft.log(events::orderDelegated([&] { return pieceText(draft.state, order.piece, order.issuer); },
                                     refTo(draft.state, order.player)),
              "C3", hexOf(draft.state, order.piece), draft.friendsOf(order.issuer) + draft.friendsOf(order.player));
}

void holdText(Draft& draft, const PlayerId& player, const QString& text)
{
    int ordinal = 0;
    QString id;
    do {
        id = keyOf(player.key, QString::number(++ordinal).rightJustified(6, u'0'));
    } while (draft.state.heldTexts.contains(id));
    draft.state.heldTexts.put({id, player, text});
}

void postLetter(Draft& draft, const Note& letter, const Audience& sender)
{
    State& state = draft.state;
    const PlayerRef from = refTo(state, letter.from);
    if (letter.text.isEmpty()) {
        state.notes.eraseIf([&](const Note& old) {
            return old.turn == draft.turn() && old.from == letter.from && old.to == letter.to;
        });
        draft.log(events::letterWithdrawn(from), {}, {}, sender);
        return;
    }
    Note posted = letter;
    posted.arrives = arrivalOf(state, letter);
    addNote(state, posted);
    draft.log(letter.to ? events::letterSent(from, refTo(state, letter.to)) : events::letterToGm(from), {}, {}, sender);
}

// C3: a kept cancel takes back the player's own lines, and not what a deputy has ordered meanwhile.
void restoreDeputiesOrders(Draft& draft, const Records<Order>& before, std::map<Piece, PlayerId> spokenOf)
{
    State& state = draft.state;
    for (const Order& order : state.orders)
        spokenOf.erase(order.piece);
    for (const Order& order : before) {
        const auto speaker = spokenOf.find(order.piece);
        if (speaker == spokenOf.end() || order.issuer == speaker->second)
            continue;
        state.orders.put(order);
        draft.log(events::orderStands(refTo(state, speaker->second), [&] { return orderText(state, order); }), "C3", {},
                  {false, {speaker->second}});
    }
}

// The reply, and under "lines" each line's text with its "reason" if it was refused, for the GM's loose ends.
Message rereading(const PlayerView& view, const QString& text)
{
    std::map<QString, OrderReading> byLanguage;
    for (const QString& code : languages())
        byLanguage[code] = readOrders(view, text, code);
    const std::vector<LineReply>& replies = byLanguage.begin()->second.lines;
    QJsonObject lines;
    for (size_t i = 0; i < replies.size(); ++i) {
        QJsonObject outcome = lines.value(replies[i].text).toObject();
        if (replies[i].status == LineStatus::Refused)
            putInAllLanguages(outcome, "reason", [&] { return byLanguage.at(currentLanguage()).lines.at(i).answer; });
        lines[replies[i].text] = outcome;
    }
    return events::ordersReread(
        refTo(view, view.viewer), [&] { return replyText(byLanguage.at(currentLanguage())); }, lines);
}

} // namespace

void storeOrders(Draft& draft, const PlayerView& view, const OrderReading& reading)
{
    for (const Order& order : view.orders)
        draft.state.orders.erase(order.id);
    for (const Order& order : reading.orders)
        draft.state.orders.put(order);
    const PlayerRef player = refTo(view, view.viewer);
    const Audience sender = view.viewer ? Audience{false, {*view.viewer}} : Audience::gmOnly();
    for (const QJsonObject& wording : reading.wordings) {
        const Worded order = [&] { return wording[keyInLanguage(wording, "order")].toString(); };
        draft.log(events::orderGiven(player, order), {}, {}, sender);
    }
    for (const Order& order : reading.instantOrders) {
        if (order.verb == Verb::Delegate)
            delegate(draft, order);
        else if (order.issuer && order.player)
            nameStandIn(draft, order.piece.key.toInt(), *order.issuer, *order.player);
    }
    for (const Note& letter : reading.letters)
        postLetter(draft, letter, sender);
    if (view.viewer && !reading.heldText.isEmpty()) {
        holdText(draft, *view.viewer, reading.heldText);
        draft.log(events::ordersHeld(player), "C2", {}, sender);
    }
}

void readHeldTexts(Draft& draft)
{
    const Records<Order> before = draft.state.heldTexts.empty() ? Records<Order>() : draft.state.orders;
    std::map<Piece, PlayerId> spokenOf;
    for (const HeldText& held : Records(draft.state.heldTexts)) {
        if (isBarred(draft.state, held.player))
            continue;
        draft.state.heldTexts.erase(held.id);
        const PlayerView view = buildView(draft.state, held.player);
        const OrderReading reading = readOrders(view, held.text);
        storeOrders(draft, view, reading);
        draft.log(rereading(view, held.text), "C2", {}, {false, {held.player}});
        for (const LineReply& line : reading.lines) {
            // An army that was never formed has no orders to restore.
            if (line.piece && line.status == LineStatus::Understood && hexOf(draft.state, *line.piece))
                spokenOf[*line.piece] = held.player;
        }
    }
    restoreDeputiesOrders(draft, before, spokenOf);
}

void nameStandIn(Draft& draft, BattleId id, const PlayerId& player, const PlayerId& standIn)
{
    checkStandIn(draft.state, pickBattle(draft.state, id), player, standIn);
    Battle& battle = draft.state.battles.at(id);
    for (Participant& participant : battle.participants) {
        if (participant.player == player)
            participant.standIn = standIn == player ? std::nullopt : std::optional(standIn);
    }
    draft.log(events::battleStandIn(id, refTo(draft.state, player), refTo(draft.state, standIn)), "C4", battle.hex,
              Audience::everyone());
}

} // namespace bg
