#include "model/army.h"

#include "base/names.h"
#include "base/refusal.h"

#include <algorithm>

namespace bg {
namespace {

auto unitNamed(auto& army, const QString& name)
{
    return std::ranges::find_if(army.units, [&](const Unit& unit) { return sameName(unit.name, name); });
}

// Its own name, unless a unit that it cannot merge into has that.
QString nameOnJoining(const Army& army, const Unit& unit)
{
    return freeName(unit.name, [&](const QString& candidate) {
        const Unit* other = findUnit(army, candidate);
        return other && (other->type != unit.type || other->men + unit.men > mostMenInUnit);
    });
}

// X6: the highest cost among its types, for each terrain that one of them has a cost of its own for.
TerrainCosts classCosts(const RuleSet& rules, const Army& army, Gait gait)
{
    TerrainCosts costs;
    if (rules.movement.classes.empty())
        return costs;
    for (const auto& [id, terrain] : rules.terrains) {
        const int usual = gait == Gait::Flying ? rules.movement.flyingCost : terrain.cost.value_or(0);
        int highest = 1;
        for (const Unit& unit : army.units) {
            const TroopType& type = rules.troop(unit.type);
            // Flyers never hold back those who march.
            const int cost = rules.classCost(type, id).value_or(type.flies && gait != Gait::Flying ? 1 : usual);
            highest = cost == 0 || highest == 0 ? 0 : std::max(highest, cost);
        }
        if (highest != usual)
            costs[id] = highest;
    }
    return costs;
}

} // namespace

Attitude Neutral::attitudeTo(const SideId& side) const
{
    const auto found = std::ranges::find(attitudes, side, &Attitude::side);
    return found == attitudes.end() ? Attitude{side} : *found;
}

void Neutral::setAttitude(const Attitude& attitude)
{
    std::erase_if(attitudes, [&](const Attitude& old) { return old.side == attitude.side; });
    attitudes.push_back(attitude);
}

Points pointsOf(const RuleSet& rules, const Unit& unit)
{
    // Rounded up, so that any man is worth something.
    const int menPerStand = rules.scale.menPerStand;
    return (wholePoints(rules.troop(unit.type).cost) * unit.men + menPerStand - 1) / menPerStand;
}

Points pointsOf(const RuleSet& rules, const Army& army)
{
    Points points = 0;
    for (const Unit& unit : army.units)
        points += pointsOf(rules, unit);
    return points;
}

int menOf(const Army& army)
{
    int men = 0;
    for (const Unit& unit : army.units)
        men += unit.men;
    return men;
}

// M1: the rate of the slowest element.
Mobility mobilityOf(const RuleSet& rules, const Army& army)
{
    if (army.units.empty())
        return {};
    Mobility mobility{rules.troop(army.units.front().type).move, Gait::Flying};
    for (const Unit& unit : army.units) {
        const TroopType& type = rules.troop(unit.type);
        mobility.points = std::min(mobility.points, type.move);
        if (!type.flies)
            mobility.gait = Gait::Marching;
    }
    mobility.costs = classCosts(rules, army, mobility.gait);
    return mobility;
}

const Unit* findUnit(const Army& army, const QString& name)
{
    const auto found = unitNamed(army, name);
    return found == army.units.end() ? nullptr : &*found;
}

QStringList unitNames(const Army& army)
{
    QStringList names;
    for (const Unit& unit : army.units)
        names << unit.name;
    return names;
}

void addMen(Army& army, const Unit& unit)
{
    const QString name = nameOnJoining(army, unit);
    if (const auto found = unitNamed(army, name); found != army.units.end())
        found->men += unit.men;
    else
        army.units.push_back({name, unit.type, unit.men});
}

bool hasRoomFor(const Army& army, const Unit& unit)
{
    return std::ssize(army.units) < mostUnits || findUnit(army, nameOnJoining(army, unit));
}

int removeMen(Army& army, const QString& unitName, int men)
{
    const auto found = unitNamed(army, unitName);
    if (found == army.units.end())
        return 0;
    const int taken = std::min(men, found->men);
    found->men -= taken;
    if (found->men == 0)
        army.units.erase(found);
    return taken;
}

void addPrisoners(Army& army, const Prisoners& prisoners)
{
    for (Prisoners& held : army.prisoners) {
        Prisoners alike = prisoners;
        alike.men = held.men;
        if (alike == held && held.men + prisoners.men <= mostMenInUnit) {
            held.men += prisoners.men;
            return;
        }
    }
    army.prisoners.push_back(prisoners);
}

void checkUnit(const RuleSet& rules, const Unit& unit)
{
    if (unit.men < 1 || unit.men > mostMenInUnit)
        refuse(fill(Text::tr("%1 must have from 1 to %2 men."), unit.name, mostMenInUnit), "P3");
    if (rules.troop(unit.type).isSingle && unit.men % rules.scale.menPerStand != 0)
        refuse(fill(Text::tr("%1 is of the single type %2, which comes in whole stands: %3 men for each."), unit.name,
                    unit.type, rules.scale.menPerStand),
               "P4");
}

} // namespace bg
