#pragma once

#include "model/player_view.h"

// R1 and R2: what a settlement may raise.
namespace bg {

// This winter's levy is still to come, or one is kept from a winter when nobody could place it (C3).
bool isLevyDue(const World& world, const Settlement& settlement);
// L5: only the battle in its hex stopped the levy, which is raised after all if that battle is declined.
bool isLevyWaiting(const World& world, const Settlement& settlement);
QString nextLevyText(const World& world);

std::vector<Recruits> recruitsIn(const std::vector<Order>& orders);
std::vector<Recruits> levyOrderedIn(const World& world, const Settlement& settlement);
Points pointsOf(const RuleSet& rules, const std::vector<Recruits>& levy);
// Of all the recruit orders for that player's settlements.
Points pointsOrderedFor(const World& world, const PlayerId& player);

// U10: the whole AP of its owner's loot that a levy of this cost takes.
int lootNeeded(const Settlement& settlement, Points cost);
// What the recruit orders for its owner's other settlements leave of that loot.
int lootLeftFor(const World& world, const Settlement& settlement);

// X2: what the player may still raise before reaching the cap. None without one. It counts the armies in this world,
// so show it only through the functions below, which give no figure to a viewer who may not know them all.
std::optional<Points> roomUnderCap(const World& world, const PlayerId& player);
// X11: what the player will have for this turn's levies. None if they are free, or this world does not know.
std::optional<Points> purseForLevies(const World& world, const PlayerId& player);
// Refuses the recruit orders and payments in the world, if they are more than the player can pay.
void checkPurse(const World& world, const PlayerId& player);
// The less of the two.
std::optional<Points> knownRoomForLevies(const PlayerView& view, const Settlement& settlement);
// Of a levy that is due and not open.
QString whyNoLevyText(const PlayerView& view, const Settlement& settlement);
// What the recruit orders for its owner's other settlements leave of that room.
std::optional<Points> roomLeftFor(const PlayerView& view, const Settlement& settlement);
// Its RV, or what the cap leaves of that.
Points largestLevy(const PlayerView& view, const Settlement& settlement);
// It is due, and the cap is not known to leave no room at all. Only then is an order for it worth offering.
bool isLevyOpen(const PlayerView& view, const Settlement& settlement);
// For a report, of a levy that is open: "up to 6 AP".
QString levyRoomText(const PlayerView& view, const Settlement& settlement);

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
