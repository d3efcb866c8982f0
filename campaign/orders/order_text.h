#pragma once

#include "model/world.h"
#include "orders/order_wording.h"
#include "ruleset/troop_names.h"

// Orders as text, in the current language.
namespace bg {

// An army's name, also if it is still to be split off.
QString armyName(const World& world, const ArmyId& id);

// How the issuer calls a piece in orders.
QString pieceText(const World& world, const Piece& piece, const std::optional<PlayerId>& issuer);

// An order in the form that reads back as the same order, with and without its piece.
QString orderText(const World& world, const Order& order);
QString verbText(const World& world, const Order& order);

} // namespace bg
