#include "base/language.h"
#include "rules/losses/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

QString howLossesFollow(const RuleSet& rules)
{
    if (rules.ownGame)
        return fill(Text::tr("Battles are played by “%1”. Tell the GM what each side lost, or only the margin of the "
                             "victory. The loser retreats one hex, or surrenders if it cannot. (X5, L5)"),
                    ruleWord(rules.ownGame->name));
    return Text::tr(
        "Each destroyed stand rolls for the men that it carries. One that was surrounded does not: the victors "
        "kill or capture its men. The loser retreats one hex, or surrenders if it cannot. (L1, L2, L5)");
}

Guide guideToLosses(const RuleSet& rules)
{
    QStringList paragraphs{howLossesFollow(rules)};
    const bool brushesAside = rules.movement.brushAsideRatio > 0;
    if (brushesAside && rules.recruitment.isEnabled)
        paragraphs << Text::tr(
            "A force that it would brush aside blocks no retreat. A captive for whom you have raised "
            "a replacement never comes home. (L5, R2)");
    else if (brushesAside)
        paragraphs << Text::tr("A force that it would brush aside blocks no retreat. (L5)");
    else if (rules.recruitment.isEnabled)
        paragraphs << Text::tr("A captive for whom you have raised a replacement never comes home. (R2)");
    if (rules.ownGame)
        return {
            {.heading = Text::tr("After a battle"), .paragraphs = paragraphs, .bullets = marginLines(*rules.ownGame)}};
    return {tableSection(rules, "casualty-loser", Text::tr("After a battle: the loser"), paragraphs),
            tableSection(rules, "casualty-winner", Text::tr("After a battle: the winner, and both in a draw"), {})};
}

} // namespace

Topic lossesTopic()
{
    return {events::lossesKinds, guideToLosses};
}

} // namespace bg
