#include "base/language.h"
#include "rules/topics.h"

namespace bg {

QString calendarText(const RuleSet& rules)
{
    const CalendarRules& calendar = rules.calendar;
    const auto namesOf = [&](bool NamedTurn::*mark) {
        QStringList names;
        for (const NamedTurn& turn : calendar.turns) {
            if (!mark || turn.*mark)
                names << ruleWord(turn.name);
        }
        return listText(names);
    };
    if (calendar.kind() == CalendarKind::Seasons)
        return Text::tr("A season has %n turns.", nullptr, calendar.turnsPerSeason);
    QStringList sentences{calendar.firstDay ? Text::tr("A turn lasts %n days.", nullptr, calendar.daysPerTurn)
                                            : fill(Text::tr("The turns of a year are: %1."), namesOf(nullptr))};
    if (rules.recruitment.isEnabled && calendar.firstDay)
        sentences << fill(Text::tr("Troops are raised in turns %1, %2, %3 and so on."), calendar.recruitEvery,
                          2 * calendar.recruitEvery, 3 * calendar.recruitEvery);
    if (const QString names = namesOf(&NamedTurn::recruits); rules.recruitment.isEnabled && !names.isEmpty())
        sentences << fill(Text::tr("Troops are raised in: %1."), names);
    if (const QString names = namesOf(&NamedTurn::isQuarters); !names.isEmpty())
        sentences << fill(Text::tr("Armies are in quarters in: %1. No army marches then, though its march is kept for "
                                   "later, and every siege ends. (X3)"),
                          names);
    return sentences.join(u' ');
}

} // namespace bg
