#include "rules/gifts/events.h"
#include "rules/topics.h"

namespace bg {
namespace {

Guide guideToGifts(const RuleSet& rules)
{
    if (!rules.gifts.isEnabled)
        return {};
    return {
        {Text::tr("Gifts"),
         {Text::tr(
             "You may cede an army or a settlement to a player of your side, or to an ally. It stays where "
             "it is, and changes hands at the "
             "end of the turn, unless it is in a battle or under siege by then, or the ally has given notice. (X9)")}}};
}

} // namespace

Topic giftsTopic()
{
    return {.events = events::giftKinds,
            .guide = guideToGifts,
            .phase = QT_TRANSLATE_NOOP("Text", "gifts"),
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.gifts.isEnabled; },
                      .verbs = {Verb::Cede},
                      .refusal = QT_TRANSLATE_NOOP(
                          "Text", "In this campaign only the GM hands armies and settlements to another player.")}};
}

} // namespace bg
