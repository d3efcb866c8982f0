#pragma once

#include "draft/draft.h"

// L5 and D4: where the beaten go.
namespace bg {

// The neighbours that an army could retreat to, the one that it would choose first.
std::vector<Hex> retreatOptions(Draft& draft, const Army& army);

// One hex back, to `chosen` if the GM picked one. With nowhere to go it surrenders to `captor`, if there is one.
void retreat(Draft& draft, const Army& army, const Army* captor, std::optional<Hex> chosen = {});

// What it costs to get away from those enemies without a fight. False if nobody is left.
bool payForWithdrawal(Draft& draft, const Army& army, Role role, const Armies& enemies);

// A neutral that has lost leaves its player and goes home.
void sendHome(Draft& draft, const Army& army);
// Those that found their homes occupied go back once they are empty.
void returnDisplacedNeutrals(Draft& draft);

} // namespace bg
