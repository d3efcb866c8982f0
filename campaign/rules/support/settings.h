#pragma once

namespace bg {

struct SettingList;

struct SupportRules {
    bool isEnabled = false;
    int lateTurn = 0;
};

void declareSettings(SettingList& list, SupportRules& rules);

} // namespace bg
