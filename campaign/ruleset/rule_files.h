#pragma once

#include <QStringList>

#include <functional>

// X1: from the files that a GM writes to the whole text that a campaign stores.
namespace bg {

class TomlNode;

QStringList bundledRuleSets();
// Whether that is a bundled rule set or, by its ending, a text that could be one, and so not a campaign.
bool namesRuleSet(const QString& nameOrPath);

// Of a bundled rule set, or of the file at that path: merged with all that it extends, every default written out.
QString ruleSetText(const QString& nameOrPath);

// The settings of the battle and the table games, each with its rule, label and help as a comment.
QString tableDefaultsText();

// The same text if it lacks nothing.
QString withDefaults(const QString& rulesText);

// Gives `read` the parsed text. If that is the ruleSetText of `source`, a refusal names the file and line that the GM
// wrote, and not the line of the merged whole.
void readRuleText(const QString& text, const QString& source, const std::function<void(const TomlNode&)>& read);

// The keys that a rule set may have, in the order in which they are written.
const QStringList& ruleSetKeys();

// A bundled rule set, or one of the files that those extend.
bool isBundledPart(const QString& name);

} // namespace bg
