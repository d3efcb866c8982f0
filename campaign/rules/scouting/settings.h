#pragma once

namespace bg {

struct SettingList;

struct ScoutingRules {
    bool isEnabled = false;
    int secretMinimum = 0;
    int reach = 0;
    int flyingReach = 0;
    int fastMove = 0;
    int fastPercent = 0;
    int phantomDie = 0;
    int memoryYears = 0;
    bool sharedWithSide = false;
};

void declareSettings(SettingList& list, ScoutingRules& rules);

} // namespace bg
