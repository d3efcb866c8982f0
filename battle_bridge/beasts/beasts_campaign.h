#pragma once

#include "result/table_result.h"

// W6: beasts in a battle of the campaign.
namespace bg {

// With the setting on, rolls for each battle that `before` lacks, and tells both sides if beasts join it.
void rollForBeasts(Draft& draft, const State& before);

// An ordinary result, in which the `routed` stands are destroyed as well, and none of their men is captured.
void enterResultWithBeasts(Draft& draft, BattleId id, const TableResult& result, const QStringList& routed);

} // namespace bg
