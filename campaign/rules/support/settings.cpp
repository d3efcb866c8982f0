#include "rules/support/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, SupportRules& rules)
{
    list.groups.push_back({"support",
                           QT_TRANSLATE_NOOP("Text", "Support"),
                           {{"enabled",
                             rules.isEnabled,
                             false,
                             {},
                             "X10 H",
                             QT_TRANSLATE_NOOP("Text", "Support"),
                             QT_TRANSLATE_NOOP("Text", "An army may stand ready to join a battle in the next hex."),
                             KnownTo::Players},
                            {"late_turn",
                             rules.lateTurn,
                             3,
                             {1, 100},
                             "X10 H",
                             QT_TRANSLATE_NOOP("Text", "When supporters arrive"),
                             QT_TRANSLATE_NOOP("Text", "The turn of the game on the table."),
                             KnownTo::Players,
                             "support.enabled"}}});
}

} // namespace bg
