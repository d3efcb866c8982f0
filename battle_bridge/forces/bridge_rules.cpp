#include "forces/bridge_rules.h"

#include "base/per_thread.h"

namespace bg {
namespace {

template <class Value, class Read>
std::shared_ptr<const Value> keptFor(const QString& text, const Read& read)
{
    static const PerThread<std::pair<QString, std::shared_ptr<const Value>>> kept;
    auto& last = kept.here();
    if (!last.second || last.first != text)
        last = {text, std::make_shared<Value>(read())};
    return last.second;
}

} // namespace

BridgeRules readBridgeRules(const TomlNode& root, const RuleSet& ruleSet)
{
    BridgeRules rules;
    rules.amw = readAmwRules(root, ruleSet);
    rules.field = readFieldRules(root);
    rules.battle = readBattleRules(root, ruleSet, rules.amw);
    rules.amw.standHits = rules.battle.standHits;
    return rules;
}

std::shared_ptr<const BridgeRules> bridgeRulesOf(const State& state)
{
    const QString& text = state.secrets.rulesText;
    return keptFor<BridgeRules>(text, [&] { return readBridgeRules(*parsedRules(text), state.rules()); });
}

std::shared_ptr<const TomlNode> parsedRules(const QString& text)
{
    return keptFor<TomlNode>(text, [&] { return TomlNode::parse(text, Text::tr("rule set")); });
}

} // namespace bg
