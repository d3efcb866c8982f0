#include "games/solo/solo.h"
#include "games/solo/solo_results.h"

#include <algorithm>

// O3 and O4: what the opponent's units do, and whether those that slink away come back.
namespace bg::solo {
namespace {

QString orderText(Impulse action, bool hasMissiles)
{
    if (action == Impulse::Caution)
        return hasMissiles ? Text::tr("%1 closes to range. Skirmishers already in range may skirmish forward.")
                           : Text::tr("%1 stays where it is.");
    if (action == Impulse::Advance)
        return hasMissiles ? Text::tr("%1 closes to short range.") : Text::tr("%1 moves up, without making contact.");
    return hasMissiles ? Text::tr("%1 stands and shoots if it is in range, and else closes to short range.")
                       : Text::tr("%1 charges if it can, and else moves toward the nearest enemy.");
}

} // namespace

void Solo::addOpponentActions(Actions& actions)
{
    const auto waiting = [this](Whereabouts where) {
        return units([&](const SoloUnit& unit) { return unit.where == where && unit.lastTurn < m_state.turn; });
    };
    if (const Choices away = waiting(Whereabouts::Away); !away.empty()) {
        actions.push_back({"return",
                           fill(Text::tr("Roll for the return of %1"), away.front().label),
                           "O4",
                           {},
                           [this, index = away.front().id.toInt()](const Answers&, SideUmpire& umpire) {
                               rollReturn(index, umpire);
                           }});
    } else if (const Choices fresh = waiting(Whereabouts::OnTable); !fresh.empty()) {
        std::vector questions{
            Question::one("unit", Text::tr("Unit"), fresh),
            Question::flag("can-contact", Text::tr("It can reach an enemy")),
            Question::flag("outmatched", Text::tr("A stronger enemy can charge it")),
            Question::flag("far", fill(Text::tr("The nearest enemy is over %1 away"), distance(m_rules.step)))};
        if (!m_host)
            questions.push_back(Question::flag("elite", Text::tr("It is fielded as elite")));
        actions.push_back({"act", Text::tr("Roll its action"), "O3", questions,
                           [this](const Answers& answers, SideUmpire& umpire) { act(answers, umpire); }});
    } else {
        actions.push_back(
            {"turn", Text::tr("End the opponent's turn"), "O3", {}, [this](const Answers&, SideUmpire& umpire) {
                 endOpponentsTurn(umpire);
             }});
    }
}

void Solo::endOpponentsTurn(SideUmpire& umpire)
{
    m_state.isOpponentsTurn = false;
    umpire.say(fill(Text::tr("Turn %1 begins, with the people."), ++m_state.turn));
}

void Solo::act(const Answers& answers, SideUmpire& umpire)
{
    SoloUnit& unit = m_state.units.at(answers.number("unit"));
    const SoloProfile& profile = m_rules.types.at(unit.type);
    if (answers.flag("elite") && !unit.isElite && unit.type != SoloType::Warriors
        && unit.type != SoloType::HeavyCavalry)
        refuse(Text::tr("Only warriors and heavy cavalry may be fielded as elite."), "O2");
    unit.isElite = unit.isElite || answers.flag("elite");
    unit.lastTurn = m_state.turn;
    QStringList modifiers;
    for (const char* name : {"can-contact", "elite", "outmatched"}) {
        if (QLatin1String(name) == QLatin1String("elite") ? unit.isElite : answers.flag(name))
            modifiers << name;
    }
    const auto action = resultAs<Impulse>(umpire.roll("solo-action", unit.name, modifiers).result);
    int activation = umpire.die(6, Text::tr("Activation, first die"), "O3");
    activation += umpire.die(6, Text::tr("Activation, second die"), "O3");
    if (activation < profile.activation) {
        umpire.say(
            fill(Text::tr("%1 fails to activate, with %2 against %3."), unit.name, activation, profile.activation));
        if (m_rules.failureEndsTurn)
            endOpponentsTurn(umpire);
    } else if (action == Impulse::Slink) {
        umpire.say(fill(Text::tr("%1 slinks away. Take it off the table."), unit.name));
        rollReturn(answers.number("unit"), umpire);
    } else {
        umpire.say(fill(orderText(action, profile.hasMissiles), unit.name));
        if (action == Impulse::Fervour && answers.flag("far"))
            umpire.say(fill(Text::tr("It goes %1 further."), distance(umpire.die(6, Text::tr("Fervour"), "O3"))));
    }
}

void Solo::rollReturn(int index, SideUmpire& umpire)
{
    SoloUnit& unit = m_state.units.at(index);
    QStringList modifiers(unit.hasRolledReturn ? 0 : 1, QStringLiteral("first"));
    modifiers << QStringList(countUnits(Whereabouts::Gone), QStringLiteral("gone"))
              << QStringList(countUnits(Whereabouts::Destroyed), QStringLiteral("destroyed"));
    const auto result =
        resultAs<Return>(umpire.roll("solo-return", fill(Text::tr("Return of %1"), unit.name), modifiers).result);
    unit.hasRolledReturn = true;
    unit.lastTurn = m_state.turn;
    unit.where = result == Return::Gone ? Whereabouts::Gone : Whereabouts::Away;
    if (result == Return::Gone) {
        umpire.say(Text::tr("It is gone for good."));
    } else if (result == Return::Blind) {
        hideBehindRearmost(index, umpire);
    } else {
        m_state.returning = index;
        m_state.returnsBy =
            result == Return::Edge ? umpire.roll("solo-edge", Text::tr("Its edge")).result : enumName(result);
    }
}

void Solo::hideBehindRearmost(int index, SideUmpire& umpire)
{
    SoloUnit& unit = m_state.units.at(index);
    std::vector<std::pair<QPoint, QString>> marks;
    for (const Choice& each : blinds())
        marks.emplace_back(QPoint(m_state.blinds.at(each.id.toInt()).x, m_state.blinds.at(each.id.toInt()).y),
                           each.label);
    if (marks.empty()) {
        for (const SoloUnit& other : m_state.units) {
            if (other.where == Whereabouts::OnTable)
                marks.emplace_back(QPoint(other.x, other.y), Text::tr("the rearmost unit"));
        }
    }
    if (marks.empty())
        marks.emplace_back(QPoint(unit.x, unit.y), Text::tr("the place where it left"));
    const auto [place, name] =
        std::ranges::min(marks, {}, [this](const auto& mark) { return QPoint::dotProduct(mark.first, forward()); });
    unit.where = Whereabouts::Hidden;
    put(unit, place - forward() * (m_state.widthMm / 16));
    umpire.say(fill(Text::tr("Put a new blind, %1, behind %2."), blindName(countOf(m_state.blinds)), name));
    m_state.blinds.push_back({unit.x, unit.y, 0, false, index});
}

QString Solo::returnQuestion() const
{
    const std::map<QString, QString> questions{
        {"behind", Text::tr("Is the place %2 behind where %1 left still on the table?")},
        {"own", Text::tr("Can %1 come on at its own edge, %2 or more from the enemy?")},
        {"left", Text::tr("Can %1 come on at the edge on its left, %2 or more from the enemy?")},
        {"right", Text::tr("Can %1 come on at the edge on its right, %2 or more from the enemy?")},
        {"far", Text::tr("Can %1 come on at the people's edge, %2 or more from the enemy?")}};
    return fill(questions.at(m_state.returnsBy), m_state.units.at(m_state.returning.value()).name,
                distance(m_rules.step));
}

Actions Solo::returnActions()
{
    const auto comeBack = [this](const Answers&, SideUmpire& umpire) {
        SoloUnit& unit = m_state.units.at(std::exchange(m_state.returning, {}).value());
        const QPointF ahead = forward();
        const QPointF right(-ahead.y(), ahead.x());
        const QPointF centre(m_state.widthMm / 2.0, m_state.depthMm / 2.0);
        const std::map<QString, QPointF> ways{{"own", -ahead}, {"far", ahead}, {"left", -right}, {"right", right}};
        put(unit, m_state.returnsBy == enumName(Return::Behind)
                      ? QPointF(unit.x, unit.y) - ahead * stepMm()
                      : centre + ways.at(m_state.returnsBy) * (m_state.widthMm + m_state.depthMm));
        unit.where = Whereabouts::OnTable;
        umpire.say(fill(Text::tr("%1 is back on the table."), unit.name));
    };
    const auto stayAway = [this](const Answers&, SideUmpire& umpire) {
        SoloUnit& unit = m_state.units.at(std::exchange(m_state.returning, {}).value());
        const bool isGone = m_state.returnsBy == enumName(Return::Behind);
        unit.where = isGone ? Whereabouts::Gone : Whereabouts::Away;
        umpire.say(fill(isGone ? Text::tr("%1 is gone for good.") : Text::tr("%1 rolls again next turn."), unit.name));
    };
    return {{"yes", Text::tr("Yes: it returns"), "O4", {}, comeBack}, {"no", Text::tr("No"), "O4", {}, stayAway}};
}

} // namespace bg::solo
