#pragma once

#include "ruleset/rule_set.h"

#include <array>

namespace bg {

constexpr int noSave = 7;

struct Weapon {
    QString name;
    int rangeMm = 0;
    int hitsOn = 4;
    int savePenalty = 0;
    bool isArtillery = false; // A2: rolls for its dice, allows no save, and is overrun
};

// A6: how a troop type behaves on the table.
struct Profile {
    QString className;
    std::array<int, 4> meleeDice{}; // A5: its row
    int column = 0;                 // A5: where its enemies look, from 0
    int extraDice = 0;
    int moveMm = 0;
    int savesOn = 6;
    int moraleOn = 4;
    std::optional<Weapon> weapon;
    int shots = 1;
    std::optional<int> shootsUntil; // A3: the casualties at which its crossbows are lost

    bool isHorse = false;
    bool isHeavyHorse = false; // from which nimble horse may withdraw
    bool isLight = false;
    bool isNimble = false; // A3
    bool isWoodsman = false;
    bool hasImpact = false; // A5: charging knights
    bool takesOneHit = false;
    bool flies = false;

    bool isArtillery() const { return weapon && weapon->isArtillery; }
    // Turns without penalty, and may shoot after moving.
    bool isAgile() const { return isLight || isNimble; }
};

// The rule set's [mini_amw] section.
struct AmwRules {
    int mostTurns = 0;
    int meleeHitsOn = 0;
    bool groundCounts = false;
    int standHits = 0;                  // that of [battle]
    std::array<int, 6> artilleryDice{}; // by the face of its die
    // One for every troop type, and any that the rule set has besides.
    std::map<QString, Profile> profiles;
    // Those besides, which a quick battle may field.
    std::vector<TroopType> guests;
};

void declareSettings(SettingList& list, AmwRules& rules);
AmwRules readAmwRules(const TomlNode& root, const RuleSet& ruleSet);

} // namespace bg
