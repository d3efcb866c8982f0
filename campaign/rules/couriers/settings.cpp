#include "rules/couriers/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, CourierRules& rules)
{
    list.groups.push_back(
        {"couriers",
         QT_TRANSLATE_NOOP("Text", "Couriers"),
         {{"hexes_per_turn",
           rules.hexesPerTurn,
           0,
           {1, 1000, true},
           "X13 H",
           QT_TRANSLATE_NOOP("Text", "Hexes that a courier rides in a turn"),
           QT_TRANSLATE_NOOP("Text",
                             "Letters take time, and orders reach armies beyond command range. 0 for no couriers."),
           KnownTo::Players}}});
}

} // namespace bg
