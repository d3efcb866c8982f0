#pragma once

#include "model/truth/change_set.h"
#include "store/database.h"

// The current state in its tables.
namespace bg {

// Rows that make no campaign are refused as Damage. Where `like` has the same rules, they are not parsed again.
State readState(Database& database, const State* like = nullptr);
void writeWholeState(Database& database, const State& state);
void writeChanges(Database& database, const Changes& changes);

} // namespace bg
