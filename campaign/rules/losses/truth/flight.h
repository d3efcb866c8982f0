#pragma once

#include "draft/draft.h"

// D3 and C5: diplomats and commanders who flee, fall and are replaced.
namespace bg {

// The nearest wanted settlement with no enemy in it; ties go to the higher RV, then by name.
const Settlement* nearestRefuge(const Draft& draft, Hex from, const std::function<bool(const Settlement&)>& isWanted);
const Army* nearestOf(const World& world, const Armies& armies, Hex from);

void fellCommander(Draft& draft, const PlayerId& player);

// The party's diplomat and lone commanders in that hex flee.
void fleeFrom(Draft& draft, Hex hex, const Party& party);

// Those who are attacked flee, those who are off the map return if they can, and the fallen get successors.
void settlePeople(Draft& draft);

} // namespace bg
