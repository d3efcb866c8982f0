#include "bots/bot.h"

#include "bots/courtship.h"
#include "bots/crossings.h"
#include "bots/halts.h"
#include "bots/levies.h"
#include "bots/tasks.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {
namespace {

// X10: a besieger would give up the siege.
bool shouldSupport(const Staff& staff, const Detachments& detachments, const Detachment& detachment)
{
    const Settlement* town = settlementAt(staff.view, detachment.halt);
    if (!staff.view.rules().support.isEnabled || (town && staff.isEnemy(partyOf(staff.view, town->owner))))
        return false;
    return staff.threatTo(detachment.halt) > 0 || std::ranges::any_of(detachments, [&](const Detachment& other) {
               return distance(other.halt, detachment.halt) == 1;
           });
}

void orderDetachments(const Staff& staff, const Detachments& detachments, std::vector<Order>& orders)
{
    for (const Detachment& detachment : detachments) {
        const Piece piece = pieceOf(detachment.army->id);
        for (const Army* joiner : detachment.joiners)
            orders.push_back({.piece = pieceOf(joiner->id), .verb = Verb::Join, .army = detachment.army->id});
        if (detachment.landing)
            orders.push_back({.piece = piece, .verb = Verb::Sail, .waypoints = {*detachment.landing}});
        else if (detachment.halt != detachment.army->hex)
            orders.push_back({.piece = piece, .verb = Verb::Move, .waypoints = {detachment.halt}});
        else if (shouldSupport(staff, detachments, detachment))
            orders.push_back({.piece = piece, .verb = Verb::Support});
        else if (!detachment.army->march.empty())
            orders.push_back({.piece = piece, .verb = Verb::Hold});
    }
}

void orderCommander(const Commander& commander, const Detachments& detachments, Hex post, std::vector<Order>& orders)
{
    const Piece piece = commanderPiece(commander.id);
    const auto escort = std::ranges::find_if(detachments, [&](const Detachment& detachment) {
        return detachment.army->hex == commander.hex && detachment.halt == post;
    });
    if (escort != detachments.end()) {
        if (commander.army != escort->army->id)
            orders.push_back({.piece = piece, .verb = Verb::Join, .army = escort->army->id});
    } else if (post != commander.hex || commander.army || commander.joining || !commander.march.empty()) {
        orders.push_back({.piece = piece, .verb = Verb::Move, .waypoints = {post}});
    }
}

} // namespace

std::vector<Order> botOrders(const PlayerView& view, Errands errands)
{
    std::vector<Order> orders;
    if (!view.viewer || isBarred(view, *view.viewer))
        return orders;
    Staff staff(view, view.players.at(*view.viewer));
    Detachments detachments;
    if (const Commander& commander = view.commanders.at(staff.player.id); commander.hex) {
        detachments = taskedDetachments(staff, *commander.hex);
        const Army* escort = view.armies.find(commander.army);
        const bool isFree = !escort || !(escort->battle || escort->isAtSea);
        const bool sails = !detachments.empty() && detachments.front().takesCommander;
        const Hex post = !isFree ? *commander.hex
                         : sails ? detachments.front().halt
                                 : commandersPost(staff, detachments, *commander.hex);
        chooseHalts(staff, detachments, post);
        orderDetachments(staff, detachments, orders);
        if (isFree)
            orderCommander(commander, detachments, post, orders);
    }
    std::ranges::copy(homewardOrders(staff), std::back_inserter(orders));
    std::ranges::copy(levyOrders(staff, detachments), std::back_inserter(orders));
    if (const std::optional<Order> envoy = errands == Errands::WithDiplomat ? envoyOrder(staff) : std::nullopt)
        orders.push_back(*envoy);
    return orders;
}

} // namespace bg
