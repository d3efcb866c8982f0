#include "bots/levies.h"

#include "base/sorting.h"
#include "rules/command/command.h"
#include "rules/ledgers/purse.h"
#include "rules/levy/levy.h"

#include <algorithm>

namespace bg {
namespace {

// Slower troops would hold back the army that they join.
constexpr int marchingPace = 3;

// Those that the player has most of come first, so that a levy is in the faction's character and has figures to show
// it.
std::vector<const TroopType*> favouriteTypes(const Staff& staff)
{
    const RuleSet& rules = staff.view.rules();
    std::map<QString, Points> owned;
    for (const Army* army : armiesOf(staff.view, staff.player.id)) {
        for (const Unit& unit : army->units)
            owned[unit.type] += pointsOf(rules, unit);
    }
    std::vector<const TroopType*> types;
    for (const auto& [id, type] : rules.troops) {
        if (!type.isRestricted)
            types.push_back(&type);
    }
    sortStably(types, {}, [&](const TroopType* type) {
        return std::tuple(type->isSingle, type->move < marchingPace, -owned[type->id], type->flies, type->cost);
    });
    return types;
}

struct Host {
    ArmyId id;
    Points points = 0;
};

// The smallest army that will end the turn in each hex, if it may take new units.
std::map<Hex, Host> hostsOf(const Staff& staff, const Detachments& detachments)
{
    std::map<Hex, Host> hosts;
    const auto offer = [&](const Army& army, Hex hex, Points points) {
        if (!army.isNeutral && !army.battle && !army.isAtSea && (!hosts.contains(hex) || points < hosts[hex].points))
            hosts[hex] = {army.id, points};
    };
    for (const Detachment& detachment : detachments) {
        if (!detachment.landing)
            offer(*detachment.army, detachment.halt, detachment.points);
    }
    for (const Army* army : armiesOf(staff.view, staff.player.id)) {
        if (!isInRange(staff.view, staff.player.id, army->hex) && army->march.empty())
            offer(*army, army->hex, pointsOf(staff.view.rules(), *army));
    }
    return hosts;
}

// X2 and X11: what the cap allows, what can be paid now, and what the income will keep.
std::optional<Points> meansOf(const Staff& staff)
{
    const PlayerView& view = staff.view;
    const PlayerId& player = staff.player.id;
    std::optional<Points> means = roomUnderCap(view, player);
    const auto limitTo = [&](Points most) { means = std::min(means.value_or(most), most); };
    if (const std::optional<Points> purse = purseForLevies(view, player))
        limitTo(*purse);
    for (const auto& [id, ledger] : view.rules().ledgers) {
        if (ledger.perAp < 0)
            limitTo(wholePoints(std::max(0, incomeOf(view, player, ledger) + upkeepOf(view, player, ledger))) * 100
                    / -ledger.perAp);
    }
    return means;
}

std::vector<OrderItem> standsFor(int budget, int menPerStand, const std::vector<const TroopType*>& types,
                                 const std::optional<ArmyId>& into)
{
    std::vector<OrderItem> items;
    for (const TroopType* type : types) {
        const int stands = std::min(budget / type->cost, mostMenInUnit / menPerStand);
        if (stands == 0 || (!items.empty() && type->move < marchingPace))
            continue;
        items.push_back({{}, type->id, stands * menPerStand, into});
        budget -= stands * type->cost;
    }
    return items;
}

} // namespace

std::vector<Order> levyOrders(Staff& staff, const Detachments& detachments)
{
    const std::vector<const TroopType*> types = favouriteTypes(staff);
    const std::map<Hex, Host> hosts = hostsOf(staff, detachments);
    int loot = staff.player.loot;
    std::optional<Points> room = meansOf(staff);
    std::vector<Order> orders;
    for (const Settlement& town : staff.view.settlements) {
        if (town.owner != staff.player.id || !isLevyDue(staff.view, town))
            continue;
        const bool canMarchOff = isInRange(staff.view, staff.player.id, town.hex);
        const SupplyPool* pool = staff.supply.poolAt(town.hex);
        const Points levy = wholePoints(town.value);
        const auto host = hosts.find(town.hex);
        const bool joins = host != hosts.end() && (!canMarchOff || host->second.points + levy <= staff.largestArmy());
        Order order{.piece = pieceOf(town.id), .verb = Verb::Recruit};
        // Men who can be neither fed nor marched away are not worth raising.
        if (canMarchOff || !pool || pool->load + levy <= pool->capacity) {
            const Points budget = wholePoints(town.value + std::exchange(loot, 0));
            order.items = standsFor(static_cast<int>(std::min(budget, room.value_or(budget)) / wholePoints(1)),
                                    staff.view.rules().scale.menPerStand, types,
                                    joins ? std::optional(host->second.id) : std::nullopt);
        }
        if (room)
            *room -= pointsOf(staff.view.rules(), recruitsIn({order}));
        if (order.items.empty())
            order.verb = Verb::Hold;
        orders.push_back(order);
    }
    return orders;
}

} // namespace bg
