#pragma once

#include <QString>

namespace bg {

struct SettingList;

struct RecruitmentRules {
    bool isEnabled = false;
    QString paidFrom; // X11: a ledger, or empty
};

void declareSettings(SettingList& list, RecruitmentRules& rules);

} // namespace bg
