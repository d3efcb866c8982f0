#pragma once

#include "games/beasts/beast_rules.h"
#include "games/mini_amw/umpire.h"

namespace bg::beasts {

// A stand is two halves, side by side in the list. A half with a partner is a whole unit, known by the first of them.
struct Half {
    QString stand;
    Arm arm = Arm::Other;
    std::optional<int> partner;
    bool isRouted = false;
    std::optional<bool> isAmongRocks; // as the players have said, or else as the picture shows
    bool isCowering = false;
    int lastAction = 0; // the move in which it shot, or lured
    int lastNerve = 0;

    static constexpr auto table = "halves";
    static void fields(auto& self, auto& visit)
    {
        visit("stand", self.stand)("arm", self.arm)("partner", self.partner)("routed", self.isRouted);
        visit("rocks", self.isAmongRocks)("cowering", self.isCowering);
        visit("last_action", self.lastAction)("last_nerve", self.lastNerve);
    }
};

struct Beast {
    Role side = Role::Attacker;
    int entered = 0; // the move; 0 while it waits
    int lastCharge = 0;
    int gunHits = 0;
    int musketHits = 0;
    bool hasLeft = false;
    bool isLured = false;
    std::optional<int> target; // a half

    static constexpr auto table = "beasts";
    static void fields(auto& self, auto& visit)
    {
        visit("side", self.side)("entered", self.entered)("last_charge", self.lastCharge)("gun_hits", self.gunHits);
        visit("musket_hits", self.musketHits)("left", self.hasLeft)("lured", self.isLured)("target", self.target);
    }
};

struct BeastsState {
    int move = 0;                 // 0: there are none
    std::optional<int> firstShot; // W2: the unit that may shoot before it runs
    int charging = 0;             // the beast that waits for that shot
    std::vector<Half> halves;
    std::vector<Beast> beasts;

    static void fields(auto& self, auto& visit)
    {
        visit("move", self.move)("first_shot", self.firstShot)("charging", self.charging);
        visit("halves", self.halves)("beasts", self.beasts);
    }
};

QString beastId(int index);

// W1 to W5.
class Beasts {
public:
    // Without a battle, the units are plain ones on a bare table.
    Beasts(BeastRules rules, Tabletop& top, const amw::TableBattle* battle);

    BeastsState state;

    bool areLoose() const { return state.move > 0; }
    SideAction setupAction();
    // What must be settled before anything else is done, and the ways to settle it. Empty if there is nothing.
    QString question() const;
    Actions answers();
    void addActionsDue(Actions& actions);
    void addMarkerActions(Actions& actions, const Marker& marker);
    void nextMove(SideUmpire& umpire);
    // Brings the markers into line with the halves and beasts.
    void updateMarkers();

    // Empty once every beast has had its move.
    QString headline() const;
    QString hint() const;
    QStringList notesOn(const Marker& marker) const;
    QString tally() const;
    // W6: both its halves have routed.
    bool hasRouted(const QString& stand) const;

private:
    // beasts.cpp: setting up, and the beasts
    void setUpBareTable(const Answers& answers);
    void addUnit(const QString& stand, Arm arm);
    bool isAtLarge(const Beast& beast) const;
    std::vector<int> beastsDue() const;
    std::optional<int> nextToCharge() const;
    Choices beastsAtLarge() const;
    double mmOf(double inches) const { return m_top.shrunkMm(inches, m_rules.fullTable); }
    double speedOf(const Beast& beast) const;
    void enter(SideUmpire& umpire);
    SideAction chargeAction(int index);
    void closeIn();

    // beast_units.cpp
    Half& half(int index) { return state.halves.at(index); }
    const Half& half(int index) const { return state.halves.at(index); }
    QString markerIdOf(int index) const;
    const Marker& markerOf(int index) const { return m_top.marker(markerIdOf(index)); }
    std::optional<int> bodyAt(const QString& markerId) const;
    std::vector<int> halvesOf(int body) const;
    bool isWhole(int index) const;
    int bodyOf(int index) const;
    Arm armOf(int body) const;
    bool isAmongRocks(int body) const;
    bool isReady(int body) const;
    QString bodyName(int body) const;
    Choices bodies(const std::function<bool(int)>& test) const;
    QString nearestOf(const Choices& markers, Vec place) const;
    // Whether it has run.
    bool frighten(int body, bool isAttacked, SideUmpire& umpire);
    void testNerve(int body, SideUmpire& umpire);
    void run(int body);
    void rout(int body);

    // beast_actions.cpp
    std::optional<int> bodyOverrun() const;
    SideAction overrunAction(int body);
    void runAfterAll(SideUmpire& umpire);
    SideAction shootAction(int body);
    void shoot(int body, const Answers& answers, SideUmpire& umpire);
    SideAction lureAction(int body);
    std::optional<SideAction> joinAction(int body);

    BeastRules m_rules;
    Tabletop& m_top;
    const amw::TableBattle* m_battle;
};

} // namespace bg::beasts
