#include "games/pursuit/pursuit.h"

namespace bg::pursuit {

QStringList Pursuit::prompt() const
{
    switch (m_state.phase) {
    case PursuitPhase::Setup:
        return {Text::tr("Set out the column at one end of the road."),
                Text::tr("The road is five stands wide, on a table of 12 feet or more."),
                Text::tr("The column has %n turns to itself.", nullptr, m_rules.headStart)};
    case PursuitPhase::Reinforce:
        return {fill(Text::tr("Turn %1: the pursuers roll for who arrives."), m_state.turn)};
    case PursuitPhase::Enter:
        return {fill(Text::tr("%1 arrive: %2."), active().name, musterText(membersOf(m_state.active.value()))),
                Text::tr("They may exchange horsemen for foot now, and never later.")};
    case PursuitPhase::Escort:
        return {fill(Text::tr("Choose the cart's escort of %1."), m_state.escortWanted),
                Text::tr("A heavy horseman counts as two.")};
    case PursuitPhase::Over:
        return tally();
    case PursuitPhase::Cards:
        break;
    }
    if (!m_state.witnesses.isEmpty() && m_state.aims.empty())
        return {Text::tr("A unit routs, and the friends who see that test at once.")};
    if (!m_state.active || !isInPlay(m_state, *m_state.active))
        return {fill(Text::tr("Turn %1: draw a card."), m_state.turn)};
    return activationPrompt();
}

QStringList Pursuit::activationPrompt() const
{
    const PursuitUnit& unit = active();
    if (!m_state.aims.empty())
        return {fill(Text::tr("%1: name the other targets, or roll the shots."), unit.name)};
    if (isTestDue())
        return {fill(Text::tr("Turn %1: %2 must test morale first."), m_state.turn, unit.name)};
    const Figures members = membersOf(m_state.active.value());
    if (unit.isRouting())
        return {fill(Text::tr("Turn %1: %2 routs, and must run."), m_state.turn, unit.name),
                fill(Text::tr("In the open: %1."), distancesText(members, "open", true))};
    QStringList lines{fill(Text::tr("Turn %1: %2 to act."), m_state.turn, unit.name),
                      fill(Text::tr("In the open: %1."), distancesText(members, "open", unit.hasSeenEnemy)),
                      fill(Text::tr("On the road: %1."), distancesText(members, "road", unit.hasSeenEnemy))};
    if (!soldiersWho(FigureDeed::Charged).empty())
        return {fill(Text::tr("%1: fight a melee for each contact."), unit.name)};
    if (m_state.groupsArrived > 0 && !m_state.hasTested)
        lines << Text::tr("A unit tests morale as soon as an enemy comes within charge range.");
    if (m_state.groupsArrived > 0 && !soldiersWho(FigureDeed::None).empty())
        lines << Text::tr("Shoot first: a move or a charge takes every figure that has not shot.");
    return lines;
}

QStringList Pursuit::tally() const
{
    const auto count = [this](FigureKind kind, FigureFate fate) {
        return countOf(all([&](const Figure& each) { return each.kind == kind && each.fate == fate; }));
    };
    QStringList lines{count(FigureKind::Leader, FigureFate::Safe) > 0 ? Text::tr("The end: the leader got away.")
                                                                      : Text::tr("The end: the leader is slain.")};
    for (const bool isPursuer : {false, true}) {
        const auto soldiers = [&](FigureFate fate) {
            return countOf(all([&](const Figure& each) {
                return isSoldier(each) && each.fate == fate && each.unit
                       && m_state.units.at(*each.unit).isPursuer == isPursuer;
            }));
        };
        lines << fill(Text::tr("%1: %2 safe, %3 still on the table, %4 killed, %5 captured."),
                      isPursuer ? Text::tr("Pursuers") : Text::tr("The column's soldiers"), soldiers(FigureFate::Safe),
                      soldiers(FigureFate::OnTable), soldiers(FigureFate::Killed), soldiers(FigureFate::Captive));
    }
    return lines << fill(Text::tr("Carts carried off: %1. Prisoners freed: %2. Camp followers killed: %3."),
                         count(FigureKind::Cart, FigureFate::Looted), count(FigureKind::Prisoner, FigureFate::Freed),
                         count(FigureKind::Follower, FigureFate::Killed));
}

QString Pursuit::conditionText(int unit) const
{
    const PursuitUnit& own = m_state.units.at(unit);
    QStringList notes;
    for (const auto& [applies, text] :
         {std::pair(own.isRouting(), Text::tr("routing")), std::pair(own.failures == 1, Text::tr("failed morale")),
          std::pair(own.isTestDue, Text::tr("must test")), std::pair(own.isRiddenDown, Text::tr("ridden through")),
          std::pair(own.hasSeenEnemy, Text::tr("fleeing")), std::pair(hasLostCaptain(unit), Text::tr("leaderless"))}) {
        if (applies && isInPlay(m_state, unit))
            notes << text;
    }
    const auto note = [&](const QString& pattern, const Test& test) {
        if (const Figures found = all(test); !found.empty())
            notes << fill(pattern, countOf(found));
    };
    for (const auto& entry :
         {std::pair(FigureFate::Safe, Text::tr("%1 safe")), std::pair(FigureFate::Killed, Text::tr("%1 killed")),
          std::pair(FigureFate::Captive, Text::tr("%1 captured"))})
        note(entry.second, [&](const Figure& each) { return each.unit == unit && each.fate == entry.first; });
    if (const int wounded = woundedHorses(unit); wounded > 0)
        notes << Text::tr("%n horses wounded", nullptr, wounded);
    note(Text::tr("%1 unhorsed"), [&](const Figure& each) {
        return each.unit == unit && each.fate == FigureFate::OnTable && each.horseHits > 0 && !isMounted(each);
    });
    note(Text::tr("%1 escorting"),
         [&](const Figure& each) { return each.unit == unit && each.fate == FigureFate::OnTable && each.escorts; });
    note(Text::tr("guards %1"),
         [&](const Figure& each) { return each.heldBy == unit && each.fate == FigureFate::Captive; });
    return notes.join(", ");
}

UnitList Pursuit::roster() const
{
    UnitList list{{Text::tr("Card"), Text::tr("Unit"), Text::tr("On the table")}};
    for (int unit = 0; unit < countOf(m_state.units); ++unit) {
        const PursuitUnit& own = m_state.units[unit];
        QStringList lines{musterText(membersOf(unit)), conditionText(unit)};
        lines.removeAll(QString());
        list.rows.push_back({{cardText(own.card), own.name, lines.join(u'\n')},
                             m_state.active == unit && !isOver(),
                             !isInPlay(m_state, unit)});
    }
    const Figures waiting = all([](const Figure& each) { return each.fate == FigureFate::Waiting; });
    if (m_state.isFromCampaign && !waiting.empty())
        list.rows.push_back({{{}, Text::tr("Still to come"), musterText(waiting)}, false, true});
    return list;
}

} // namespace bg::pursuit
