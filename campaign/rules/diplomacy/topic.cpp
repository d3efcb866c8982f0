#include "rules/diplomacy/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

Guide guideToDiplomacy(const RuleSet& rules)
{
    if (!rules.diplomacy.isEnabled)
        return {};
    return {tableSection(
        rules, "diplomacy", Text::tr("Diplomats and neutrals"),
        {Text::tr("A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side's bonus.",
                  nullptr, rules.diplomacy.move)
         + u' '
         + Text::tr("A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)",
                    nullptr, rules.diplomacy.deafTurns)})};
}

} // namespace

Topic diplomacyTopic()
{
    return {events::diplomacyKinds, guideToDiplomacy};
}

} // namespace bg
