#pragma once

#include "ruleset/rule_set.h"

namespace bg {

// What orders in the current language call a troop type. pickTroopType reads it back as that type.
QString troopWord(const RuleSet& rules, const QString& id);

} // namespace bg
