#pragma once

namespace bg {

struct SettingList;

struct CommandRules {
    bool isEnabled = false; // whether there is a command range
    int value = 0;
    int commanderMove = 0;
    bool marchesOutOfRange = false;
    bool fightingBarsOrders = false;
};

void declareSettings(SettingList& list, CommandRules& rules);

} // namespace bg
