#pragma once

#include "field/ground.h"
#include "field/measure.h"
#include "games/umpire/side_game.h"

// Where everything stands on the table, whose turn it is, and the one tally of hits. The umpire, the solo opponent and
// the beasts all work on it. It is only a picture of the real table, so what follows from a position is a proposal.
namespace bg {

// Stands that are no further apart are in contact.
constexpr double touchMm = 5;

enum class MarkerKind { Stand, Half, Blind, Beast };
constexpr auto enumNames(MarkerKind)
{
    return std::array{"stand", "half", "blind", "beast"};
}

struct Marker {
    QString id;
    QString type; // in words
    MarkerKind kind = MarkerKind::Stand;
    Role role = Role::Attacker;
    int hits = 0;
    int mostHits = 1;
    int x = 0;
    int y = 0;
    int facing = 0; // in degrees, clockwise from north
    bool isOnTable = true;
    bool isSurrounded = false;
    bool isScattered = false; // by a beast, so that it takes no part in the battle
    bool isWading = false;    // its next move is spent on a river or a wall
    bool hasMoved = false;    // these three, in its side's turn
    bool hasShot = false;
    bool hasFought = false;
    int firstFacing = 0; // when this turn began

    Vec at() const { return vecOf({x, y}); }
    Vec ahead() const;
    void face(Vec way);
    bool isDestroyed() const { return hits >= mostHits; }
    bool isInPlay() const { return isOnTable && !isDestroyed(); }
    bool hasHadItsTurn() const { return hasShot || hasFought; }
    // "A1 Spears"
    QString name() const { return (id + u' ' + type).trimmed(); }

    static constexpr auto table = "markers";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("type", self.type)("kind", self.kind)("role", self.role)("hits", self.hits);
        visit("most_hits", self.mostHits)("x", self.x)("y", self.y)("facing", self.facing)("on", self.isOnTable);
        visit("surrounded", self.isSurrounded)("scattered", self.isScattered)("wading", self.isWading);
        visit("moved", self.hasMoved)("shot", self.hasShot)("fought", self.hasFought)("first_facing", self.firstFacing);
    }
};

// From 0, for an id such as "B2" or "?3".
inline int indexIn(const QString& id)
{
    return id.mid(1).toInt() - 1;
}

// The charger's front is against that face of its target.
struct Contact {
    QString charger;
    QString target;
    int face = Front;
    int rounds = 0;
    bool isFought = false; // in this side's turn

    bool has(const QString& id) const { return charger == id || target == id; }
    const QString& foeOf(const QString& id) const { return charger == id ? target : charger; }

    static constexpr auto table = "contacts";
    static void fields(auto& self, auto& visit)
    {
        visit("charger", self.charger)("target", self.target)("face", self.face)("rounds", self.rounds);
        visit("fought", self.isFought);
    }
};

struct TabletopState {
    int widthMm = 0;
    int depthMm = 0;
    int turn = 0; // 0: the armies are being set out
    Role first = Role::Attacker;
    Role side = Role::Attacker; // whose turn it is
    std::vector<Marker> markers;
    std::vector<Contact> contacts;

    static void fields(auto& self, auto& visit)
    {
        visit("width", self.widthMm)("depth", self.depthMm)("turn", self.turn)("first", self.first)("side", self.side);
        visit("markers", self.markers)("contacts", self.contacts);
    }
};

// What the players have clicked. It shapes the actions on offer, and is not saved.
struct Picked {
    QString piece;
    QString target;
};

class Tabletop : public TabletopState {
public:
    // A bare table, whose size a game will ask for.
    Tabletop() = default;
    Tabletop(const Field& field, const QString& townPiece);

    Measure measure = Measure::Inches;
    Picked selection;

    // Null on a bare table, where the attacker has the south edge.
    const Field* field() const { return m_field ? &*m_field : nullptr; }
    Vec forward(Role role) const;
    // From the middle of that side's edge: so far to its right, and so far in.
    Vec fromEdge(Role role, double across, double depth) const;
    QString length(double mm) const { return lengthText(mm, measure); }
    // O5: a side game's inches, on a table that may be narrower than its rules expect.
    double shrunkMm(double inches, int fullTableInches) const;
    // Between the middles of markers that stand side by side.
    float spacing() const;

    const Marker* find(const QString& id) const;
    const Marker& marker(const QString& id) const;
    Marker& marker(const QString& id);
    // Facing away from its own edge.
    Marker& add(Marker marker, Vec place);
    void put(Marker& marker, Vec place) const;
    // In ranks, the first of them that far in from its edge.
    void lineUp(const QStringList& ids, Role role, double depth);
    // In a straight line, stopping `gap` short.
    void moveToward(Marker& marker, Vec goal, double mm, double gap) const;

    unsigned groundUnder(const Marker& marker) const { return m_ground ? m_ground->at(marker.at()) : 0; }
    bool sees(Vec from, Vec to) const { return !m_ground || !m_ground->hides(from, to); }
    // From edge to edge.
    static double gap(const Marker& a, const Marker& b);
    // How far it has gone from where it is listed: for a stand that ends against an enemy, to the moment they touch.
    double wayOf(const Marker& moved) const;
    using Test = std::function<bool(const Marker&)>;
    // Of the stands in play.
    std::vector<const Marker*> stands(const Test& test) const;
    const Marker* nearestStand(Vec place, const Test& test) const;
    // One that would hide much of that marker, if it were there.
    const Marker* standInTheWay(const Marker& marker, Vec place) const;
    const Marker* nearestEnemy(const Marker& marker) const;

    std::vector<const Contact*> contactsOf(const QString& id) const;
    bool isInMelee(const QString& id) const { return !contactsOf(id).empty(); }
    bool isFaceTaken(const QString& id, int face) const;
    Contact& makeContact(Marker& charger, const Marker& target, int face);
    void disengage(const QString& id);
    // Ends the melees of those that no longer touch. False if there were none.
    bool partThoseApart(const QString& id);
    // Takes the destroyed out of their melees, noting those that were held in front and rear.
    void clearAwayDestroyed();

    void beginBattle(Role firstToMove);
    void passTurn();

private:
    std::optional<Field> m_field;
    std::optional<Ground> m_ground;
};

} // namespace bg
