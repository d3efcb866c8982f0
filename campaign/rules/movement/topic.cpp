#include "base/language.h"
#include "rules/movement/events.h"
#include "rules/topics.h"
#include "ruleset/troop_names.h"

namespace bg {

namespace {

QString contactText(const MovementRules& rules)
{
    if (rules.brushAsideRatio == 0)
        return fill(Text::tr("Everything moves at once. Enemies who meet stop and fight, and whoever was there first "
                             "defends. You may withdraw instead of fighting, which costs %1% of your men unless you "
                             "are the defender and the faster. (M4, L5)"),
                    rules.withdrawalLossPercent);
    return fill(Text::tr("Everything moves at once. Enemies who meet stop and fight, and whoever was there first "
                         "defends. A force outnumbered %1 to 1 is brushed aside. You may withdraw instead of fighting, "
                         "which costs %2% of your men unless you are the defender and the faster. (M4, M6, L5)"),
                rules.brushAsideRatio, rules.withdrawalLossPercent);
}

Guide guideToMovement(const RuleSet& rules)
{
    GuideSection section{
        Text::tr("Movement"),
        {fill(Text::tr("An army has the move points of its slowest unit, and may always enter one hex. A "
                       "step along a road costs %1 "
                       "in all, and a river %2 more. An army that all flies pays %3 a hex, and cannot stop "
                       "on water. (M1, M2)"),
              rules.movement.roadCost, rules.movement.riverCost, rules.movement.flyingCost),
         contactText(rules.movement),
         rules.subsistence.isEnabled
             ? Text::tr("After a withdrawal the other side finishes that turn's march, or has its turn of siege, "
                        "and nobody is spared that turn's hunger. (L5)")
             : Text::tr("After a withdrawal the other side finishes that turn's march, or has its turn of siege. (L5)"),
         Text::tr("You do not choose where you withdraw to: an army goes back the way that it came, if it can. (L5)")},
        {Text::tr("Terrain"), Text::tr("Cost"), Text::tr("Notes")}};
    if (!rules.movement.classes.empty())
        section.paragraphs.insert(
            1, Text::tr("Some troops have costs of their own, as noted below. An army pays the "
                        "highest cost among its troops, and a road takes it through anything. (X6)"));
    const auto costText = [](int cost) { return cost > 0 ? asText(cost) : Text::tr("impassable"); };
    for (const auto& [id, terrain] : rules.terrains) {
        QStringList notes;
        for (const auto& [name, costs] : rules.movement.classes) {
            if (costs.contains(id))
                notes << fill(Text::tr("%1: %2"), classText(name), costText(costs.at(id)));
        }
        if (terrain.conceals && rules.scouting.isEnabled)
            notes << Text::tr("hides armies from scouts");
        if (terrain.forageLimit && rules.subsistence.isEnabled)
            notes << fill(Text::tr("forage for %1 AP"), *terrain.forageLimit);
        section.rows.push_back({ruleWord(terrain.name), costText(terrain.cost.value_or(0)), listText(notes)});
    }
    return {section};
}

} // namespace

Topic movementTopic()
{
    return {.events = events::movementKinds, .guide = guideToMovement, .phase = QT_TRANSLATE_NOOP("Text", "move")};
}

} // namespace bg
