#pragma once

#include "base/club_words.h"
#include "base/enum_names.h"

namespace bg {

struct SettingList;
class TomlNode;

constexpr int usualMenPerStand = 100;
constexpr int mostMenPerStand = 10000;
constexpr int highestCost = 10000;

// What reports, orders and rosters count in.
enum class Count { Men, Stands, Ap };
constexpr auto enumNames(Count)
{
    return std::array{"men", "stands", "points"};
}

// X4.
struct ScaleRules {
    int menPerStand = usualMenPerStand;
    Count count = Count::Men;
};

void declareSettings(SettingList& list, ScaleRules& rules);
void declareSettings(SettingList& list, ClubWords& words);
void checkWords(const TomlNode& root);

} // namespace bg
