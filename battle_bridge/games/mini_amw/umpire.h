#pragma once

#include "games/mini_amw/board.h"
#include "games/mini_amw/combat.h"
#include "games/umpire/side_umpire.h"
#include "games/umpire/tabletop.h"

namespace bg::amw {

// A1 to A6 on a Tabletop. It refuses what the rules forbid whatever the distances, and only proposes the rest.
class Umpire {
public:
    Umpire(const TableBattle& battle, Tabletop& top);

    const Profile& profileOf(const Marker& stand) const { return pieceOf(stand).profile; }

    // For the stand that is selected: to shoot, charge, fight or withdraw.
    void addStandActions(Actions& actions);
    // Every shot, and every melee, that the picture shows is due.
    void addActionsDue(Actions& actions);
    // Of this turn. Empty if there is nothing.
    QString leftUndone() const;
    void addAdvanceAction(Actions& actions);

    // The enemy that the players chose for the selected stand, or else the likeliest.
    const Marker* targetOfSelection() const;
    // Who would shoot at whom, if all shot now.
    std::vector<std::pair<QString, QString>> shotsDue() const;
    // Its move, range, save and morale.
    QString figuresOf(const Marker& stand) const;
    // How the picture stands to a shot or a charge at that enemy.
    QString outlook(const Marker& stand, const Marker& enemy) const;

    const Marker* shootingTarget(const Marker& stand) const;
    // These move a stand as the app would. Each says whether it could.
    bool advance(Marker& stand, Vec goal);
    bool charge(Marker& stand, const Marker& enemy, SideUmpire& umpire);
    // A stand that was put down against an enemy has charged it.
    void joinMelee(Marker& stand, Vec from, SideUmpire& umpire);

private:
    struct Blows {
        QString charger;
        QString target;
        MeleeEdge edge;
        MeleeEdge reply;
        bool strikesBack = true;
    };
    // Hits by stand. All blows of one action fall together.
    using Casualties = std::map<QString, int>;

    // umpire.cpp
    const BattlePlan::Piece& pieceOf(const Marker& stand) const;
    bool tryOnBoard(Marker& stand, const std::function<bool(Board&, Fighter&)>& move);
    void requireReady(const Marker& stand) const;
    SideAction chargeAction(const Marker& stand, const Marker& enemy);
    void declareCharge(Marker& stand, const Marker& enemy, int face, SideUmpire& umpire);
    void meet(Marker& stand, const Marker& enemy, int face, SideUmpire& umpire);
    void withdraw(const Contact& contact, Marker& stand, SideUmpire& umpire);

    // umpire_dice.cpp
    bool isTarget(const Marker& stand, const Marker& enemy) const;
    Shelter shelterOf(const Marker& stand, const Marker& enemy) const;
    SideAction shootAction(const Marker& stand, const Marker& enemy);
    void shoot(Marker& stand, const Marker& enemy, const Shelter& shelter, Casualties& casualties, SideUmpire& umpire);
    Blows blowsOf(const Contact& contact) const;
    SideAction fightAction(const Contact& contact);
    void fight(const Blows& blows, Casualties& casualties, SideUmpire& umpire);
    void strike(const Attack& attack, const Marker& stand, const Marker& enemy, Casualties& casualties,
                SideUmpire& umpire) const;
    void suffer(const Casualties& casualties, SideUmpire& umpire);

    BattlePlan m_plan;
    Tabletop& m_top;
};

// "4+", or a dash for a save that cannot be made.
QString scoreText(int needed);

} // namespace bg::amw
