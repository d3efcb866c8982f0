#include "forces/battle_rules.h"

#include "base/toml_node.h"
#include "field/field.h"
#include "systems/amw_rules.h"

namespace bg {

BattleRules readBattleRules(const TomlNode& root, const RuleSet& ruleSet, const AmwRules& amw)
{
    requireResults(root["tables"]["casualty-loser"], {"killed", "captured", "none"});
    requireResults(root["tables"]["casualty-winner"], {"killed", "none"});
    const TomlNode& node = root["battle"];
    node.allowKeys({"system", "target_stands", "stands_at_hand", "scale_down", "stand_hits", "men_per_hit",
                    "one_hit_types", "break_percent", "hott_break_percent", "board_mm", "hott_board_mm", "losses"});
    const int target = node["target_stands"].integer(1, mostTableStands);
    BattleRules rules{
        .options = {node["system"].choice<System>(), target, node["stands_at_hand"].integer(1, mostTableStands)},
        .scalesDown = node["scale_down"].boolean(),
        .standHits = node["stand_hits"].integer(1, 20),
        .menPerHit = node["men_per_hit"].integer(1, menPerStand),
        .breakPercent = node["break_percent"].integer(0, 99),
        .hottBreakPercent = node["hott_break_percent"].integer(1, 100),
        .boardMm = node["board_mm"].integer(smallestBoardMm, largestBoardMm),
        .hottBoardMm = node["hott_board_mm"].integer(smallestBoardMm, largestBoardMm),
        .losses = node["losses"].choice<LossBasis>()};
    const QStringList types = ruleSet.troopIds();
    for (const TomlNode& type : node.list("one_hit_types"))
        rules.oneHitTypes << types[type.choice(types)];
    for (const auto& [type, profile] : amw.profiles) {
        if (profile.takesOneHit)
            rules.oneHitTypes << type;
    }
    return rules;
}

} // namespace bg
