#pragma once

#include "model/truth/state.h"
#include "ruleset/own_game.h"

namespace bg {

class TomlNode;
struct AmwRules;

enum class System { MiniAmw, Hott, Own };
constexpr auto enumNames(System)
{
    return std::array{"mini-amw", "hott", "own"};
}
// As a rule set or a command names those that the app knows.
QStringList knownSystems();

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
    OwnGame ownGame;            // X5: of System::Own

    bool isOwn() const { return system == System::Own; }
    // As a rule set names it.
    QString systemId() const { return isOwn() ? ownGame.id : enumName(system); }
    bool operator==(const TableOptions&) const = default;
};

// The bridge's section of the rule set.
struct BattleRules {
    TableOptions options;
    QString writtenSystem;
    std::vector<OwnGame> ownGames;
    int menPerStand = usualMenPerStand; // that of [scale]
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

    QStringList systemIds() const;
    // `id` must be one of those.
    TableOptions under(const QString& id, TableOptions chosen) const;
};

void declareSettings(SettingList& list, BattleRules& rules);
BattleRules readBattleRules(const TomlNode& root, const RuleSet& ruleSet, const AmwRules& amw);

} // namespace bg
