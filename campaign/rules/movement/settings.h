#pragma once

#include "base/text.h"

#include <map>

namespace bg {

struct SettingList;

// X6: by terrain, in place of its usual cost. 0 is impassable.
using TerrainCosts = std::map<QString, int>;
constexpr QLatin1String flyingClass("flying");

struct MovementRules {
    int roadCost = 0;
    int riverCost = 0;
    int flyingCost = 0;
    int brushAsideRatio = 0;
    int overdueTurns = 0;
    int withdrawalLossPercent = 0;
    std::map<QString, TerrainCosts> classes;

    // M6
    bool brushesAside(Points strong, Points weak) const
    {
        return brushAsideRatio > 0 && strong >= weak * brushAsideRatio;
    }
};

void declareSettings(SettingList& list, MovementRules& rules);

} // namespace bg
