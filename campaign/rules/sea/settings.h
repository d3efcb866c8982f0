#pragma once

#include "base/enum_names.h"

namespace bg {

struct SettingList;

// What its dice table can give.
enum class Weather { Calm, Wrecks };
constexpr auto enumNames(Weather)
{
    return std::array{"calm", "wrecks"};
}

struct SeaRules {
    bool isEnabled = false;
    int move = 0;
    int portFactor = 0;
};

void declareSettings(SettingList& list, SeaRules& rules);

} // namespace bg
