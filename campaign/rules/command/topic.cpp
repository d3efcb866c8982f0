#include "rules/command/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

QStringList rangeBullets(const CommandRules& rules)
{
    if (!rules.isEnabled)
        return {
            fill(Text::tr("You may order your armies wherever they are. Alone, your commander has a move of %1, and "
                          "flees if attacked. (C5)"),
                 rules.commanderMove)};
    return {
        fill(Text::tr("You may order the armies within your commander's range at the start of the turn: %n hexes, "
                      "unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)",
                      nullptr, rules.value),
             rules.commanderMove),
        rules.marchesOutOfRange ? Text::tr("An army out of range goes on with its march.")
                                : Text::tr("An army out of range holds, and resumes its march once back in range.")};
}

Guide guideToCommand(const RuleSet& rules)
{
    GuideSection section{.heading = Text::tr("Command"), .bullets = rangeBullets(rules.command)};
    if (rules.command.fightingBarsOrders)
        section.bullets
            << (rules.command.isEnabled
                    ? Text::tr(
                        "While you have a battle to fight, you give no orders and no advice on the map. An ally whose "
                        "commander has your armies in range may order them. (C2, C3)")
                    : Text::tr(
                        "While you have a battle to fight, you give no orders and no advice on the map. An ally may "
                        "order your armies. (C2, C3)"));
    section.bullets << Text::tr("With several battles, fight with your largest force first, or name a stand-in. (C4)");
    if (rules.command.fightingBarsOrders)
        section.bullets << Text::tr(
            "You cannot hand over your last battle. You can take one back from a stand-in only before the next "
            "turn, while you are still fighting another and have no orders in. (C2, C4)");
    return {section};
}

} // namespace

Topic commandTopic()
{
    return {events::commandKinds, guideToCommand};
}

} // namespace bg
