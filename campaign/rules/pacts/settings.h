#pragma once

namespace bg {

struct SettingList;

struct PactRules {
    bool isEnabled = false;
    bool sidesMayAlly = false;
};

void declareSettings(SettingList& list, PactRules& rules);

} // namespace bg
