#include "rules/siege/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, SettlementRules& rules)
{
    list.groups.push_back(
        {"settlements",
         QT_TRANSLATE_NOOP("Text", "Settlements"),
         {{"blockade_factor",
           rules.blockadeFactor,
           2,
           {1, 1000},
           "R3 G",
           QT_TRANSLATE_NOOP("Text", "Blockade"),
           QT_TRANSLATE_NOOP("Text", "Enemies next door of so many times the RV, in AP, stop the levy."),
           KnownTo::Players,
           "recruitment.enabled"},
          {"siege_factor",
           rules.siegeFactor,
           1,
           {0, 1000},
           "R4 H",
           QT_TRANSLATE_NOOP("Text", "Besiegers"),
           QT_TRANSLATE_NOOP("Text", "A siege needs so many times the RV, in AP."),
           KnownTo::Players},
          {"support_factor",
           rules.supportFactor,
           4,
           {1, 1000},
           "S2 G",
           QT_TRANSLATE_NOOP("Text", "Food"),
           QT_TRANSLATE_NOOP("Text", "A settlement feeds so many times its RV, in AP."),
           KnownTo::Players,
           "subsistence.enabled"},
          {"smallest_army",
           rules.smallestArmy,
           1,
           {0, 100000},
           "R4 H",
           QT_TRANSLATE_NOOP("Text", "Smallest army"),
           QT_TRANSLATE_NOOP("Text", "In AP. A smaller army takes nothing, and stops no levy."),
           KnownTo::Players}}});
    list.tables.push_back({.id = "siege",
                           .results = allEnumNames<SiegeResult>(),
                           .knownTo = KnownTo::Players,
                           .words = {{"siege", QT_TRANSLATE_NOOP("Text", "Siege")},
                                     {"earlier-turn", QT_TRANSLATE_NOOP("Text", "for earlier turns")},
                                     {"holds", QT_TRANSLATE_NOOP("Text", "holds")},
                                     {"falls", QT_TRANSLATE_NOOP("Text", "falls")}}});
}

} // namespace bg
