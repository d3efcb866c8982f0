#pragma once

#include "model/draft.h"

// The phases of a turn (T1), each in a file of its own.
namespace bg {

// `marching` are the armies that are under command this turn.
void moveEverything(Draft& draft, const std::set<ArmyId>& marching);
// L5: as far as they would have come in the turn that a declined battle cut short.
void resumeMarches(Draft& draft, const std::set<ArmyId>& marching);

void takeSettlements(Draft& draft);
// R4: also at once when a battle ends.
void takeTown(Draft& draft, Settlement& town);
// `turn` is the one whose end is being settled.
void besiege(Draft& draft, Settlement& fort, int turn);

void hearEnvoys(Draft& draft);
void feedArmies(Draft& draft);
// L5: the hunger that the last turn would have added, had these armies counted in these hexes.
void feedLate(Draft& draft, const std::map<ArmyId, Hex>& late);

// Who could place each levy is decided on the state at the start of the turn.
void raiseLevies(Draft& draft, const World& start);
// R3, L5: a levy that waits for the battle in that hex is lost if it is fought, and raised if it is declined.
// To be called while the battle is open; it gives that levy's settlement.
std::optional<SettlementId> endWaitOfLevy(Draft& draft, Hex field);
void raiseLate(Draft& draft, Settlement& town);

void scout(Draft& draft);
void judgeVictory(Draft& draft);

bool isLastTurnOfWinter(const World& world);

} // namespace bg
