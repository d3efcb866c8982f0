#include "turn/caretakers.h"

#include "base/language.h"
#include "bots/bot.h"
#include "knowledge/view_builder.h"
#include "order_book/order_book.h"
#include "orders/order_text.h"
#include "rules/command/events.h"
#include "turn/order_intake.h"

#include <algorithm>

namespace bg {
namespace {

// They are checked like anyone's, and one that is refused costs only itself.
void fileOrders(Draft& draft, const PlayerView& view, const Player& player, const std::vector<Order>& orders)
{
    if (orders.empty())
        return;
    const Audience sender{false, {player.id}};
    draft.log(events::caretakerOrdered(player), "T2", {}, sender);
    OrderBook book(view);
    for (Order order : orders) {
        order.issuer = player.id;
        const Worded text = [&] { return orderText(view, order); };
        const bool isFiled = static_cast<bool>(attempt([&] { book.add(order); }));
        draft.log(isFiled ? events::orderGiven(player, text) : events::orderFailed(text), {}, {}, sender);
    }
    storeOrders(draft, view, {.orders = book.orders()});
}

} // namespace

void orderByBots(Draft& draft, const std::set<PlayerId>& players)
{
    std::set<PlayerId> silent = players;
    for (const Order& order : draft.state.orders) {
        if (order.issuer)
            silent.erase(*order.issuer);
    }
    for (const PlayerId& player : silent) {
        const PlayerView view = buildView(draft.state, player);
        const bool isAllBots = std::ranges::all_of(playersOf(view, view.players.at(player).side),
                                                   [&](const Player* ally) { return players.contains(ally->id); });
        fileOrders(draft, view, view.players.at(player),
                   botOrders(view, isAllBots ? Errands::WithDiplomat : Errands::WithoutDiplomat));
    }
}

std::set<PlayerId> playersWithCaretakers(const World& world)
{
    std::set<PlayerId> players;
    for (const Player& player : world.players) {
        if (player.hasCaretaker)
            players.insert(player.id);
    }
    return players;
}

void setCaretakers(Draft& draft, const std::set<PlayerId>& players)
{
    for (Player& player : draft.state.players) {
        if (player.hasCaretaker == players.contains(player.id))
            continue;
        player.hasCaretaker = !player.hasCaretaker;
        draft.log((player.hasCaretaker ? events::caretakerAppointed : events::caretakerDismissed)(player), "T2", {},
                  draft.membersOf(player.side));
    }
}

} // namespace bg
