#pragma once

#include "base/names.h"
#include "base/text.h"
#include "rules/armies/settings.h"
#include "rules/calendar/settings.h"
#include "rules/command/settings.h"
#include "rules/counting/settings.h"
#include "rules/couriers/settings.h"
#include "rules/diplomacy/settings.h"
#include "rules/gifts/settings.h"
#include "rules/incidents/settings.h"
#include "rules/ledgers/settings.h"
#include "rules/levy/settings.h"
#include "rules/losses/settings.h"
#include "rules/movement/settings.h"
#include "rules/pacts/settings.h"
#include "rules/scouting/settings.h"
#include "rules/sea/settings.h"
#include "rules/siege/settings.h"
#include "rules/supply/settings.h"
#include "rules/support/settings.h"
#include "rules/victory/settings.h"
#include "ruleset/dice_table.h"
#include "ruleset/own_game.h"
#include "ruleset/rule_files.h"

namespace bg {

struct TroopType {
    QString id;
    QString name;
    int cost = 0;
    int move = 0;
    bool isSingle = false;
    bool isRestricted = false;
    bool flies = false;
    QString fightsAs;  // A6: the type whose place it takes in the table games
    QString moveClass; // X6

    // In a table game's list of troop types.
    bool isAmong(const QStringList& ids) const { return ids.contains(id) || ids.contains(fightsAs); }

    bool operator==(const TroopType&) const = default;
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

    // X7: for ships.
    bool isWater() const { return !cost && symbol == "waves"; }
};

// Each topic declares its own, in its folder.
struct RuleSettings {
    CalendarRules calendar;
    ScaleRules scale;
    ClubWords words;
    CommandRules command;
    MovementRules movement;
    ArmyRules armies;
    DiplomacyRules diplomacy;
    SettlementRules settlements;
    RecruitmentRules recruitment;
    SubsistenceRules subsistence;
    ScoutingRules scouting;
    VictoryRules victory;
    SeaRules sea;
    PactRules pacts;
    GiftRules gifts;
    SupportRules support;
    CourierRules couriers;
};

// In the order of the text, the editor and the manual.
inline void declareSettings(SettingList& list, RuleSettings& rules)
{
    declareSettings(list, rules.calendar);
    declareSettings(list, rules.scale);
    declareSettings(list, rules.words);
    declareSettings(list, rules.command);
    declareSettings(list, rules.movement);
    declareSettings(list, rules.armies);
    declareSettings(list, rules.diplomacy);
    declareSettings(list, rules.settlements);
    declareSettings(list, rules.recruitment);
    declareSettings(list, rules.subsistence);
    declareSettings(list, rules.scouting);
    declareLosses(list);
    declareSettings(list, rules.victory);
    declareSettings(list, rules.sea);
    declareSettings(list, rules.pacts);
    declareSettings(list, rules.gifts);
    declareSettings(list, rules.support);
    declareSettings(list, rules.couriers);
}

// The campaign's sections of a rule set. The battle bridge reads its own from the same text.
struct RuleSet : RuleSettings {
    QString name;
    std::map<QString, TroopType> troops;
    std::map<QString, Terrain> terrains;
    std::map<QString, DiceTable> tables;
    std::optional<OwnGame> ownGame; // X5: if the campaign's table game is one
    Ledgers ledgers;
    std::vector<IncidentTable> incidents;

    const TroopType& troop(const QString& id) const;
    const Terrain& terrain(const QString& id) const;
    const DiceTable& table(const QString& id) const;
    QStringList troopIds() const;

    // X6: none if the type pays what others do, and 0 if it cannot enter.
    std::optional<int> classCost(const TroopType& type, const QString& terrainId) const;
    // For some troops that march, at least.
    bool isPassable(const QString& terrainId) const;
};

RuleSet readRuleSet(const QString& text, const QString& source);

// The troop type that someone typed: its id in any spelling, singular or plural. Refuses with the nearest.
const TroopType& pickTroopType(const RuleSet& rules, const QString& typed, Match match = Match::OrStart);

// X2: the refusal, to the GM, of what a house rule switches off. `setting` is as the rule set has it.
[[noreturn]] void refuseAsOff(const QString& sentence, const QString& setting);

} // namespace bg
