#include "rules/victory/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, VictoryRules& rules)
{
    list.groups.push_back(
        {"victory",
         QT_TRANSLATE_NOOP("Text", "Victory"),
         {{"share_numerator",
           rules.shareNumerator,
           2,
           {1, 1000, false, "share_denominator"},
           "V1 H",
           QT_TRANSLATE_NOOP("Text", "Winning share: numerator"),
           QT_TRANSLATE_NOOP("Text", "The 2 of “2/3 of all RV”."),
           KnownTo::Players},
          {"share_denominator",
           rules.shareDenominator,
           3,
           {1, 1000},
           "V1 H",
           QT_TRANSLATE_NOOP("Text", "Winning share: denominator"),
           QT_TRANSLATE_NOOP("Text", "The 3 of “2/3 of all RV”."),
           KnownTo::Players},
          {"years",
           rules.years,
           3,
           {1, 10000},
           "V1 H",
           QT_TRANSLATE_NOOP("Text", "Years"),
           QT_TRANSLATE_NOOP("Text", "The campaign ends after this many."),
           KnownTo::Players},
          {"turns",
           rules.turns,
           0,
           {1, 100000, true},
           "X3 H",
           QT_TRANSLATE_NOOP("Text", "Last turn"),
           QT_TRANSLATE_NOOP("Text", "The campaign ends with this turn instead. 0 to go by the years."),
           KnownTo::Players},
          {"ledger",
           rules.ledger,
           "",
           {},
           "X11 H",
           QT_TRANSLATE_NOOP("Text", "Scored by"),
           QT_TRANSLATE_NOOP("Text", "A public ledger that decides at the end, in place of RV. Empty for none."),
           KnownTo::Players}}});
}

} // namespace bg
