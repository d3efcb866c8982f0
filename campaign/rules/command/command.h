#pragma once

#include "model/world.h"

// C1 to C4 and D1: who may order what.
namespace bg {

// In hexes. With no command range (X2), more than any map is wide.
int commandRange(const World& world, const Player& player);
bool isInRange(const World& world, const PlayerId& player, Hex hex);

// X13: the turns that a courier needs with that player's order. 0 if it takes none, or none can go.
int courierTurns(const World& world, const std::optional<PlayerId>& player, const Army& army);
int courierTurns(const World& world, const Order& order);
// In range, at sea (X7), or by courier.
bool hearsOrders(const World& world, const PlayerId& player, const Army& army);

// The open battles that the player must fight, as owner or as stand-in.
std::vector<const Battle*> battlesOf(const World& world, const PlayerId& player);
// C2: fighting, and so barred from the map.
bool isBarred(const World& world, const PlayerId& player);

// Whose orders a piece takes now: its owner's, a deputy's while the owner is barred, or nobody's. Range is not tested
// for the owner. A diplomat takes any free player's of his side; this gives the first of them in this turn's priority.
std::optional<PlayerId> controllerOf(const World& world, const Army& army);
std::optional<PlayerId> controllerOf(const World& world, const Settlement& settlement);
std::optional<PlayerId> controllerOf(const World& world, const Piece& piece);

// C1: whether an unfinished march goes on this turn.
bool marchesOn(const World& world, const Army& army);

// D1: the side's players, the one whose order the diplomat prefers this turn first.
std::vector<const Player*> diplomatPriority(const World& world, const SideId& side);

// C4: refuses a stand-in who may not fight that battle for that player, and a taking back that would dodge C2.
void checkStandIn(const World& world, const Battle& battle, const PlayerId& player, const PlayerId& standIn);
// The same for the player's own order. Only the GM can relieve a player of the last battle.
void checkOwnStandIn(const World& world, const Battle& battle, const PlayerId& player, const PlayerId& standIn);

// K4: whether `viewer` knows the pieces and sightings of `owner`.
bool sharesKnowledge(const World& world, const PlayerId& viewer, const std::optional<PlayerId>& owner);
// K4: whether that side knows that the neutral has been destroyed. Without fog, everybody does.
bool isKnownGone(const World& world, const Neutral& neutral, const Party& side);

} // namespace bg
