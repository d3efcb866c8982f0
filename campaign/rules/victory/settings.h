#pragma once

#include <QString>

namespace bg {

struct SettingList;

struct VictoryRules {
    int shareNumerator = 0;
    int shareDenominator = 1;
    int years = 0;
    int turns = 0;
    QString ledger; // X11: that decides in place of RV, or empty
};

void declareSettings(SettingList& list, VictoryRules& rules);

} // namespace bg
