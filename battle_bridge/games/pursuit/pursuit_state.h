#pragma once

#include "games/pursuit/pursuit_rules.h"
#include "model/ids.h"

// Units, figures and shares are never removed, and point to each other by their place in these lists.
namespace bg::pursuit {

enum class FigureFate { Waiting, OnTable, Safe, Killed, Captive, Freed, Looted };
constexpr auto enumNames(FigureFate)
{
    return std::array{"waiting", "on-table", "safe", "killed", "captive", "freed", "looted"};
}

// What a figure has done with its unit's card.
enum class FigureDeed { None, Moved, Shot, Charged, Fought };
constexpr auto enumNames(FigureDeed)
{
    return std::array{"none", "moved", "shot", "charged", "fought"};
}

struct Figure {
    FigureKind kind = FigureKind::Foot;
    std::optional<int> unit; // none: a pursuer who has not arrived
    FigureFate fate = FigureFate::OnTable;
    FigureDeed deed = FigureDeed::None;
    int horseHits = 0;
    std::optional<int> heldBy;  // the unit that has this captive or cart
    std::optional<int> escorts; // the cart
    std::optional<int> source;
    int men = 0;

    static constexpr auto table = "figures";
    static void fields(auto& self, auto& visit)
    {
        visit("kind", self.kind)("unit", self.unit)("fate", self.fate)("deed", self.deed)("horse", self.horseHits);
        visit("held_by", self.heldBy)("escorts", self.escorts)("source", self.source)("men", self.men);
    }
};

// U10: the unit of the campaign whose men some figures carry, or the place of some prisoners in their army's list.
struct FigureSource {
    ArmyId army;
    QString unit;
    std::optional<int> prisoners;

    static constexpr auto table = "sources";
    static void fields(auto& self, auto& visit)
    {
        visit("army", self.army)("unit", self.unit)("prisoners", self.prisoners);
    }
};

struct PursuitUnit {
    QString name;
    bool isPursuer = false;
    QString card;
    std::optional<int> captain; // its leader figure
    int failures = 0;           // of morale, running
    bool isTestDue = false;
    bool isRiddenDown = false;
    bool hasSeenEnemy = false;

    bool isRouting() const { return failures >= 2; }

    static constexpr auto table = "units";
    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name)("pursuer", self.isPursuer)("card", self.card)("captain", self.captain);
        visit("failures", self.failures)("test_due", self.isTestDue)("ridden_down", self.isRiddenDown);
        visit("seen_enemy", self.hasSeenEnemy);
    }
};

// U7: a shot that is named and not yet rolled.
struct Aim {
    int target = 0;
    QString rangeTable;
    bool isInCover = false;

    static constexpr auto table = "aims";
    static void fields(auto& self, auto& visit)
    {
        visit("target", self.target)("table", self.rangeTable)("cover", self.isInCover);
    }
};

// The picture of the road, in inches: from the column's end of it, and from its middle to the column's right.
constexpr int roadInches = 144;
constexpr int vergeInches = 8;
constexpr int unitInches = 4;

struct RoadPlace {
    int along = 0;
    int aside = 0;

    static constexpr auto table = "places";
    static void fields(auto& self, auto& visit) { visit("along", self.along)("aside", self.aside); }
};

enum class PursuitPhase { Setup, Reinforce, Enter, Cards, Escort, Over };
constexpr auto enumNames(PursuitPhase)
{
    return std::array{"setup", "reinforce", "enter", "cards", "escort", "over"};
}

struct PursuitState {
    PursuitPhase phase = PursuitPhase::Setup;
    bool isFromCampaign = false;
    bool cavalryCrossWalls = false;
    int turn = 0;
    int groupsArrived = 0;
    QStringList deck; // a card is its rank and suit: 7S, QH
    QStringList drawn;
    std::optional<int> active;
    bool hasTested = false; // the active unit, with this card
    int cart = 0;           // that waits for its escort
    int escortWanted = 0;
    std::vector<PursuitUnit> units;
    std::vector<Figure> figures;
    std::vector<FigureSource> sources;
    std::vector<Aim> aims;
    std::vector<RoadPlace> places; // of the units
    std::optional<int> charged;    // by the active unit
    QStringList witnesses;         // U5: the units that are near a friend who has just routed

    static void fields(auto& self, auto& visit)
    {
        visit("phase", self.phase)("from_campaign", self.isFromCampaign)("walls", self.cavalryCrossWalls);
        visit("turn", self.turn)("groups", self.groupsArrived)("deck", self.deck)("drawn", self.drawn);
        visit("active", self.active)("tested", self.hasTested)("cart", self.cart)("escort", self.escortWanted);
        visit("units", self.units)("figures", self.figures)("sources", self.sources)("aims", self.aims);
        visit("places", self.places)("charged", self.charged)("witnesses", self.witnesses);
    }
};

// Each of these gives the unit the first free card of its colour.
int addUnit(PursuitState& state, const QString& name, bool isPursuer);
int addUnit(PursuitState& state, const QString& name, const FigureCounts& muster);
PursuitState standardColumn(const PursuitRules& rules);

bool isInPlay(const PursuitState& state, int unit);
// Empty if all twenty are in use.
QString freeCard(const PursuitState& state, bool isRed);
// "7♠"
QString cardText(const QString& card);

inline bool isSoldier(const Figure& figure)
{
    return figure.kind <= FigureKind::Archer;
}

} // namespace bg::pursuit
