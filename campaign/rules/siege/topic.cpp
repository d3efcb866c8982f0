#include "rules/siege/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

Guide guideToSiege(const RuleSet& rules)
{
    return {tableSection(
        rules, "siege", Text::tr("Settlements"),
        {fill(Text::tr(
                  "Each winter a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its "
                  "RV are next to it. (R1, R3)"),
              rules.settlements.blockadeFactor),
         Text::tr("A free neutral in it is such an enemy. A levy that only a battle in the settlement has stopped is "
                  "raised after all if that battle is declined. (R3, L5)"),
         fill(Text::tr(
                  "An army that stops in a town takes it. A fortification needs a siege by %1 × its RV in AP, which "
                  "rolls each turn, with %2 for each earlier turn. (R4)"),
              rules.settlements.siegeFactor, signedText(rules.table("siege").modifier("earlier-turn").value)),
         fill(Text::tr("The owner is told of a siege. An army under %1 AP takes nothing, and stops no levy. (R4)"),
              rules.settlements.smallestArmy)})};
}

} // namespace

Topic siegeTopic()
{
    return {events::siegeKinds, guideToSiege};
}

} // namespace bg
