#include "rules/supply/events.h"
#include "rules/topics.h"

#include <algorithm>

namespace bg {

namespace {

Guide guideToSupply(const RuleSet& rules)
{
    if (!rules.subsistence.isEnabled)
        return {};
    QStringList sentences{fill(Text::tr("A settlement feeds %1 × its RV in AP in and next to its hex, whoever owns the "
                                        "armies. When there are more, all share a loss."),
                               rules.settlements.supportFactor)};
    const QString winter = signedText(rules.table("subsistence").modifier("winter").value);
    if (rules.calendar.kind() != CalendarKind::Named)
        sentences << fill(Text::tr("The roll has %1 in winter."), winter);
    else if (std::ranges::any_of(rules.calendar.turns, &NamedTurn::isQuarters))
        sentences << fill(Text::tr("The roll has %1 while armies are in quarters."), winter);
    return {tableSection(
        rules, "subsistence", Text::tr("Subsistence"),
        {sentences.join(u' ') + " (S2, S3)", Text::tr("Guests under a truce go hungry before their hosts. (S3)")})};
}

} // namespace

Topic supplyTopic()
{
    return {.events = events::supplyKinds,
            .guide = guideToSupply,
            .phase = QT_TRANSLATE_NOOP("Text", "subsistence"),
            .onOff = {.isOn = [](const RuleSet& rules) { return rules.subsistence.isEnabled; }}};
}

} // namespace bg
