#include "rules/gifts/truth/handover.h"

#include "base/names.h"
#include "rules/command/truth/dropped_orders.h"
#include "rules/gifts/events.h"
#include "rules/gifts/gifts.h"
#include "rules/levy/levy.h"
#include "rules/losses/truth/losses.h"

namespace bg {
namespace {

// X2: else one player could raise troops for another without end.
bool passesCap(const Draft& draft, const Army& army, const PlayerId& heir)
{
    const std::optional<Points> room = roomUnderCap(draft.state, heir);
    return room && pointsOf(draft.rules(), army) > *room;
}

} // namespace

void handOver(Draft& draft, const Army& army, const PlayerId& heir)
{
    State& state = draft.state;
    if (!army.isNeutral)
        draft.edit(army).name =
            freeName(army.name, [&](const QString& name) { return isArmyNameTaken(state, heir, name); });
    state.orders.eraseIf(
        [&](const Order& order) { return order.piece.kind == PieceKind::Commander && order.army == army.id; });
    changeOwner(draft, army, heir);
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
    for (const Order& order : start.orders) {
        if (order.verb != Verb::Cede || !state.orders.contains(order.id) || !order.player)
            continue;
        const PlayerRef giver = refTo(state, order.issuer);
        const PlayerRef heir = refTo(state, order.player);
        const Army* army = state.armies.find(ArmyId{order.piece.key});
        if (!attempt([&] { checkGift(state, order); }) || (army && passesCap(draft, *army, heir.id))) {
            dropOrder(draft, start, order, "X9");
        } else if (army) {
            handOver(draft, *army, heir.id);
            draft.log(events::armyCeded(giver, *army, heir), "X9", army->hex,
                      draft.friendsOf(giver.id) + draft.friendsOf(heir.id));
        } else {
            Settlement& town = state.settlements.at(SettlementId{order.piece.key});
            handOver(draft, town, heir.id);
            draft.log(events::settlementCeded(giver, town, heir), "X9", town.hex, Audience::everyone());
        }
    }
}

} // namespace bg
