#include "rules/scouting/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

Guide guideToScouting(const RuleSet& rules)
{
    if (!rules.scouting.isEnabled)
        return {{Text::tr("Knowledge"),
                 {Text::tr("Every army is public: its name, hex and troops. Orders and marches stay secret. (K4)")}}};
    return {{Text::tr("Scouting"),
             {fill(Text::tr("Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts "
                            "may miss an army, misjudge "
                            "it, or see one that is not there. (K2, K3)",
                            nullptr, rules.scouting.reach),
                   rules.scouting.flyingReach),
              Text::tr("A false report reads like a true one. (K3)")}}};
}

} // namespace

Topic scoutingTopic()
{
    return {events::scoutingKinds, guideToScouting};
}

} // namespace bg
