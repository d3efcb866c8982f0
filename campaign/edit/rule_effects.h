#pragma once

#include "draft/draft.h"

// What follows in a running campaign when its rules change. The draft has the new rules already.
namespace bg {

// Tells everybody of each change that players may know, and nothing of any other.
void announceRuleChanges(Draft& draft, const RuleSet& before);

// X2: nothing is left of a rule that has been switched off. `start` is the world under the old rules. Returns whether
// any switch was thrown.
bool followSwitches(Draft& draft, const World& start);

// Of the events of a change of rules, those that the GM may not expect: what it does to orders and pieces.
std::vector<Event> sideEffectsAmong(std::vector<Event> all);

// Names the players whom a lower cap keeps from recruiting.
void warnOfCap(Draft& draft, const World& start);

// X4: with another number of men to a stand, units keep their men, and single beings and last levies their stands.
void followScale(Draft& draft, const World& start);

} // namespace bg
