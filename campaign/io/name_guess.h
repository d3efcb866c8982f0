#pragma once

#include "model/settlement.h"
#include "ruleset/rule_set.h"

// What another program's names are likely to mean here.
namespace bg {

// Empty if the name suggests no terrain of the rule set.
QString guessTerrain(const RuleSet& rules, const QString& name);
// For hexes of which nothing is known: clear, or else the cheapest to cross.
QString plainTerrain(const RuleSet& rules);

std::optional<SettlementKind> guessSettlement(const QString& name);
bool isColour(const QString& name);
bool soundsLikeRoad(const QString& name);
bool soundsLikeRiver(const QString& name);

} // namespace bg
