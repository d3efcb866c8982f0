#pragma once

#include "games/beasts/beasts.h"
#include "games/solo/solo.h"

namespace bg {

class TomlNode;

// All that is played on one table: a battle with its umpire, the solo opponent and the beasts, or either of those two
// alone on a bare table. They share the Tabletop, and so the turn and the tally.
class TableGame : public SideGame {
public:
    enum class Alone { Solo, Beasts };

    // Of `rules`, only the side games' sections are read, and it may lack them.
    TableGame(amw::TableBattle battle, const TomlNode& rules);
    TableGame(Alone game, const TomlNode& rules);

    QStringList prompt() const override;
    Actions actions() override;
    bool isOver() const override { return hasBroken(Role::Attacker) || hasBroken(Role::Defender); }
    QJsonObject saved() const override;
    void restore(const QJsonObject& json) override;

    Tabletop& top() { return m_top; }
    const Tabletop& top() const { return m_top; }
    // Each is null where it has no part.
    const amw::TableBattle* battle() const { return m_battle ? &*m_battle : nullptr; }
    const amw::Umpire* umpire() const { return m_umpire ? &*m_umpire : nullptr; }
    const solo::Solo* solo() const { return m_solo && m_solo->plays() ? &*m_solo : nullptr; }
    const beasts::Beasts* beasts() const { return m_beasts && m_beasts->areLoose() ? &*m_beasts : nullptr; }

    // The side that is proposed for the solo opponent.
    Role likelyOpponent = Role::Defender;

    // A click on that marker, or with none on the bare ground.
    void click(const QString& id);
    // Its name, and then lines about it.
    QStringList cardOf(const Marker& marker) const;
    QString tallyOf(Role role) const;
    // A line for each type on the table: "Spears: A1 A2".
    QString typesOf(Role role) const;
    bool hasBroken(Role role) const;
    // As things stand. Surrounded stands are listed as captured, for the victors to decide.
    TableResult result() const;

    // Takes over a state of the solo opponent or the beasts from when each had a game of its own.
    void takeOverSolo(const QJsonObject& earlier);
    void takeOverBeasts(const QJsonObject& earlier);

private:
    // table_game.cpp
    void deploy();
    void bringOnSupporters(SideUmpire& umpire);
    Actions offer();
    Points pointsOf(const Marker& stand) const;
    Leaders leadersStanding() const;
    SideAction startAction();
    SideAction turnAction();
    SideAction placeAction();
    void place(Marker& marker, const Answers& answers, SideUmpire& umpire);
    void addTallyActions(Actions& actions, const Marker& stand);
    TableResult losses() const;

    // table_text.cpp
    QString question() const;
    QString headline() const;

    std::optional<amw::TableBattle> m_battle;
    Tabletop m_top;
    std::optional<amw::Umpire> m_umpire;
    std::optional<solo::Solo> m_solo;
    std::optional<beasts::Beasts> m_beasts;
};

} // namespace bg
