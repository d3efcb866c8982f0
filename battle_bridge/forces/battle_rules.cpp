#include "forces/battle_rules.h"

#include "base/toml_node.h"
#include "field/field.h"
#include "ruleset/setting.h"
#include "systems/amw_rules.h"
#include "systems/troop_lists.h"

namespace bg {

void declareSettings(SettingList& list, BattleRules& rules)
{
    list.groups.push_back(
        {"battle",
         QT_TRANSLATE_NOOP("Text", "Battle"),
         {{"system",
           rules.options.system,
           "mini-amw",
           {},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Table game"),
           QT_TRANSLATE_NOOP("Text", "mini-amw, or hott for Hordes of the Things.")},
          {"target_stands",
           rules.options.targetStands,
           8,
           {1, mostTableStands},
           "B2 G",
           QT_TRANSLATE_NOOP("Text", "Stands of the smaller force"),
           QT_TRANSLATE_NOOP("Text", "It is scaled up to this.")},
          {"stands_at_hand",
           rules.options.standsAtHand,
           24,
           {1, mostTableStands},
           "B2 H",
           QT_TRANSLATE_NOOP("Text", "Stands at hand"),
           QT_TRANSLATE_NOOP("Text", "The larger force is held to this.")},
          {"scale_down",
           rules.scalesDown,
           false,
           {},
           "B2 H",
           QT_TRANSLATE_NOOP("Text", "Scale down"),
           QT_TRANSLATE_NOOP("Text", "Also scales a larger battle down to the target.")},
          {"stand_hits",
           rules.standHits,
           4,
           {1, 20},
           "B1 H",
           QT_TRANSLATE_NOOP("Text", "Hits of a stand"),
           QT_TRANSLATE_NOOP("Text", "So many destroy it.")},
          {"men_per_hit",
           rules.menPerHit,
           25,
           {1, menPerStand},
           "B1 G",
           QT_TRANSLATE_NOOP("Text", "Men for a hit"),
           QT_TRANSLATE_NOOP("Text", "A short stand starts with a hit for so many missing.")},
          {"break_percent",
           rules.breakPercent,
           25,
           {0, 99},
           "B5 G",
           QT_TRANSLATE_NOOP("Text", "Breaking point"),
           QT_TRANSLATE_NOOP("Text", "A side breaks with this percentage of its stands left.")},
          {"hott_break_percent",
           rules.hottBreakPercent,
           50,
           {1, 100},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Breaking point under hott"),
           QT_TRANSLATE_NOOP("Text", "A side breaks with this percentage of its AP lost.")},
          {"board_mm",
           rules.boardMm,
           900,
           {smallestBoardMm, largestBoardMm},
           "A1 G",
           QT_TRANSLATE_NOOP("Text", "Side of the board"),
           QT_TRANSLATE_NOOP("Text", "In millimetres.")},
          {"hott_board_mm",
           rules.hottBoardMm,
           600,
           {smallestBoardMm, largestBoardMm},
           "B6 H",
           QT_TRANSLATE_NOOP("Text", "Side of the board under hott"),
           QT_TRANSLATE_NOOP("Text", "In millimetres.")},
          {"losses",
           rules.losses,
           "mixed",
           {},
           "L3 H",
           QT_TRANSLATE_NOOP("Text", "Men of a lost stand"),
           QT_TRANSLATE_NOOP(
               "Text",
               "hundred, or carried for those that it carries; mixed counts at least 100 only if it was surrounded.")}},
         {"one_hit_types", "never_lead"}});
}

BattleRules readBattleRules(const TomlNode& root, const RuleSet& ruleSet, const AmwRules& amw)
{
    auto rules = readSettings<BattleRules>(root);
    const QStringList types = ruleSet.troopIds();
    for (const TomlNode& type : root.has("battle") ? root["battle"].list("one_hit_types") : std::vector<TomlNode>())
        rules.oneHitTypes << types[type.choice(types)];
    const QStringList neverLead = root.has("battle") ? textsIn(root["battle"], "never_lead") : QStringList();
    for (const auto& [id, troop] : ruleSet.troops) {
        if (troop.isAmong(neverLead))
            rules.neverLead << id;
    }
    for (const auto& [type, profile] : amw.profiles) {
        if (profile.takesOneHit)
            rules.oneHitTypes << type;
    }
    return rules;
}

} // namespace bg
