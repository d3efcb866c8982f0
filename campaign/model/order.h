#pragma once

#include "map/hex.h"
#include "model/ids.h"

#include <vector>

namespace bg {

enum class PieceKind { Army, Commander, Diplomat, Settlement, Battle, Faction };
constexpr auto enumNames(PieceKind)
{
    return std::array{"army", "commander", "diplomat", "settlement", "battle", "faction"};
}

// Anything that can be given an order. The key is the id of its record.
struct Piece {
    PieceKind kind = PieceKind::Army;
    QString key;

    bool operator==(const Piece&) const = default;
    bool operator<(const Piece& other) const { return kind != other.kind ? kind < other.kind : key < other.key; }
};

inline Piece pieceOf(const ArmyId& id)
{
    return {PieceKind::Army, id.key};
}
inline Piece pieceOf(const SettlementId& id)
{
    return {PieceKind::Settlement, id.key};
}
inline Piece commanderPiece(const PlayerId& id)
{
    return {PieceKind::Commander, id.key};
}
inline Piece diplomatPiece(const SideId& id)
{
    return {PieceKind::Diplomat, id.key};
}
// X8 and X11: what is ordered for a player as a whole.
inline Piece factionPiece(const PlayerId& id)
{
    return {PieceKind::Faction, id.key};
}

inline Piece battlePiece(BattleId id)
{
    return {PieceKind::Battle, QString::number(id)};
}

enum class Verb {
    Move,
    Hold,
    Split,
    Give,
    Join,
    Release,
    Envoy,
    Recruit,
    Delegate,
    StandIn,
    Cancel,
    Sail,
    Support,
    Cede,
    Pact,
    Pay
};
constexpr auto enumNames(Verb)
{
    return std::array{"move",     "hold",     "split",  "give", "join",    "release", "envoy", "recruit",
                      "delegate", "stand-in", "cancel", "sail", "support", "cede",    "pact",  "pay"};
}

// Those that say what an army does with its move. It follows only the last.
constexpr bool usesMove(Verb verb)
{
    return verb == Verb::Move || verb == Verb::Hold || verb == Verb::Sail || verb == Verb::Support;
}

// Split and give: a unit, and its men unless it goes whole. Recruit: a type and men, and the unit if they fill one up.
struct OrderItem {
    QString unit;
    QString type;
    std::optional<int> men;
    std::optional<ArmyId> into;

    bool operator==(const OrderItem&) const = default;
    static constexpr auto table = "pending_order_item";
    static void fields(auto& self, auto& visit)
    {
        visit("unit", self.unit)("type", self.type)("men", self.men)("into_army", self.into);
    }
};

struct Order {
    QString id;
    std::optional<PlayerId> issuer; // none: the GM, for a free neutral
    int sequence = 0;               // among this issuer's orders
    Piece piece;
    Verb verb = Verb::Hold;
    std::vector<Hex> waypoints;     // ending with the destination
    std::optional<ArmyId> army;     // split off, given to, joined or visited
    std::optional<PlayerId> player; // whom it names
    QString newName;
    std::vector<OrderItem> items;
    QString term; // the kind of pact, or the ledger
    int sum = 0;

    bool operator==(const Order&) const = default;
    static constexpr auto table = "pending_order";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("issuer", self.issuer)("sequence", self.sequence)("piece_kind", self.piece.kind);
        visit("piece", self.piece.key)("verb", self.verb)("waypoints", self.waypoints)("army", self.army);
        visit("player", self.player)("new_name", self.newName)("items", self.items);
        visit("term", self.term)("sum", self.sum);
    }
};

// X13: an order that a courier is carrying.
struct CarriedOrder {
    QString id;
    PlayerId player;
    ArmyId army;
    Verb verb = Verb::Hold;
    std::vector<Hex> waypoints;
    int arrives = 0; // the turn in which it is obeyed

    Order order() const { return {.issuer = player, .piece = pieceOf(army), .verb = verb, .waypoints = waypoints}; }
    bool operator==(const CarriedOrder&) const = default;
    static constexpr auto table = "dispatch";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("player", self.player)("army", self.army)("verb", self.verb)("waypoints", self.waypoints);
        visit("arrives", self.arrives);
    }
};

// C2: lines sent while their player was fighting, to be read again when the result is in.
struct HeldText {
    QString id;
    PlayerId player;
    QString text;

    bool operator==(const HeldText&) const = default;
    static constexpr auto table = "held_text";
    static void fields(auto& self, auto& visit) { visit("id", self.id)("player", self.player)("text", self.text); }
};

} // namespace bg
