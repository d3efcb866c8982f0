#pragma once

namespace bg {

struct SettingList;

struct VictoryRules {
    int shareNumerator = 0;
    int shareDenominator = 1;
    int years = 0;
    int turns = 0;
};

void declareSettings(SettingList& list, VictoryRules& rules);

} // namespace bg
