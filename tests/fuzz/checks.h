#pragma once

#include "draft/draft.h"

// What must hold of any input that a reader accepts. The fuzzers run in the project's root.
namespace bg::fuzz {

// Each fuzzer defines this. A refusal that escapes it is a finding.
void tryInput(const QByteArray& bytes);

void expect(bool holds, const QString& finding);

// As a campaign starts: with a seed, and enemies who share a hex in battle.
State started(const State& state);
// The state after a rule, which must keep the invariants. Passes a refusal on.
State after(const State& state, const Rule& rule);

// Exported as a scenario and read again, it must export as the same text. Returns what was read.
State throughScenario(const State& state);

} // namespace bg::fuzz
