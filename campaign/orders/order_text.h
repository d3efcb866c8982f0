#pragma once

#include "model/world.h"
#include "orders/order_wording.h"
#include "ruleset/troop_names.h"

// Orders as text, in the current language.
namespace bg {

// "0203 (Ashford)", or the bare number of a hex that has no name.
QString hexInWords(const World& world, Hex hex);
// "0507 via 0403, 0703"
QString routeText(const std::vector<Hex>& waypoints, const std::function<QString(Hex)>& nameOf);

// X4: in what the campaign counts, if that is a whole number; else in men.
QString amountInOrder(const RuleSet& rules, const QString& type, int men);

// An army's name, also if it is still to be split off.
QString armyName(const World& world, const ArmyId& id);

// How the issuer calls a piece in orders.
QString pieceText(const World& world, const Piece& piece, const std::optional<PlayerId>& issuer);

// An order in the form that reads back as the same order, with and without its piece.
QString orderText(const World& world, const Order& order);
QString verbText(const World& world, const Order& order);
// For answers, in which a wrong hex should catch the eye.
QString verbTextWithPlaces(const World& world, const Order& order);

} // namespace bg
