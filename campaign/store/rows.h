#pragma once

#include "model/change_set.h"
#include "store/database.h"

// The current state in its tables.
namespace bg {

// Rows that make no campaign are refused as Damage.
State readState(Database& database);
void writeWholeState(Database& database, const State& state);
void writeChanges(Database& database, const Changes& changes);

} // namespace bg
