#pragma once

#include "base/text.h"

namespace bg {

struct SettingList;

struct MovementRules {
    int roadCost = 0;
    int riverCost = 0;
    int flyingCost = 0;
    int brushAsideRatio = 0;
    int overdueTurns = 0;
    int withdrawalLossPercent = 0;

    // M6
    bool brushesAside(Points strong, Points weak) const
    {
        return brushAsideRatio > 0 && strong >= weak * brushAsideRatio;
    }
};

void declareSettings(SettingList& list, MovementRules& rules);

} // namespace bg
