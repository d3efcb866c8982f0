#pragma once

#include "games/pursuit/pursuit_state.h"
#include "games/umpire/side_game.h"
#include "games/umpire/side_umpire.h"
#include <QPointF>

namespace bg::pursuit {

struct UnitList {
    struct Row {
        QStringList cells;
        bool isActive = false;
        bool isOut = false;
    };

    QStringList headings;
    std::vector<Row> rows;
};

// U1 to U9. Each group of its private members has a source file of its own.
class Pursuit : public SideGame {
public:
    Pursuit(PursuitRules rules, PursuitState start);

    QStringList prompt() const override;
    Actions actions() override;
    bool isOver() const override { return m_state.phase == PursuitPhase::Over; }
    QJsonObject saved() const override { return recordToJson(m_state); }
    void restore(const QJsonObject& json) override;

    const PursuitState& state() const { return m_state; }
    UnitList roster() const;
    // Of the unit's figures on the table.
    int countFigures(int unit) const { return countOf(membersOf(unit)); }
    int woundedHorses(int unit) const;
    bool hasLeader(int unit) const;

private:
    using Figures = std::vector<int>;
    using Test = std::function<bool(const Figure&)>;

    // pursuit_figures.cpp
    Figure& figure(int index) { return m_state.figures.at(index); }
    const Figure& figure(int index) const { return m_state.figures.at(index); }
    PursuitUnit& active() { return m_state.units.at(m_state.active.value()); }
    const PursuitUnit& active() const { return m_state.units.at(m_state.active.value()); }
    const FigureProfile& profile(const Figure& each) const { return m_rules.figures.at(each.kind); }
    bool isMounted(const Figure& each) const { return each.horseHits < profile(each).horseHits; }
    bool isHeavyHorse(const Figure& each) const { return isMounted(each) && each.kind <= FigureKind::HeavyCavalry; }
    bool isEnemy(const Figure& each) const;
    Figures all(const Test& test) const;
    Figures onTable(const Test& test) const;
    Figures membersOf(int unit) const;
    Figures captivesOf(int unit) const;
    std::optional<int> guardOf(int unit) const;
    // The active unit's soldiers who have done this, and neither guard nor escort.
    Figures soldiersWho(FigureDeed deed) const;
    bool hasLostCaptain(int unit) const;
    QString figureText(int index) const;
    QString musterText(const Figures& figures) const;
    // Figures that are alike make one choice, whose id is the first of them.
    Choices groupsOf(const Figures& figures) const;
    Figures groupOf(const Figures& figures, int first) const;
    Figures takeFromGroup(const Figures& figures, int first, int count, const QString& rule) const;
    Choices unitsOf(const Figures& figures) const;
    // The first of the largest group of that unit among those figures, and its size.
    std::pair<QString, int> largestGroup(const Figures& figures, std::optional<int> unit) const;
    // After blows or shots: sums up what has changed since `before`, and tests the morale that is due.
    void reckon(const std::vector<Figure>& before, SideUmpire& umpire);
    void lose(int index, FigureFate fate, SideUmpire& umpire);
    void releaseUnguarded(SideUmpire& umpire);

    // pursuit.cpp
    void startTurn(SideUmpire& umpire);
    void turnUp(const QString& card, SideUmpire& umpire);
    void endActivation();
    void addCardActions(Actions& actions);

    // pursuit_arrivals.cpp
    bool canReinforce() const;
    bool bringOn(FigureKind kind, int unit);
    void reinforce(SideUmpire& umpire);
    SideAction enterAction();
    void enter(const Answers& answers, SideUmpire& umpire);

    // pursuit_morale.cpp
    bool isTestDue() const;
    SideAction moraleAction();
    SideAction othersMoraleAction();
    SideAction witnessesAction();
    bool isMostlyFoot(int unit) const;
    bool testMorale(int index, QStringList modifiers, SideUmpire& umpire);
    void addChargeActions(Actions& actions);
    void charge(const Answers& answers, SideUmpire& umpire);
    void rideDown(int unit, int riders, SideUmpire& umpire);

    // pursuit_moves.cpp
    double inchesOf(const Figure& each, const QString& ground, bool isRunning) const;
    QString distancesText(const Figures& figures, const QString& ground, bool isRunning) const;
    std::vector<Question> groundQuestions() const;
    void checkWall(const Answers& answers, const Figures& figures) const;
    void addMoveActions(Actions& actions);
    void move(const Answers& answers, SideUmpire& umpire);
    void leave(const Figures& figures, SideUmpire& umpire);

    // pursuit_combat.cpp
    void addCombatActions(Actions& actions);
    void aim(const Answers& answers, SideUmpire& umpire);
    void loose(SideUmpire& umpire);
    QStringList meleeModifiers(int index, int foe, int further, bool isShorter) const;
    void melee(const Answers& answers, SideUmpire& umpire);

    // pursuit_loot.cpp
    void addLootActions(Actions& actions);
    SideAction escortAction();

    // pursuit_road.cpp
    void placeNewUnits();
    void put(int unit, QPointF place);
    double inchesBetween(int unit, int other) const;
    // To the active unit, of those that the figures belong to.
    std::optional<int> nearestUnit(const Figures& figures) const;
    void moveToward(int other, double inches);
    void moveOnRoad(double inches, const Answers& answers);
    void arriveAt(int unit, const QString& edge);
    SideAction placeAction();
    SideAction marchAction();

    // pursuit_text.cpp
    QStringList activationPrompt() const;
    QStringList tally() const;
    QString conditionText(int unit) const;

    PursuitRules m_rules;
    PursuitState m_state;
};

} // namespace bg::pursuit
