#pragma once

#include "field/field.h"
#include "games/solo/solo_rules.h"
#include "games/umpire/battle_end.h"
#include "games/umpire/side_umpire.h"

// Places are in millimetres, as on the field. Nothing is removed from these lists.
namespace bg::solo {

struct Blind {
    int x = 0;
    int y = 0;
    int lastRolled = 0; // the turn
    bool isLifted = false;
    std::optional<int> hides; // O4: a unit that has slunk away

    static constexpr auto table = "blinds";
    static void fields(auto& self, auto& visit)
    {
        visit("x", self.x)("y", self.y)("last_rolled", self.lastRolled)("lifted", self.isLifted)("hides", self.hides);
    }
};

enum class Whereabouts { OnTable, Away, Hidden, Gone, Destroyed };
constexpr auto enumNames(Whereabouts)
{
    return std::array{"on-table", "away", "hidden", "gone", "destroyed"};
}

struct SoloUnit {
    QString name;
    QString stand; // in a campaign
    SoloType type = SoloType::Spear;
    bool isElite = false;
    int x = 0;
    int y = 0;
    Whereabouts where = Whereabouts::OnTable;
    bool hasGeneral = false;
    bool hasRolledReturn = false;
    int lastTurn = 0; // in which it acted, or rolled to return

    static constexpr auto table = "units";
    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name)("stand", self.stand)("type", self.type)("elite", self.isElite);
        visit("x", self.x)("y", self.y);
        visit("where", self.where)("general", self.hasGeneral)("rolled_return", self.hasRolledReturn);
        visit("last_turn", self.lastTurn);
    }
};

struct PeoplesUnit {
    QString name;
    QString stand;
    bool isElite = false;
    bool isBattered = false;
    bool isDestroyed = false;

    static constexpr auto table = "people";
    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name)("stand", self.stand)("elite", self.isElite)("battered", self.isBattered);
        visit("destroyed", self.isDestroyed);
    }
};

struct SoloState {
    int turn = 0; // 0: not set up
    bool isOpponentsTurn = false;
    Role opponent = Role::Defender;
    Edge edge = Edge::North; // the opponent's
    int widthMm = 0;
    int depthMm = 0;
    int zoneMm = 0;
    std::optional<int> returning; // the unit whose return waits for a look at the table
    QString returnsBy;            // "behind", or a result of "solo-edge"
    std::vector<Blind> blinds;
    std::vector<SoloUnit> units;
    std::vector<PeoplesUnit> people;
    BattleEnd end;

    static void fields(auto& self, auto& visit)
    {
        visit("turn", self.turn)("opponents_turn", self.isOpponentsTurn)("opponent", self.opponent)("edge", self.edge);
        visit("width", self.widthMm)("depth", self.depthMm)("zone", self.zoneMm)("returning", self.returning);
        visit("returns_by", self.returnsBy)("blinds", self.blinds)("units", self.units)("people", self.people);
        BattleEnd::fields(self.end, visit);
    }
};

// O1 to O5.
class Solo : public SideGameOf<SoloState> {
public:
    // `likelyOpponent` is only the answer that is proposed.
    explicit Solo(SoloRules rules, std::optional<HostBattle> host = {}, Role likelyOpponent = Role::Defender);

    QStringList prompt() const override;
    Actions actions() override;
    UnitList roster() const override;
    bool isOver() const override { return !m_state.end.winner.isEmpty(); }

    // Null without a campaign.
    const Field* field() const { return m_host ? &m_host->setup.field : nullptr; }
    QRectF zone() const;
    QStringList destroyedStands() const;

private:
    // solo.cpp
    SideAction setupAction();
    void setUp(const Answers& answers, SideUmpire& umpire);
    void addTallyActions(Actions& actions);
    SideAction placeAction();
    SideAction endOfBattle();
    bool isOpponentBroken() const;
    bool arePeopleBroken() const;
    int countUnits(Whereabouts where) const;
    Choices units(const std::function<bool(const SoloUnit&)>& test) const;
    Choices blinds(const std::function<bool(const Blind&)>& test = {}) const;
    Choices people() const;
    QPoint forward() const;
    double stepMm() const;
    QString distance(double inches) const;
    void put(SoloUnit& unit, QPointF place) const;

    // solo_spotting.cpp
    void addSpottingActions(Actions& actions);
    void spot(const Answers& answers, SideUmpire& umpire);
    std::vector<const Stand*> standsUnseen() const;
    void reveal(SoloType type, QPoint place, SideUmpire& umpire);
    void placeGroup(int first, bool isSingle, SideUmpire& umpire);

    // solo_actions.cpp
    void addOpponentActions(Actions& actions);
    void act(const Answers& answers, SideUmpire& umpire);
    void endOpponentsTurn(SideUmpire& umpire);
    void rollReturn(int index, SideUmpire& umpire);
    void hideBehindRearmost(int index, SideUmpire& umpire);
    QString returnQuestion() const;
    Actions returnActions();

    SoloRules m_rules;
    std::optional<HostBattle> m_host;
};

QString blindName(int index);

} // namespace bg::solo
