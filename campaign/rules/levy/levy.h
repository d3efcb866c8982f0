#pragma once

#include "model/world.h"

// R1 and R2: what a settlement may raise.
namespace bg {

// This winter's levy is still to come, or one is kept from a winter when nobody could place it (C3).
bool isLevyDue(const World& world, const Settlement& settlement);
// L5: only the battle in its hex stopped the levy, which is raised after all if that battle is declined.
bool isLevyWaiting(const World& world, const Settlement& settlement);

std::vector<Recruits> recruitsIn(const std::vector<Order>& orders);
Points pointsOf(const RuleSet& rules, const std::vector<Recruits>& levy);

// U10: the whole AP of its owner's loot that a levy of this cost takes.
int lootNeeded(const Settlement& settlement, Points cost);
// What the recruit orders for its owner's other settlements leave of that loot.
int lootLeftFor(const World& world, const Settlement& settlement);

// X2: what the player may still raise before reaching the cap. None without one.
std::optional<Points> roomUnderCap(const World& world, const PlayerId& player);
// Its RV, or what the cap leaves of that.
Points largestLevy(const World& world, const Settlement& settlement);

// Refuses the recruit orders in the world if they ask too much of this settlement, or for a type that is barred.
void checkLevy(const World& world, const Settlement& settlement);

// R4: it takes nothing, and stops no levy.
bool isTooSmall(const RuleSet& rules, const Army& army);

// R3, given the armies in and next to the settlement.
Armies enemiesInside(const World& world, const Settlement& settlement, Armies nearby);
Points enemyPointsAround(const World& world, const Settlement& settlement, const Armies& nearby);
bool isBlockaded(const World& world, const Settlement& settlement, const Armies& nearby);
// In a player's view: whether the sightings next to it would amount to a blockade.
bool seemsBlockaded(const World& world, const Settlement& settlement);
Armies armiesNear(const World& world, Hex hex);

} // namespace bg
