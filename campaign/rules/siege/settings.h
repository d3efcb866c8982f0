#pragma once

namespace bg {

struct SettingList;

struct SettlementRules {
    int blockadeFactor = 0;
    int siegeFactor = 0;
    int supportFactor = 0;
    int smallestArmy = 0; // AP
};

void declareSettings(SettingList& list, SettlementRules& rules);

} // namespace bg
