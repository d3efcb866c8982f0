#include "map/hex_number.h"
#include "orders/supply.h"
#include "turn/losses.h"
#include "turn/phases.h"

#include <cmath>

// S2 and S3: too many mouths.
namespace bg {
namespace {

// The army's share of the loss falls on its units that are not single, by their AP, to the nearest man.
int starve(const RuleSet& rules, Army& army, const SupplyPool& pool, int percent)
{
    Points ordinary = 0;
    for (const Unit& unit : army.units)
        ordinary += rules.troop(unit.type).isSingle ? 0 : pointsOf(rules, unit);
    // One division of whole numbers, so that an exact half is seen as one. Doubles, since the products can be vast.
    const double share =
        static_cast<double>((pool.load - pool.capacity) * percent) * static_cast<double>(pointsOf(rules, army));
    const double whole = static_cast<double>(pool.load * 100) * static_cast<double>(ordinary);
    int lost = 0;
    for (const Unit& unit : std::vector(army.units)) {
        if (!rules.troop(unit.type).isSingle)
            lost += removeMen(army, unit.name,
                              static_cast<int>(std::min<qint64>(unit.men, std::llround(share * unit.men / whole))));
    }
    return lost;
}

void feed(Draft& draft, Hex hex, const SupplyPool& pool)
{
    const DiceTable& table = draft.rules().table("subsistence");
    const QString name = pool.settlement ? pool.settlement->name : hexNumber(draft.state.map, hex);
    const QString rule = pool.settlement ? "S2" : "S1";
    const RollFor subject{
        {draft.turn(), "subsistence", pool.settlement ? pool.settlement->id.key : QString::number(hexCode(hex))},
        {name}};
    std::vector<Modifier> modifiers;
    if (draft.state.campaign.season == Season::Winter)
        modifiers.push_back(table.modifier("winter"));
    const int percent = draft.dice.roll(table, subject, modifiers).percent;
    draft.log("supply.short", rule, hex,
              {{"place", name}, {"load", pool.load}, {"capacity", pool.capacity}, {"percent", percent}},
              Audience::gmOnly());
    for (const Army* army : pool.armies) {
        const int lost = starve(draft.rules(), draft.edit(*army), pool, percent);
        if (lost > 0)
            draft.log("army.starved", rule, army->hex, {{"army", army->name}, {"n", lost}, {"place", name}},
                      draft.friendsOf(army->owner));
    }
}

} // namespace

void feedArmies(Draft& draft)
{
    const Supply supply(draft.state);
    Armies hungry;
    for (const auto& [hex, pool] : supply.pools()) {
        if (pool.load <= pool.capacity)
            continue;
        feed(draft, hex, pool);
        hungry.insert(hungry.end(), pool.armies.begin(), pool.armies.end());
    }
    for (const Army* army : hungry) {
        if (army->units.empty())
            destroyArmy(draft, *army, {});
    }
}

} // namespace bg
