#pragma once

#include "ruleset/rule_set.h"

// The keys and values of a rule set, in words.
namespace bg {

// "one_hit_types" as "One hit types".
QString keyTitle(QString key);
// What a GM would call that dice table.
QString diceTableTitle(const QString& id);
// One of its results or modifiers.
QString diceTableWord(const QString& table, const QString& id, const QString& percent = "…");
// One of the choices of a setting, or the id of something in the rule set.
QString choiceText(const QString& id);
// A value as it is written in a rule set. Empty for a table, which no few words can tell.
QString ruleValueText(const QString& written);
// "Command: Command value: 6 → 8"
QString ruleChangeText(const RuleSet& rules, const QString& key, const QString& before, const QString& after);

} // namespace bg
