#pragma once

#include "ruleset/rule_set.h"

#include <array>

namespace bg {
class TomlNode;
}

namespace bg::beasts {

// From the most to the least use against a beast.
enum class Arm { Guns, Muskets, Cavalry, Other };
constexpr auto enumNames(Arm)
{
    return std::array{"guns", "muskets", "cavalry", "other"};
}
QString armText(Arm arm);

struct BeastRules {
    bool comeByChance = false;
    QStringList terrains;
    QStringList rocks; // pieces of the field
    int move = 0;
    int baseline = 0;
    int fright = 0;
    int horseShyness = 0;
    int fullTable = 0;
    std::vector<int> gunSlowing;
    std::vector<int> musketSlowing;
    int mostSlowing = 0;
    std::map<Arm, QStringList> troops;

    Arm armOf(const TroopType& troop) const;
    // W5
    bool kills(int gunHits, int musketHits) const;
    int slowing(int gunHits, int musketHits) const;
};

void declareSettings(SettingList& list, BeastRules& rules);
// Where the rule set leaves them out, they never come.
BeastRules readBeastRules(const TomlNode& root);

} // namespace bg::beasts
