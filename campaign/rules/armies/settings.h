#pragma once

namespace bg {

struct SettingList;

struct ArmyRules {
    bool maySplit = false;
    int capAp = 0; // 0: no cap
};

void declareSettings(SettingList& list, ArmyRules& rules);

} // namespace bg
