#pragma once

#include "model/truth/state.h"

namespace bg {

class TomlNode;
struct AmwRules;

enum class System { MiniAmw, Hott };
constexpr auto enumNames(System)
{
    return std::array{"mini-amw", "hott"};
}

// L3: how many men a destroyed stand stands for.
enum class LossBasis { Mixed, Hundred, Carried };
constexpr auto enumNames(LossBasis)
{
    return std::array{"mixed", "hundred", "carried"};
}

constexpr int mostTableStands = 200;

// B2 and B6: what the GM may change for any one battle.
struct TableOptions {
    System system = System::MiniAmw;
    int targetStands = 8;
    int standsAtHand = 24;
    bool isTrueSize = false;
    std::optional<int> boardMm; // none: the system's own

    bool operator==(const TableOptions&) const = default;
};

// The bridge's section of the rule set.
struct BattleRules {
    TableOptions options;
    bool scalesDown = false;
    int standHits = 0;
    int menPerHit = 0;
    QStringList oneHitTypes;
    QStringList neverLead; // troop types
    int breakPercent = 0;
    int hottBreakPercent = 0;
    int boardMm = 0;
    int hottBoardMm = 0;
    LossBasis losses = LossBasis::Mixed;
};

void declareSettings(SettingList& list, BattleRules& rules);
BattleRules readBattleRules(const TomlNode& root, const RuleSet& ruleSet, const AmwRules& amw);

} // namespace bg
