#pragma once

#include "io/tables/sheet.h"
#include "ruleset/rule_set.h"

// An army as its owner types it: "4 x Blades @ 2AP (Guards)", or "1x3Kn(Gen), 4x4Bd".
namespace bg {

// By its form alone.
bool isArmyList(const QString& text);
// And one of its entries names a troop type, which numbered orders do not.
bool listsTroops(const QString& text, const RuleSet& rules);

// Rows of "unit", "type" and "men", which counts stands, with the general's first. A title gives them an "army".
Sheet readArmyList(const QString& text, const RuleSet& rules);

// A type's name, or a short code such as Kn or 4Bd.
const TroopType& pickListedType(const RuleSet& rules, const QString& typed);

bool meansTotal(const QString& cell);

} // namespace bg
