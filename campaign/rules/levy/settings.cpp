#include "rules/levy/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, RecruitmentRules& rules)
{
    list.groups.push_back(
        {"recruitment",
         QT_TRANSLATE_NOOP("Text", "Recruitment"),
         {{"enabled",
           rules.isEnabled,
           true,
           {},
           "X2 G",
           QT_TRANSLATE_NOOP("Text", "Levies"),
           QT_TRANSLATE_NOOP("Text", "Without them, no troops are raised. RV still counts for victory."),
           KnownTo::Players},
          {"paid_from",
           rules.paidFrom,
           "",
           {},
           "X11 H",
           QT_TRANSLATE_NOOP("Text", "Paid from"),
           QT_TRANSLATE_NOOP("Text", "The ledger that is charged 1 for each AP raised. Empty for none."),
           KnownTo::Players,
           "recruitment.enabled"}}});
}

} // namespace bg
