#include "rules/gifts/truth/handover.h"

#include "base/names.h"
#include "orders/order_text.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/gifts/events.h"
#include "rules/gifts/gifts.h"
#include "rules/levy/levy.h"
#include "rules/losses/truth/losses.h"

namespace bg {

void handOver(Draft& draft, const Army& army, const PlayerId& heir, const QString& rule,
              const std::function<Message(const Army&)>& told)
{
    State& state = draft.state;
    const Army before = army;
    if (!army.isNeutral)
        draft.edit(army).name =
            freeName(army.name, [&](const QString& name) { return isArmyNameTaken(state, heir, name); });
    state.orders.eraseIf(
        [&](const Order& order) { return order.piece.kind == PieceKind::Commander && order.army == army.id; });
    changeOwner(draft, army, heir);
    // K4: a new name would tell the giver what the heir's other armies are called.
    if (army.name == before.name) {
        draft.log(told(army), rule, army.hex, draft.friendsOf(before.owner) + draft.friendsOf(heir));
    } else {
        draft.log(told(before), rule, army.hex, draft.friendsOf(before.owner));
        draft.log(told(army), rule, army.hex, draft.friendsOf(heir));
    }
}

void handOver(Draft& draft, Settlement& town, const std::optional<PlayerId>& heir)
{
    draft.state.orders.eraseIf([&](const Order& order) { return order.piece == pieceOf(town.id); });
    changeOwner(town, heir);
    town.neutral.reset();
}

void handOverGifts(Draft& draft, const World& start)
{
    State& state = draft.state;
    // X2: else one player could raise troops for another without end. What the heir gives away makes no room.
    std::map<PlayerId, std::optional<Points>> rooms;
    for (const Order& order : start.orders) {
        if (order.verb == Verb::Cede && order.player)
            rooms.try_emplace(*order.player, roomUnderCap(state, *order.player));
    }
    const auto checkRoom = [&](const Army& army, const PlayerId& heir) {
        const std::optional<Points> room = rooms.at(heir);
        if (room && pointsOf(draft.rules(), army) > *room)
            refuse(fill(Text::tr("It would take %1 past the most AP that a player may have."), nameOf(state, heir)));
    };
    for (const Order& order : start.orders) {
        if (order.verb != Verb::Cede || !order.player)
            continue;
        if (!state.orders.contains(order.id)) {
            // A piece that is lost takes its orders with it.
            if (hexOf(start, order.piece) && ownerOf(state, order.piece) != order.issuer)
                dropOrder(draft, start, order, "X9");
            continue;
        }
        const PlayerRef giver = refTo(state, order.issuer);
        const PlayerRef heir = refTo(state, order.player);
        const Army* army = state.armies.find(ArmyId{order.piece.key});
        const auto check = [&] {
            checkGift(state, order);
            if (army)
                checkRoom(*army, heir.id);
        };
        if (!attempt(check)) {
            // It is checked again for each language.
            draft.log(events::giftFailed([&] { return orderText(start, order); },
                                         [&] { return attempt(check).refusal().message; }),
                      "X9", {}, Audience{false, {giver.id}});
        } else if (army) {
            if (std::optional<Points>& room = rooms.at(heir.id))
                *room -= pointsOf(draft.rules(), *army);
            handOver(draft, *army, heir.id, "X9",
                     [&](const Army& gift) { return events::armyCeded(giver, gift, heir); });
            for (const Settlement& town : state.settlements) {
                if (town.neutral == army->id)
                    draft.log(events::settlementCeded(giver, town, heir), "X9", town.hex, Audience::everyone());
            }
        } else {
            Settlement& town = state.settlements.at(SettlementId{order.piece.key});
            handOver(draft, town, heir.id);
            draft.log(events::settlementCeded(giver, town, heir), "X9", town.hex, Audience::everyone());
        }
    }
}

} // namespace bg
