#include "games/solo/solo.h"

namespace bg::solo {

QStringList Solo::prompt() const
{
    if (m_state.turn == 0)
        return {m_host ? Text::tr("Say which side the app plays.")
                       : Text::tr("Say what the people have, and on what table.")};
    const int gone = countUnits(Whereabouts::Gone);
    const int destroyed = countUnits(Whereabouts::Destroyed);
    const QString tally = fill(Text::tr("Blinds left: %1. Opponents gone for good: %2. Destroyed: %3."),
                               countOf(blinds()), gone, destroyed);
    if (isOver())
        return endLines(m_state.end) << tally;
    if (m_state.returning)
        return {returnQuestion()};
    if (isOpponentBroken() || arePeopleBroken())
        return {arePeopleBroken() ? Text::tr("The people's side is broken: end the battle.")
                                  : Text::tr("The opponent is broken: end the battle."),
                tally};
    if (m_state.isOpponentsTurn)
        return {fill(Text::tr("Turn %1: the opponent's units act, one by one."), m_state.turn), tally};
    return {
        fill(Text::tr("Turn %1: the people move and fight."), m_state.turn),
        fill(Text::tr("Spot each blind that a unit which is not battered sees within %1."), distance(m_rules.sight)),
        tally};
}

UnitList Solo::roster() const
{
    const QStringList places{Text::tr("on the table"), Text::tr("away, to roll again"), Text::tr("under a blind"),
                             Text::tr("gone for good"), Text::tr("destroyed")};
    UnitList list{{Text::tr("Side"), Text::tr("Unit"), Text::tr("State")}};
    for (const SoloUnit& unit : m_state.units) {
        const bool isOn = unit.where == Whereabouts::OnTable;
        QStringList notes{isOn && m_state.isOpponentsTurn && unit.lastTurn == m_state.turn
                              ? Text::tr("has acted")
                              : places.at(int(unit.where))};
        if (unit.isElite)
            notes << Text::tr("elite");
        if (unit.hasGeneral)
            notes << Text::tr("with the general");
        list.rows.push_back({{Text::tr("Opponent"), unit.name, notes.join(", ")},
                             isOn && m_state.isOpponentsTurn && unit.lastTurn < m_state.turn && !isOver(),
                             unit.where >= Whereabouts::Gone});
    }
    for (const PeoplesUnit& unit : m_state.people)
        list.rows.push_back({{Text::tr("People"), unit.name,
                              unit.isDestroyed  ? places.back()
                              : unit.isBattered ? Text::tr("battered")
                                                : places.front()},
                             false,
                             unit.isDestroyed});
    return list;
}

} // namespace bg::solo
