#include "rules/supply/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, SubsistenceRules& rules)
{
    list.groups.push_back({"subsistence",
                           QT_TRANSLATE_NOOP("Text", "Subsistence"),
                           {{"enabled",
                             rules.isEnabled,
                             true,
                             {},
                             "X2 G",
                             QT_TRANSLATE_NOOP("Text", "Hunger"),
                             QT_TRANSLATE_NOOP("Text", "Without it, every hex feeds any army."),
                             KnownTo::Players}}});
}

} // namespace bg
