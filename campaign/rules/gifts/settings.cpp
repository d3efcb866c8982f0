#include "rules/gifts/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, GiftRules& rules)
{
    list.groups.push_back({"gifts",
                           QT_TRANSLATE_NOOP("Text", "Gifts"),
                           {{"enabled",
                             rules.isEnabled,
                             false,
                             {},
                             "X9 H",
                             QT_TRANSLATE_NOOP("Text", "Gifts"),
                             QT_TRANSLATE_NOOP("Text", "A player may cede an army or a settlement to an ally."),
                             KnownTo::Players}}});
}

} // namespace bg
