#pragma once

#include "ruleset/rule_set.h"

namespace bg {

// What orders in the current language call a troop type. pickTroopType reads it back as that type.
QString troopWord(const RuleSet& rules, const QString& id);

// By its whole name in any language, with any ending of number or case. Null if none or several fit.
const TroopType* findInflectedTroop(const RuleSet& rules, const QString& typed);

// X6: a movement class, for showing.
QString classText(const QString& id);

// A type that anybody may raise, as it is written in orders.
QString exampleTroop(const RuleSet& rules);

} // namespace bg
