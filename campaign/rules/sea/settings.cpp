#include "rules/sea/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, SeaRules& rules)
{
    list.groups.push_back(
        {"sea",
         QT_TRANSLATE_NOOP("Text", "The sea"),
         {{"enabled",
           rules.isEnabled,
           false,
           {},
           "X7 H",
           QT_TRANSLATE_NOOP("Text", "Ships"),
           QT_TRANSLATE_NOOP("Text", "Armies and diplomats may sail from a settlement next to water."),
           KnownTo::Players},
          {"move",
           rules.move,
           8,
           {1, 100},
           "X7 H",
           QT_TRANSLATE_NOOP("Text", "Move of a ship"),
           QT_TRANSLATE_NOOP("Text", "In hexes."),
           KnownTo::Players,
           "sea.enabled"},
          {"port_factor",
           rules.portFactor,
           4,
           {1, 1000},
           "X7 H",
           QT_TRANSLATE_NOOP("Text", "What a port ships"),
           QT_TRANSLATE_NOOP("Text", "So many AP in a turn for each RV."),
           KnownTo::Players,
           "sea.enabled"}}});
    list.tables.push_back({.id = "storm",
                           .results = allEnumNames<Weather>(),
                           .knownTo = KnownTo::Players,
                           .needs = "sea.enabled",
                           .words = {{"storm", QT_TRANSLATE_NOOP("Text", "Storm")},
                                     {"calm", QT_TRANSLATE_NOOP("Text", "calm")},
                                     {"wrecks", QT_TRANSLATE_NOOP("Text", "a storm: {percent}% are lost")}}});
}

} // namespace bg
