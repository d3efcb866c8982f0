#pragma once

namespace bg {

struct SettingList;

struct DiplomacyRules {
    bool isEnabled = false;
    int move = 0;
    int deafTurns = 0;
};

void declareSettings(SettingList& list, DiplomacyRules& rules);

} // namespace bg
