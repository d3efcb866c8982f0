#pragma once

#include "model/factions.h"

// R2: the stands of a restricted type that a player has lost, and so may raise again.
namespace bg {

int replacementsOwed(const Player& player, const QString& type);
void addReplacements(Player& player, const QString& type, int stands);

} // namespace bg
