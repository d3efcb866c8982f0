#pragma once

namespace bg {

struct SettingList;

struct RecruitmentRules {
    bool isEnabled = false;
};

void declareSettings(SettingList& list, RecruitmentRules& rules);

} // namespace bg
