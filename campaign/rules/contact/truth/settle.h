#pragma once

#include "rules/contact/truth/contact.h"

namespace bg {

// Brings the state back within the rules after anything has changed: enemies who share a hex fight, a battle lists
// its players or is called off, and diplomats and commanders flee or return.
void settle(Draft& draft, const Arrivals& arrivals = {});

// Frees the armies, whose marches end, and removes the battle with its setup.
void closeBattle(Draft& draft, BattleId id);

} // namespace bg
