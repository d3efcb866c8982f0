#pragma once

#include "model/draft.h"

// The phases of a turn (T1), each in a file of its own.
namespace bg {

// `marching` are the armies that are under command this turn.
void moveEverything(Draft& draft, const std::set<ArmyId>& marching);

void takeSettlements(Draft& draft);
// R4: also at once when a battle ends.
void takeTown(Draft& draft, Settlement& town);

void hearEnvoys(Draft& draft);
void feedArmies(Draft& draft);

// Who could place each levy is decided on the state at the start of the turn.
void raiseLevies(Draft& draft, const World& start);

void scout(Draft& draft);
void judgeVictory(Draft& draft);

bool isLastTurnOfWinter(const World& world);

} // namespace bg
