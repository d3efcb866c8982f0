#include "rules/sea/events.h"
#include "rules/sea/ports.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToSea(const RuleSet& rules)
{
    if (!rules.sea.isEnabled)
        return {};
    return {tableSection(rules, "storm", Text::tr("The sea"),
                         {fill(Text::tr("A port is a settlement next to water. An army sails from a port of its side, "
                                        "%1 hexes a turn, to any shore of that water. In a turn a port ships %2 AP for "
                                        "each RV. A diplomat may sail from any port. (X7)"),
                               rules.sea.move, rules.sea.portFactor),
                          Text::tr("At sea an army meets nobody, and takes your orders at any distance. It attacks any "
                                   "enemy where it lands, and takes ship again if it is beaten. (X7)"),
                          fill(Text::tr("For each turn that it ends at sea it rolls for a storm, with %1 in winter."),
                               signedText(rules.table("storm").modifier("winter").value))})};
}

} // namespace

Topic seaTopic()
{
    return {.events = events::seaKinds,
            .guide = guideToSea,
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.sea.isEnabled; },
                      .verbs = {Verb::Sail},
                      .refusal = QT_TRANSLATE_NOOP("Text", "This campaign has no ships."),
                      .whenSwitchedOff = putAllAshore}};
}

} // namespace bg
