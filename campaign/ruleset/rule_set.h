#pragma once

#include "base/names.h"
#include "base/text.h"
#include "ruleset/dice_table.h"

namespace bg {

struct TroopType {
    QString id;
    QString name;
    int cost = 0;
    int move = 0;
    bool isSingle = false;
    bool isRestricted = false;
    bool flies = false;
};

struct Terrain {
    QString id;
    QString name;
    QChar letter;
    std::optional<int> cost; // none: impassable
    bool conceals = false;
    std::optional<int> forageLimit;
    QString colour;
    QString symbol;
};

struct CommandRules {
    int value = 0;
    int commanderMove = 0;
    bool marchesOutOfRange = false;
    bool fightingBarsOrders = true;
};

struct MovementRules {
    int roadCost = 0;
    int riverCost = 0;
    int flyingCost = 0;
    int brushAsideRatio = 0;
    int overdueTurns = 0;
    int withdrawalLossPercent = 0;
};

struct DiplomacyRules {
    int move = 0;
    int deafTurns = 0;
};

struct SettlementRules {
    int blockadeFactor = 0;
    int siegeFactor = 0;
    int supportFactor = 0;
    int smallestArmy = 0; // AP
};

struct ScoutingRules {
    int secretMinimum = 0;
    int reach = 0;
    int flyingReach = 0;
    int fastMove = 0;
    int fastPercent = 0;
    int phantomDie = 0;
    int memoryYears = 0;
    bool sharedWithSide = true;
};

struct VictoryRules {
    int shareNumerator = 0;
    int shareDenominator = 1;
    int years = 0;
};

// The campaign's sections of a rule set. The battle bridge reads its own from the same text.
struct RuleSet {
    QString name;
    std::map<QString, TroopType> troops;
    std::map<QString, Terrain> terrains;
    std::map<QString, DiceTable> tables;
    int turnsPerSeason = 1;
    CommandRules command;
    MovementRules movement;
    DiplomacyRules diplomacy;
    SettlementRules settlements;
    ScoutingRules scouting;
    VictoryRules victory;

    const TroopType& troop(const QString& id) const;
    const Terrain& terrain(const QString& id) const;
    const DiceTable& table(const QString& id) const;
    QStringList troopIds() const;
};

RuleSet readRuleSet(const QString& text, const QString& source);

// The troop type that someone typed: its id in any spelling, singular or plural. Refuses with the nearest.
const TroopType& pickTroopType(const RuleSet& rules, const QString& typed, Match match = Match::OrStart);

QStringList bundledRuleSets();

// The whole text of a bundled rule set, or of the file at that path.
QString ruleSetText(const QString& nameOrPath);

} // namespace bg
