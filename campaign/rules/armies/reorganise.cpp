#include "rules/armies/reorganise.h"

#include "base/names.h"

#include <algorithm>

namespace bg {
namespace {

Army freeArmy(const World& world, const std::optional<ArmyId>& id)
{
    const Army* army = world.armies.find(id);
    if (!army)
        refuse(Text::tr("That army will no longer exist by then."), "T4");
    if (army->battle)
        refuse(fill(Text::tr("%1 is in a battle, and cannot reorganise until the result is in."), army->name), "M5");
    return *army;
}

void refuseNeutral(const Army& army)
{
    if (army.isNeutral)
        refuse(fill(Text::tr("%1 is a neutral, which never splits or merges. March it beside your army."), army.name),
               "D4");
}

Army newArmy(const World& world, const TakenNames& names, const Army& parent, const Order& order)
{
    if (!order.army || names.has(parent.owner, order.newName) || world.armies.contains(*order.army))
        refuse(fill(Text::tr("There is already an army called %1. Choose another name, or use “give”."), order.newName),
               "P7");
    return {.id = *order.army,
            .name = order.newName,
            .owner = parent.owner,
            .hex = parent.hex,
            .cameFrom = parent.cameFrom,
            .deputy = parent.deputy};
}

Army receivingArmy(const World& world, const Army& giver, const Order& order)
{
    Army taker = freeArmy(world, order.army);
    refuseNeutral(taker);
    if (taker.id == giver.id)
        refuse(fill(Text::tr("%1 cannot hand men to itself. Name another army."), giver.name), "T4");
    if (taker.owner != giver.owner)
        refuse(fill(Text::tr("%1 belongs to another player. Only the GM can hand men to an ally."), taker.name), "T4");
    if (taker.hex != giver.hex || taker.isAtSea)
        refuse(fill(Text::tr("%1 and %2 are not in one hex. March them together first."), giver.name, taker.name),
               "T4");
    return taker;
}

Amount transfer(const RuleSet& rules, Army& giver, Army& taker, const OrderItem& item)
{
    const Unit* unit = findUnit(giver, item.unit);
    if (!unit)
        refuse(fill(Text::tr("%1 will have no unit %2 by then."), giver.name, item.unit), "T4");
    const Unit moved{unit->name, unit->type, item.men.value_or(unit->men)};
    if (moved.men > unit->men)
        refuse(fill(Text::tr("%1 has only %2."), unit->name, amountText(rules, amountOf(rules, *unit))), "T4");
    if (moved.men < 1 || (moved.men != unit->men && moved.men % rules.scale.menPerStand != 0))
        refuse(
            fill(Text::tr("Take all of %1, or whole stands of %2 each."), unit->name, standSizeText(rules, unit->type)),
            "T4");
    if (!hasRoomFor(taker, moved))
        refuse(fill(Text::tr("%1 would have more than %2 units, the most that an army may have. March the two side by "
                             "side instead."),
                    taker.name, mostUnits),
               "T4");
    removeMen(giver, moved.name, moved.men);
    addMen(taker, moved);
    return amountOf(rules, moved);
}

void release(World& world, Army army, Reorganised& outcome)
{
    const auto isTheirs = [&](const Prisoners& held) {
        return outcome.order.player ? held.owner == outcome.order.player : held.neutral == outcome.order.army;
    };
    std::ranges::copy_if(army.prisoners, std::back_inserter(outcome.released), isTheirs);
    if (outcome.released.empty())
        refuse(fill(Text::tr("%1 holds no such prisoners."), army.name), "L4");
    std::erase_if(army.prisoners, isTheirs);
    world.armies.put(std::move(army));
}

// An army with no men left is removed (P7); its commander and prisoners go with the men.
void absorb(World& world, const Army& giver, Army& taker)
{
    for (const Prisoners& held : giver.prisoners)
        addPrisoners(taker, held);
    if (Commander* commander = world.commanders.find(giver.owner)) {
        if (commander->army == giver.id)
            commander->army = taker.id;
        if (commander->joining == giver.id)
            commander->joining = taker.id;
    }
    world.armies.erase(giver.id);
}

} // namespace

TakenNames::TakenNames(const World& world)
{
    for (const Neutral& neutral : world.neutrals) {
        if (!neutral.isHidden)
            m_neutrals.insert(neutral.name.toCaseFolded());
    }
    for (const Army& army : world.armies)
        add(army);
}

bool TakenNames::has(const std::optional<PlayerId>& owner, const QString& name) const
{
    return m_neutrals.contains(name.toCaseFolded()) || m_armies.contains({owner, name.toCaseFolded()});
}

void TakenNames::add(const Army& army)
{
    m_armies.emplace(army.owner, army.name.toCaseFolded());
}

void TakenNames::remove(const Army& army)
{
    m_armies.erase({army.owner, army.name.toCaseFolded()});
}

bool isReorganisation(const Order& order)
{
    return order.piece.kind == PieceKind::Army
           && (order.verb == Verb::Split || order.verb == Verb::Give || order.verb == Verb::Join
               || order.verb == Verb::Release);
}

Reorganised reorganise(World& world, TakenNames& names, const Order& order)
{
    Army giver = freeArmy(world, ArmyId{order.piece.key});
    Reorganised outcome{.order = order, .army = giver, .owner = giver.owner, .hex = giver.hex};
    if (order.verb == Verb::Release) {
        release(world, std::move(giver), outcome);
        return outcome;
    }
    refuseNeutral(giver);
    Army taker = order.verb == Verb::Split ? newArmy(world, names, giver, order) : receivingArmy(world, giver, order);
    outcome.otherArmy = taker;
    std::vector<OrderItem> items = order.items;
    if (order.verb == Verb::Join) {
        for (const Unit& unit : giver.units)
            items.push_back({unit.name});
    }
    if (items.empty())
        refuse(Text::tr("Name the units that are to go."), "T4");
    for (const OrderItem& item : items)
        outcome.moved += transfer(world.rules(), giver, taker, item);
    // X12: else a halt could be shaken off.
    taker.isHalted = taker.isHalted || giver.isHalted;
    names.add(taker);
    if (giver.units.empty()) {
        names.remove(giver);
        absorb(world, giver, taker);
    } else {
        world.armies.put(std::move(giver));
    }
    world.armies.put(std::move(taker));
    return outcome;
}

ReorganisationReport reorganiseAll(World& world)
{
    ReorganisationReport report;
    std::ranges::copy_if(world.orders, std::back_inserter(report.failed), isReorganisation);
    if (report.failed.empty())
        return report;
    TakenNames names(world);
    const auto succeeds = [&](const Order& order) {
        return static_cast<bool>(attempt([&] { report.done.push_back(reorganise(world, names, order)); }));
    };
    for (size_t waiting = 0; waiting != report.failed.size();) {
        waiting = report.failed.size();
        std::erase_if(report.failed, succeeds);
    }
    return report;
}

} // namespace bg
