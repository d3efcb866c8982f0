#pragma once

#include "base/toml_node.h"
#include "ruleset/rule_set.h"

#include <QComboBox>

// The fields in which one value of a rule set is shown and changed.
namespace bg {

// Ids and their words.
using RuleChoices = std::vector<std::pair<QString, QString>>;

// Several is a list of ids, Repeated one that may name an id more than once, and Counted a table of ids and numbers.
enum class ValueKind { Number, Numbers, Flag, Text, One, OneOrNone, Several, Repeated, Counted };
enum class Among {
    Nothing,
    Troops,
    Terrains,
    Pieces,
    Goings,
    Classes,
    Armours,
    Morales,
    Weapons,
    Traits,
    Figures,
    Sums
};

RuleChoices choicesAmong(Among among, const TomlNode& root, const RuleSet& rules);

struct RuleField {
    QWidget* widget = nullptr;
    // As TOML, or empty for a value that is to be left out. A Number is as it was typed. Refuses.
    std::function<QString()> written;
};

// For the value under `key`, which may be absent. `onChange` is called whenever the GM changes it.
RuleField fieldFor(ValueKind kind, const RuleChoices& choices, const TomlNode* table, const QString& key,
                   const std::function<void()>& onChange = {});

// A bundled name is shown translated, and stays as it was stored unless the GM changes it.
QString nameToStore(const QString& typed, const QString& stored);
// A row keeps its id when it is renamed, so a new row's may not be its name alone.
QString newIdFor(const QString& name, const QStringList& taken);

// A chosen id that is none of the choices is added to them.
QComboBox* choiceBox(const RuleChoices& choices, const QString& chosen);

} // namespace bg
