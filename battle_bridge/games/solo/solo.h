#pragma once

#include "games/mini_amw/umpire.h"
#include "games/solo/solo_results.h"
#include "games/solo/solo_rules.h"

// Each record here names its marker on the Tabletop. Nothing is removed from these lists.
namespace bg::solo {

struct Blind {
    int lastRolled = 0;       // the turn
    std::optional<int> hides; // O4: a unit that has slunk away

    static constexpr auto table = "blinds";
    static void fields(auto& self, auto& visit) { visit("last_rolled", self.lastRolled)("hides", self.hides); }
};

enum class Whereabouts { OnTable, Away, Hidden, Gone };
constexpr auto enumNames(Whereabouts)
{
    return std::array{"on-table", "away", "hidden", "gone"};
}

struct SoloUnit {
    QString stand;
    SoloType type = SoloType::Spear;
    bool isElite = false;
    Whereabouts where = Whereabouts::OnTable;
    bool hasGeneral = false;
    bool hasRolledReturn = false;
    int lastTurn = 0; // in which it acted, or rolled to return

    static constexpr auto table = "units";
    static void fields(auto& self, auto& visit)
    {
        visit("stand", self.stand)("type", self.type)("elite", self.isElite)("where", self.where);
        visit("general", self.hasGeneral)("rolled_return", self.hasRolledReturn)("last_turn", self.lastTurn);
    }
};

struct SoloState {
    std::optional<Role> opponent; // none: it does not play
    QStringList elite;            // these two, of the people's stands
    QStringList battered;
    std::optional<int> returning; // the unit whose return waits for a look at the table
    QString returnsBy;            // "behind", or a result of "solo-edge"
    std::vector<Blind> blinds;
    std::vector<SoloUnit> units;

    static void fields(auto& self, auto& visit)
    {
        visit("opponent", self.opponent)("elite", self.elite)("battered", self.battered);
        visit("returning", self.returning)("returns_by", self.returnsBy)("blinds", self.blinds)("units", self.units);
    }
};

QString blindId(int index);

// O1 to O5.
class Solo {
public:
    // Without a battle, the units are plain ones on a bare table. Without an umpire, the players move them.
    Solo(SoloRules rules, Tabletop& top, const amw::TableBattle* battle, amw::Umpire* umpire);

    SoloState state;

    bool plays() const { return state.opponent.has_value(); }
    bool isActing() const { return plays() && m_top.turn > 0 && m_top.side == state.opponent; }
    // `likelyOpponent` is only the answer that is proposed.
    SideAction setupAction(Role likelyOpponent);
    // A question that must be answered before anything else is done, and its answers. Empty if there is none.
    QString question() const;
    Actions answers();
    void addActionsDue(Actions& actions);
    void addOtherActions(Actions& actions);
    void addStandActions(Actions& actions, const Marker& stand);

    QString hint() const;
    QStringList notesOn(const Marker& stand) const;
    QString tally() const;
    bool isOpponentBroken() const;
    // On a bare table.
    bool arePeopleBroken() const;
    QRectF zone() const;
    // Refuses a place where that blind may not stand.
    void checkPlace(const Marker& blind) const;

private:
    // solo.cpp
    void setUpBareTable(const Answers& answers);
    void placeBlinds(SideUmpire& umpire);
    Role opponent() const { return state.opponent.value(); }
    const Marker& markerOf(const SoloUnit& unit) const { return m_top.marker(unit.stand); }
    std::vector<int> blindsLeft() const;
    int countDestroyed() const;
    double mmOf(double inches) const { return m_top.shrunkMm(inches, m_rules.fullTable); }
    QString distance(double inches) const { return m_top.length(mmOf(inches)); }
    void show(SoloUnit& unit, Vec place);
    Marker& addBlind(Vec place, std::optional<int> hides);

    // solo_spotting.cpp
    const Marker* spotterOf(int blind) const;
    std::vector<int> blindsToRoll() const;
    SideAction spotAction();
    void spot(int index, SideUmpire& umpire);
    std::vector<const Stand*> standsUnseen() const;
    void reveal(SoloType type, Vec place);
    void placeGroup(int first, bool isSingle, SideUmpire& umpire);

    // solo_actions.cpp
    bool hasMissiles(const SoloUnit& unit) const;
    std::optional<int> nextToAct() const;
    bool isOutmatched(const SoloUnit& unit) const;
    SideAction actAction(int index);
    void act(int index, const Answers& answers, SideUmpire& umpire);
    void obey(const SoloUnit& unit, Impulse impulse, double furtherMm, SideUmpire& umpire);
    void rollReturn(int index, SideUmpire& umpire);
    void hideBehindRearmost(int index, SideUmpire& umpire);
    Vec placeOfReturn() const;

    SoloRules m_rules;
    Tabletop& m_top;
    const amw::TableBattle* m_battle;
    amw::Umpire* m_umpire;
};

} // namespace bg::solo
