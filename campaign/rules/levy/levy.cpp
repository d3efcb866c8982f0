#include "rules/levy/levy.h"

#include "model/calendar.h"
#include "rules/command/command.h"
#include "rules/ledgers/purse.h"

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

// P6: a free neutral is nobody's enemy outside its own hex.
bool threatens(const World& world, const Army& army, const Settlement& settlement)
{
    return (army.owner || army.hex == settlement.hex)
           && areEnemies(world, partyOf(world, army), partyOf(world, settlement.owner));
}

bool isEnoughToBlockade(const World& world, const Settlement& settlement, Points around)
{
    const SettlementRules& rules = world.rules().settlements;
    return around > 0 && around >= wholePoints(rules.smallestArmy)
           && around >= wholePoints(settlement.value) * rules.blockadeFactor;
}

void checkReplacements(const World& world, const Player& owner)
{
    std::map<QString, int> men;
    for (const Order& order : world.orders) {
        if (order.verb != Verb::Recruit || ownerOf(world, order.piece) != owner.id)
            continue;
        for (const OrderItem& item : order.items)
            men[item.type] += item.men.value_or(0);
    }
    for (const auto& [type, wanted] : men) {
        const int owed = replacementsOwed(owner, type);
        const int menPerStand = world.rules().scale.menPerStand;
        if (!world.rules().troop(type).isRestricted || wanted <= owed * menPerStand)
            continue;
        if (owed == 0)
            refuse(fill(Text::tr("The type %1 is raised only to replace one lost in battle, and %2 has none to "
                                 "replace. Choose another type."),
                        type, owner.name),
                   "R2");
        refuse(fill(Text::tr("The type %1 is raised only to replace one lost in battle. %2 may replace %3 in all, and "
                             "this would make %4. Ask for fewer."),
                    type, owner.name, owed, (wanted + menPerStand - 1) / menPerStand),
               "R2");
    }
}

void checkCap(const World& world, const Settlement& settlement, const Player& owner)
{
    const std::optional<Points> room = roomUnderCap(world, owner.id);
    if (!room)
        return;
    const Points ordered = pointsOrderedFor(world, owner.id);
    if (ordered <= *room)
        return;
    // K4: a deputy may know only some of the owner's armies, and so cannot be given their sum.
    const auto isByDeputyInTheDark = [&](const Order& order) {
        return order.piece == pieceOf(settlement.id) && order.issuer
               && !sharesKnowledge(world, *order.issuer, owner.id);
    };
    const int cap = world.rules().armies.capAp;
    refuse(std::ranges::any_of(world.orders, isByDeputyInTheDark)
               ? fill(Text::tr("That would take %1 past the %2 AP that a player may have. Ask for fewer or cheaper "
                               "troops."),
                      owner.name, cap)
               : fill(Text::tr("That would give %1 %2 AP in all, and a player may have %3. Ask for fewer or cheaper "
                               "troops."),
                      owner.name, pointsText(pointsOf(world, armiesOf(world, owner.id)) + ordered), cap),
           "X2");
}

} // namespace

bool isLevyDue(const World& world, const Settlement& settlement)
{
    if (!world.rules().recruitment.isEnabled || !settlement.owner || isLevyWaiting(world, settlement))
        return false;
    if (turnKind(world).recruits && !(hasSeasons(world) && settlement.levyYear == world.campaign.year))
        return true;
    return settlement.isLevyKept && !isBarred(world, *settlement.owner);
}

// It is kept with no winter settled. One that C3 keeps always has its year.
bool isLevyWaiting(const World& world, const Settlement& settlement)
{
    return settlement.isLevyKept && !settlement.levyYear
           && std::ranges::count(world.battles, settlement.hex, &Battle::hex) > 0;
}

QString nextLevyText(const World& world)
{
    const std::optional<int> ahead = turnsToNextLevy(world);
    return ahead ? fill(Text::tr("The next levy is in %1."), turnText(world, *ahead))
                 : Text::tr("This calendar has no turn for levies.");
}

std::vector<Recruits> recruitsIn(const std::vector<Order>& orders)
{
    std::vector<Recruits> levy;
    for (const Order& order : orders) {
        if (order.verb == Verb::Hold)
            levy.clear();
        for (const OrderItem& item : order.items)
            levy.push_back({item.type, item.men.value_or(0), item.unit, item.into});
    }
    return levy;
}

std::vector<Recruits> levyOrderedIn(const World& world, const Settlement& settlement)
{
    std::vector<Order> orders;
    std::ranges::copy_if(world.orders, std::back_inserter(orders),
                         [&](const Order& order) { return order.piece == pieceOf(settlement.id); });
    return recruitsIn(orders);
}

Points pointsOf(const RuleSet& rules, const std::vector<Recruits>& levy)
{
    Points points = 0;
    for (const Recruits& recruits : levy)
        points += pointsOf(rules, Unit{{}, recruits.type, recruits.men});
    return points;
}

Points pointsOrderedFor(const World& world, const PlayerId& player)
{
    Points ordered = 0;
    for (const Settlement& town : world.settlements)
        ordered += town.owner == player ? pointsOf(world.rules(), levyOrderedIn(world, town)) : 0;
    return ordered;
}

int lootNeeded(const Settlement& settlement, Points cost)
{
    const Points over = std::max<Points>(0, cost - wholePoints(settlement.value));
    return static_cast<int>((over + wholePoints(1) - 1) / wholePoints(1));
}

int lootLeftFor(const World& world, const Settlement& settlement)
{
    int loot = settlement.owner ? world.players.at(*settlement.owner).loot : 0;
    for (const Settlement& other : world.settlements) {
        if (loot > 0 && other.owner == settlement.owner && other.id != settlement.id)
            loot -= lootNeeded(other, pointsOf(world.rules(), levyOrderedIn(world, other)));
    }
    return std::max(0, loot);
}

std::optional<Points> roomUnderCap(const World& world, const PlayerId& player)
{
    const int cap = world.rules().armies.capAp;
    if (cap == 0)
        return std::nullopt;
    return std::max<Points>(0, wholePoints(cap) - pointsOf(world, armiesOf(world, player)));
}

std::optional<Points> purseForLevies(const World& world, const PlayerId& player)
{
    const std::optional<int> spare = spareOf(world, player, world.rules().recruitment.paidFrom);
    return spare ? std::optional(wholePoints(*spare)) : std::nullopt;
}

void checkPurse(const World& world, const PlayerId& player)
{
    const std::optional<Points> purse = purseForLevies(world, player);
    if (const Points ordered = purse ? pointsOrderedFor(world, player) : 0; purse && ordered > *purse)
        refuse(
            fill(Text::tr("The levies of %1 would cost %2, and there will be only %3 to pay them with. Order less."),
                 nameOf(world, player), pointsText(ordered),
                 sumText(world.rules(), world.rules().recruitment.paidFrom, static_cast<int>(*purse / wholePoints(1)))),
            "X11");
}

void checkLevy(const World& world, const Settlement& settlement)
{
    const std::vector<Recruits> levy = levyOrderedIn(world, settlement);
    for (const Recruits& recruits : levy)
        checkUnit(world.rules(),
                  {recruits.unit.isEmpty() ? recruits.type : recruits.unit, recruits.type, recruits.men});
    if (settlement.owner)
        checkReplacements(world, world.players.at(*settlement.owner));
    const Points cost = pointsOf(world.rules(), levy);
    if (const int loot = lootLeftFor(world, settlement); lootNeeded(settlement, cost) > loot)
        refuse(fill(Text::tr("That comes to %1 AP, and %2 can raise %3. Ask for fewer or cheaper troops."),
                    pointsText(cost), settlement.name, settlement.value + loot),
               "R1");
    if (settlement.owner) {
        checkCap(world, settlement, world.players.at(*settlement.owner));
        checkPurse(world, *settlement.owner);
    }
}

bool isTooSmall(const RuleSet& rules, const Army& army)
{
    return pointsOf(rules, army) < wholePoints(rules.settlements.smallestArmy);
}

Armies enemiesInside(const World& world, const Settlement& settlement, Armies nearby)
{
    std::erase_if(nearby, [&](const Army* army) {
        return army->hex != settlement.hex || !threatens(world, *army, settlement) || isTooSmall(world.rules(), *army);
    });
    return nearby;
}

Points enemyPointsAround(const World& world, const Settlement& settlement, const Armies& nearby)
{
    Points points = 0;
    for (const Army* army : nearby) {
        if (distance(army->hex, settlement.hex) == 1 && threatens(world, *army, settlement))
            points += pointsOf(world.rules(), *army);
    }
    return points;
}

// R3: an enemy in the hex, or a large enough enemy presence next door, stops the levy.
bool isBlockaded(const World& world, const Settlement& settlement, const Armies& nearby)
{
    return !enemiesInside(world, settlement, nearby).empty()
           || isEnoughToBlockade(world, settlement, enemyPointsAround(world, settlement, nearby));
}

bool seemsBlockaded(const World& world, const Settlement& settlement)
{
    std::map<PlayerId, Points> reported;
    for (const Sighting& seen : world.sightings) {
        if (seen.side && distance(seen.hex, settlement.hex) <= 1
            && areEnemies(world, seen.side, partyOf(world, settlement.owner)))
            reported[seen.player] += wholePoints(seen.ap.value_or(0));
    }
    return std::ranges::any_of(std::views::values(reported),
                               [&](Points around) { return isEnoughToBlockade(world, settlement, around); });
}

Armies armiesNear(const World& world, Hex hex)
{
    Armies armies;
    for (const Army& army : world.armies) {
        if (distance(army.hex, hex) <= 1 && !army.isAtSea)
            armies.push_back(&army);
    }
    return armies;
}

} // namespace bg
