#pragma once

namespace bg {

struct SettingList;

struct SubsistenceRules {
    bool isEnabled = false;
};

void declareSettings(SettingList& list, SubsistenceRules& rules);

} // namespace bg
