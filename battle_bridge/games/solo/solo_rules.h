#pragma once

#include "ruleset/rule_set.h"

#include <array>

namespace bg {
class TomlNode;
}

namespace bg::solo {

// O5: neighbours in this order are the nearest types.
enum class SoloType { Bow, Spear, Warriors, LightCavalry, HeavyCavalry, EliteCavalry };
constexpr auto enumNames(SoloType)
{
    return std::array{"bow", "spear", "warriors", "light-cavalry", "heavy-cavalry", "elite-cavalry"};
}

struct SoloProfile {
    QString name;
    bool hasMissiles = false;
    bool isElite = false;
    int activation = 0;
    QStringList troops;
};

struct SoloRules {
    int fullTable = 0;
    int sight = 0;
    int blindsPerRegular = 0;
    int blindsPerElite = 0;
    int deploymentPercent = 0;
    int step = 0;
    bool failureEndsTurn = true;
    int activation = 0;
    int breakPercent = 0;
    QStringList eliteTroops;
    std::map<SoloType, SoloProfile> types;

    bool isElite(const TroopType& troop) const { return troop.isAmong(eliteTroops); }
    SoloType typeFor(const TroopType& troop) const;
};

void declareSettings(SettingList& list, SoloRules& rules);
SoloRules readSoloRules(const TomlNode& root);

} // namespace bg::solo
