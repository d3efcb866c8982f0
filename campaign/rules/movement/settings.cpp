#include "rules/movement/settings.h"

#include "ruleset/setting.h"

namespace bg {

void declareSettings(SettingList& list, MovementRules& rules)
{
    list.groups.push_back(
        {"movement",
         QT_TRANSLATE_NOOP("Text", "Movement"),
         {{"road_cost",
           rules.roadCost,
           1,
           {1, 30},
           "M2 H",
           QT_TRANSLATE_NOOP("Text", "Cost of a road"),
           QT_TRANSLATE_NOOP("Text", "In all, whatever the terrain or river."),
           KnownTo::Players},
          {"river_cost",
           rules.riverCost,
           1,
           {0, 30},
           "M2 H",
           QT_TRANSLATE_NOOP("Text", "Cost of a river"),
           QT_TRANSLATE_NOOP("Text", "On top of the terrain."),
           KnownTo::Players},
          {"flying_cost",
           rules.flyingCost,
           1,
           {1, 30},
           "M2 H",
           QT_TRANSLATE_NOOP("Text", "Cost of flying"),
           QT_TRANSLATE_NOOP("Text", "For each hex, if the whole army flies."),
           KnownTo::Players},
          {"brush_aside_ratio",
           rules.brushAsideRatio,
           6,
           {2, 100000, true},
           "M6 H",
           QT_TRANSLATE_NOOP("Text", "Odds that brush aside"),
           QT_TRANSLATE_NOOP("Text", "A force outnumbered so many to 1 withdraws without a battle. 0 for never."),
           KnownTo::Players},
          {"overdue_turns",
           rules.overdueTurns,
           2,
           {1, 100},
           "M5 H",
           QT_TRANSLATE_NOOP("Text", "Turns until a battle is overdue"),
           QT_TRANSLATE_NOOP("Text", "A battle open this long is flagged."),
           KnownTo::Players},
          {"withdrawal_loss_percent",
           rules.withdrawalLossPercent,
           10,
           {0, 100},
           "L5 H",
           QT_TRANSLATE_NOOP("Text", "Loss on withdrawing"),
           QT_TRANSLATE_NOOP("Text", "In percent of the men."),
           KnownTo::Players}},
         {"classes"}});
}

} // namespace bg
