#pragma once

namespace bg {

struct SettingList;

struct GiftRules {
    bool isEnabled = false;
};

void declareSettings(SettingList& list, GiftRules& rules);

} // namespace bg
