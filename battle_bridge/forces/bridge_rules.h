#pragma once

#include "base/toml_node.h"
#include "field/field_rules.h"
#include "forces/battle_rules.h"
#include "systems/amw_rules.h"

namespace bg {

// The sections of a rule set that every battle needs.
struct BridgeRules {
    AmwRules amw;
    FieldRules field;
    BattleRules battle;
};
BridgeRules readBridgeRules(const TomlNode& root, const RuleSet& ruleSet);

// For a rule set that is known to be sound. The last is kept, since reading it takes longer than fighting a battle.
std::shared_ptr<const BridgeRules> bridgeRulesOf(const State& state);
std::shared_ptr<const TomlNode> parsedRules(const QString& text);

} // namespace bg
