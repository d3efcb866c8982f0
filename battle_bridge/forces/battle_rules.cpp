#include "forces/battle_rules.h"

#include "base/toml_node.h"

namespace bg {

BattleRules readBattleRules(const State& state, const QString& source)
{
    const TomlNode root = TomlNode::parse(state.secrets.rulesText, source);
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
        .boardMm = node["board_mm"].integer(300, 5000),
        .hottBoardMm = node["hott_board_mm"].integer(300, 5000),
        .losses = node["losses"].choice<LossBasis>()};
    const QStringList types = state.rules().troopIds();
    for (const TomlNode& type : node.list("one_hit_types"))
        rules.oneHitTypes << types[type.choice(types)];
    return rules;
}

} // namespace bg
