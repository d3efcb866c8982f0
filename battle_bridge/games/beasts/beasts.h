#pragma once

#include "games/beasts/beast_rules.h"
#include "games/umpire/battle_end.h"
#include "games/umpire/side_umpire.h"

namespace bg::beasts {

// A unit is two halves, side by side in the list. A half with a partner is a whole unit, known by the first of them.
struct Half {
    QString unit;
    QString stand; // in a campaign
    Arm arm = Arm::Other;
    std::optional<int> partner;
    bool isRouted = false;
    bool isAmongRocks = false;
    bool isCowering = false;
    int lastAction = 0; // the move in which it shot, or lured
    int lastNerve = 0;

    static constexpr auto table = "halves";
    static void fields(auto& self, auto& visit)
    {
        visit("unit", self.unit)("stand", self.stand)("arm", self.arm)("partner", self.partner);
        visit("routed", self.isRouted)("rocks", self.isAmongRocks)("cowering", self.isCowering);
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
    int move = 0; // 0: not set up
    int tableInches = 0;
    std::optional<int> firstShot; // W2: the unit that may shoot before it runs
    std::vector<Half> halves;
    std::vector<Beast> beasts;
    BattleEnd end;

    static void fields(auto& self, auto& visit)
    {
        visit("move", self.move)("table", self.tableInches)("first_shot", self.firstShot)("halves", self.halves);
        visit("beasts", self.beasts);
        BattleEnd::fields(self.end, visit);
    }
};

// W1 to W5.
class Beasts : public SideGameOf<BeastsState> {
public:
    explicit Beasts(BeastRules rules, std::optional<HostBattle> host = {});

    QStringList prompt() const override;
    Actions actions() override;
    UnitList roster() const override;
    bool isOver() const override { return !m_state.end.winner.isEmpty(); }

    // W6: the stands of which both halves have routed.
    QStringList routedStands() const;

private:
    // beasts.cpp: setting up, and the beasts
    SideAction setupAction();
    void addUnit(const QString& name, const QString& stand, Arm arm);
    bool isAtLarge(const Beast& beast) const;
    std::vector<int> beastsDue() const;
    std::optional<int> nextToCharge() const;
    Choices beastsAtLarge() const;
    QString distance(double inches) const;
    QString speedText(const Beast& beast) const;
    void enter(SideUmpire& umpire);
    SideAction chargeAction(int beast);
    SideAction endOfBattle();

    // beast_units.cpp
    Half& half(int index) { return m_state.halves.at(index); }
    const Half& half(int index) const { return m_state.halves.at(index); }
    std::vector<int> halvesOf(int body) const;
    int bodyOf(int index) const;
    Arm armOf(int body) const;
    QString bodyName(int body) const;
    Choices bodies(const std::function<bool(int)>& test) const;
    void frighten(int body, bool isAttacked, SideUmpire& umpire);
    void testNerve(int body, SideUmpire& umpire);
    void run(int body, SideUmpire& umpire);
    void addUnitActions(Actions& actions);
    SideAction shootAction(const Choices& shooters);
    void shoot(const Answers& answers, SideUmpire& umpire);

    BeastRules m_rules;
    std::optional<HostBattle> m_host;
};

QString beastName(int index);

} // namespace bg::beasts
