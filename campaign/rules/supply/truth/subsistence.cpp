#include "rules/supply/truth/subsistence.h"
#include "map/hex_number.h"
#include "model/calendar.h"
#include "rules/losses/truth/losses.h"
#include "rules/supply/events.h"
#include "rules/supply/supply.h"

#include <algorithm>
#include <cmath>

// S2 and S3: too many mouths.
namespace bg {
namespace {

// The part of an army that counts as excess. It stays a fraction of whole numbers, so that an exact half is seen as
// one. Doubles, since the products can be vast.
struct Excess {
    double part = 0;
    double whole = 1;

    Excess beyond(const Excess& other) const
    {
        return {std::max(0.0, part * other.whole - other.part * whole), whole * other.whole};
    }
};

// S3: how a pool's excess is shared. Each army has a share by its size, but guests take on their hosts' as well.
class Shortage {
public:
    Shortage(const World& world, const SupplyPool& pool)
        : m_world(world), m_pool(pool), m_host(pool.settlement ? partyOf(world, pool.settlement->owner) : Party())
    {
        for (const Army* army : pool.armies) {
            const auto points = static_cast<double>(pointsOf(world.rules(), *army));
            m_hosts += isHost(*army) ? points : 0;
            m_guests += isGuest(*army) ? points : 0;
        }
    }

    bool isGuest(const Army& army) const
    {
        return !isHost(army) && !areEnemies(m_world, partyOf(m_world, army), m_host);
    }

    Excess excessOf(const Army& army) const
    {
        if (m_pool.load <= m_pool.capacity)
            return {};
        const Excess even{static_cast<double>(m_pool.load - m_pool.capacity), static_cast<double>(m_pool.load)};
        if (m_guests == 0 || (!isHost(army) && !isGuest(army)))
            return even;
        const double ofBoth = (m_hosts + m_guests) * even.part;
        const double ofGuests = std::min(ofBoth, m_guests * even.whole);
        return isHost(army) ? Excess{ofBoth - ofGuests, m_hosts * even.whole} : Excess{ofGuests, m_guests * even.whole};
    }

private:
    bool isHost(const Army& army) const { return partyOf(m_world, army) == m_host; }

    const World& m_world;
    const SupplyPool& m_pool;
    Party m_host;
    double m_hosts = 0;
    double m_guests = 0;
};

// The army's share of the loss falls on its units that are not single, by their AP, to the nearest man.
Amount starve(const RuleSet& rules, Army& army, const Excess& excess, int percent)
{
    Points ordinary = 0;
    for (const Unit& unit : army.units)
        ordinary += rules.troop(unit.type).isSingle ? 0 : pointsOf(rules, unit);
    const double share = excess.part * percent * static_cast<double>(pointsOf(rules, army));
    const double whole = excess.whole * 100 * static_cast<double>(ordinary);
    Amount lost;
    for (const Unit& unit : std::vector(army.units)) {
        if (!rules.troop(unit.type).isSingle)
            lost += amountOf(
                rules, unit.type,
                removeMen(army, unit.name,
                          static_cast<int>(std::min<qint64>(unit.men, std::llround(share * unit.men / whole)))));
    }
    return lost;
}

struct Meal {
    int turn = 0;
    bool isWinter = false;
};

QString nameOfPool(const World& world, Hex hex, const SupplyPool& pool)
{
    return pool.settlement ? pool.settlement->name : hexNumber(world.map, hex);
}

// `borne` is what each army has already gone hungry for at this meal.
void feed(Draft& draft, const Meal& meal, Hex hex, const SupplyPool& pool, std::map<ArmyId, Excess> borne = {})
{
    const DiceTable& table = draft.rules().table("subsistence");
    const QString name = nameOfPool(draft.state, hex, pool);
    const QString rule = pool.settlement ? "S2" : "S1";
    const RollFor subject{
        {meal.turn, "subsistence", pool.settlement ? pool.settlement->id.key : QString::number(hexCode(hex))}, {name}};
    std::vector<Modifier> modifiers;
    if (meal.isWinter)
        modifiers.push_back(table.modifier("winter"));
    const int percent = draft.dice.roll(table, subject, modifiers).percent;
    draft.log(events::supplyShort(name, pool.capacity, pool.load, percent), rule, hex, Audience::gmOnly());
    const Shortage shortage(draft.state, pool);
    for (const Army* counted : pool.armies) {
        Army& army = draft.edit(*counted);
        const Amount lost = starve(draft.rules(), army, shortage.excessOf(army).beyond(borne[army.id]), percent);
        if (lost.men == 0)
            continue;
        if (shortage.isGuest(army))
            draft.log(events::supplyGuest(army, name), "S3", army.hex, draft.friendsOf(army.owner));
        draft.log(events::armyStarved(army, lost, name), rule, army.hex, draft.friendsOf(army.owner));
    }
}

void removeStarved(Draft& draft, const Armies& hungry)
{
    for (const Army* counted : hungry) {
        if (const Army& army = draft.edit(*counted); army.units.empty())
            destroyArmy(draft, army, {});
    }
}

Meal mealOf(const World& world, int ahead)
{
    return {world.campaign.turn + ahead, turnKind(world, ahead).isWinter};
}

} // namespace

void feedArmies(Draft& draft)
{
    const Supply supply(draft.state);
    Armies hungry;
    for (const auto& [hex, pool] : supply.pools()) {
        if (pool.load <= pool.capacity)
            continue;
        feed(draft, mealOf(draft.state, 0), hex, pool);
        hungry.insert(hungry.end(), pool.armies.begin(), pool.armies.end());
    }
    removeStarved(draft, hungry);
}

void feedLate(Draft& draft, const std::map<ArmyId, Hex>& late)
{
    World counted = static_cast<const World&>(draft.state);
    World spared = counted;
    for (const auto& [id, hex] : late) {
        counted.armies.at(id).hex = hex;
        counted.armies.at(id).battle.reset();
        spared.armies.erase(id);
    }
    const Supply supply(counted);
    Supply earlier(spared);
    Armies hungry;
    for (const auto& [hex, pool] : supply.pools()) {
        const auto isLate = [&](const Army* army) { return late.contains(army->id); };
        if (pool.load <= pool.capacity || std::ranges::none_of(pool.armies, isLate))
            continue;
        // The others in the pool lose only what the latecomers add to their share.
        std::map<ArmyId, Excess> borne;
        const SupplyPool& before = *earlier.poolAt(pool.armies.front()->hex);
        const Shortage shortage(spared, before);
        for (const Army* army : before.armies)
            borne[army->id] = shortage.excessOf(*army);
        draft.log(events::supplyLate(nameOfPool(counted, hex, pool)), "L5", hex, Audience::gmOnly());
        feed(draft, mealOf(draft.state, -1), hex, pool, borne);
        hungry.insert(hungry.end(), pool.armies.begin(), pool.armies.end());
    }
    removeStarved(draft, hungry);
}

} // namespace bg
