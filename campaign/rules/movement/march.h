#pragma once

#include "model/world.h"

// Where each piece is going: its new orders, else its unfinished march (T2), by the route that its player would plan.
namespace bg {

// Each piece's orders, in the order given. For a diplomat, only those of the player who has priority (D1).
using OrdersByPiece = std::map<Piece, std::vector<Order>>;
OrdersByPiece ordersByPiece(const World& world);

// Makes each piece's last move, hold or commander's join, and any envoy, its standing order.
void adoptMarches(World& world);

// M3: the neutrals' homes that a player goes round, not knowing them to be friendly or gone.
std::set<Hex> avoidedHomes(const World& world, const std::optional<PlayerId>& player);

Mobility mobilityOf(const World& world, const Piece& piece);

// The waypoints still ahead of a piece.
const std::vector<Hex>& marchOf(const World& world, const Piece& piece);
std::vector<Hex>& marchOf(World& world, const Piece& piece);

// X7: whether its march is a voyage, and whether it is on the water.
bool isSailing(const World& world, const Piece& piece);
bool isAtSea(const World& world, const Piece& piece);
std::optional<Route> voyageTo(const World& world, const Piece& piece, Hex shore);

// The route that a piece would take through those waypoints.
std::optional<Route> routeThrough(const World& world, Router& router, const Piece& piece,
                                  const std::vector<Hex>& waypoints);

// The route of a piece's standing order: empty if it has none, nothing if there is no way.
std::optional<Route> plannedRoute(const World& world, Router& router, const Piece& piece);

// The armies, commanders and diplomats on the map.
std::vector<Piece> movingPieces(const World& world);

// The world once the orders in it are adopted and the armies reorganised, before anything moves.
World withOrdersAdopted(const World& world);

// L5: an army keeps its march while its battle can still be declined. The hex where the interrupted turn would have
// left it is then in the march twice running, which no order can bring about.
void markHalt(Army& army, const RouteStep& halt, int waypointsDone);
std::optional<Hex> markedHalt(const Army& army);
// Takes the mark out, and returns the number of waypoints up to and with it.
int unmarkHalt(Army& army);

} // namespace bg
