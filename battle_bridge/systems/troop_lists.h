#pragma once

#include "base/toml_node.h"
#include "ruleset/rule_set.h"

// How the table games tell what a campaign's troop type is.
namespace bg {

inline QStringList textsIn(const TomlNode& node, const QString& key)
{
    QStringList texts;
    for (const TomlNode& item : node.list(key))
        texts << item.text();
    return texts;
}

// For a type that no list names.
enum class Pace { Foot, HeavyHorse, LightHorse };
inline Pace paceOf(const TroopType& type)
{
    return type.move >= 5 ? Pace::LightHorse : type.move == 4 ? Pace::HeavyHorse : Pace::Foot;
}

} // namespace bg
