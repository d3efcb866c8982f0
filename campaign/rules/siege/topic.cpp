#include "rules/siege/events.h"
#include "rules/topics.h"

namespace bg {

namespace {

Guide guideToSiege(const RuleSet& rules)
{
    const SettlementRules& own = rules.settlements;
    QStringList paragraphs;
    if (rules.recruitment.isEnabled) {
        paragraphs << fill(
            rules.calendar.kind() == CalendarKind::Seasons
                ? Text::tr("Each winter a settlement raises up to its RV in AP, unless an enemy is in it or "
                           "enemies of %1 × its RV are next to it. (R1, R3)")
                : Text::tr("In each levy a settlement raises up to its RV in AP, unless an enemy is in it or "
                           "enemies of %1 × its RV are next to it. (R1, R3)"),
            own.blockadeFactor)
                   << Text::tr("A free neutral in it is such an enemy. A levy that only a battle in the settlement has "
                               "stopped is raised after all if that battle is declined. (R3, L5)");
        if (rules.armies.capAp > 0)
            paragraphs << fill(Text::tr("No levy may take your armies past %1 AP in all. (X2)"), rules.armies.capAp);
    }
    paragraphs
        << fill(Text::tr("An army that stops in a town takes it. A fortification needs a siege by %1 × its RV in "
                         "AP, which rolls each turn, with %2 for each earlier turn. (R4)"),
                own.siegeFactor, signedText(rules.table("siege").modifier("earlier-turn").value))
        << fill(rules.recruitment.isEnabled
                    ? Text::tr(
                        "The owner is told of a siege. An army under %1 AP takes nothing, and stops no levy. (R4)")
                    : Text::tr("The owner is told of a siege. An army under %1 AP takes nothing. (R4)"),
                own.smallestArmy);
    return {tableSection(rules, "siege", Text::tr("Settlements"), paragraphs)};
}

} // namespace

Topic siegeTopic()
{
    return {
        .events = events::siegeKinds, .guide = guideToSiege, .phase = QT_TRANSLATE_NOOP("Text", "take settlements")};
}

} // namespace bg
