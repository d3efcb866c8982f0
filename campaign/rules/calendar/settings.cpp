#include "rules/calendar/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareCalendar(SettingList& list, int& turnsPerSeason)
{
    list.groups.push_back({"calendar",
                           QT_TRANSLATE_NOOP("Text", "Calendar"),
                           {{"turns_per_season",
                             turnsPerSeason,
                             1,
                             {1, 100},
                             "T1 H",
                             QT_TRANSLATE_NOOP("Text", "Turns in a season"),
                             QT_TRANSLATE_NOOP("Text", "A year has four seasons."),
                             KnownTo::Players}}});
}

} // namespace bg
