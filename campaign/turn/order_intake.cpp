#include "turn/order_intake.h"

#include "base/language.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "orders/command.h"
#include "orders/order_text.h"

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
    draft.log(
        "order.delegated", "C3", hexOf(draft.state, order.piece),
        {{"piece", pieceText(draft.state, order.piece, order.issuer)}, {"player", nameOf(draft.state, order.player)}},
        draft.friendsOf(order.issuer) + draft.friendsOf(order.player));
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

// The reply, and under "lines" each line's text with its "reason" if it was refused, for the GM's loose ends.
QJsonObject rereadArgs(const PlayerView& view, const QString& text)
{
    QJsonObject args{{"player", nameOf(view, view.viewer)}};
    std::map<QString, OrderReading> byLanguage;
    putInAllLanguages(args, "reply", [&] {
        return replyText(byLanguage[currentLanguage()] = readOrders(view, text, currentLanguage()));
    });
    const std::vector<LineReply>& replies = byLanguage.begin()->second.lines;
    QJsonObject lines;
    for (size_t i = 0; i < replies.size(); ++i) {
        QJsonObject outcome = lines.value(replies[i].text).toObject();
        if (replies[i].status == LineStatus::Refused)
            putInAllLanguages(outcome, "reason", [&] { return byLanguage.at(currentLanguage()).lines.at(i).answer; });
        lines[replies[i].text] = outcome;
    }
    args["lines"] = lines;
    return args;
}

} // namespace

void storeOrders(Draft& draft, const PlayerView& view, const OrderReading& reading)
{
    for (const Order& order : view.orders)
        draft.state.orders.erase(order.id);
    for (const Order& order : reading.orders)
        draft.state.orders.put(order);
    const QString player = nameOf(view, view.viewer);
    const Audience sender = view.viewer ? Audience{false, {*view.viewer}} : Audience::gmOnly();
    for (QJsonObject args : reading.wordings) {
        args["player"] = player;
        draft.log("order.given", {}, {}, args, sender);
    }
    for (const Order& order : reading.instantOrders) {
        if (order.verb == Verb::Delegate)
            delegate(draft, order);
        else if (order.issuer && order.player)
            nameStandIn(draft, order.piece.key.toInt(), *order.issuer, *order.player);
    }
    if (view.viewer && !reading.heldText.isEmpty()) {
        holdText(draft, *view.viewer, reading.heldText);
        draft.log("orders.held", "C2", {}, {{"player", player}}, sender);
    }
}

void readHeldTexts(Draft& draft)
{
    for (const HeldText& held : Table(draft.state.heldTexts)) {
        if (isBarred(draft.state, held.player))
            continue;
        draft.state.heldTexts.erase(held.id);
        const PlayerView view = buildView(draft.state, held.player);
        storeOrders(draft, view, readOrders(view, held.text));
        draft.log("orders.reread", "C2", {}, rereadArgs(view, held.text), {false, {held.player}});
    }
}

void nameStandIn(Draft& draft, BattleId id, const PlayerId& player, const PlayerId& standIn)
{
    checkStandIn(draft.state, openBattle(draft.state, id), player, standIn);
    Battle& battle = draft.state.battles.at(id);
    for (Participant& participant : battle.participants) {
        if (participant.player == player)
            participant.standIn = standIn == player ? std::nullopt : std::optional(standIn);
    }
    draft.log("battle.stand-in", "C4", battle.hex,
              {{"battle", id}, {"player", nameOf(draft.state, player)}, {"other", nameOf(draft.state, standIn)}},
              Audience::everyone());
}

} // namespace bg
