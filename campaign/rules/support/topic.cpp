#include "rules/support/events.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToSupport(const RuleSet& rules)
{
    if (!rules.support.isEnabled)
        return {};
    return {{Text::tr("Support"),
             {fill(Text::tr("An army that supports stays where it is. If a battle of its side or of an ally opens next "
                            "to it in that turn, it marches there, and comes onto the table by its own edge in turn %1 "
                            "of the game. The order lasts one turn. (X10)"),
                   rules.support.lateTurn)}}};
}

} // namespace

Topic supportTopic()
{
    return {.events = events::supportKinds,
            .guide = guideToSupport,
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.support.isEnabled; },
                      .verbs = {Verb::Support},
                      .refusal = QT_TRANSLATE_NOOP(
                          "Text", "This campaign has no order to support. March the army to the hex instead.")}};
}

} // namespace bg
