#pragma once

#include "result/table_result.h"

namespace bg {

// X5: entries such as "Guard=400", by the unit's line. A unit is named by its line, its name or ARMY/UNIT, and
// "attacker" or "defender" shares a loss out.
std::map<QString, MenLost> readLosses(const RuleSet& rules, const Setup& setup, const QStringList& killed,
                                      const QStringList& captured);

} // namespace bg
