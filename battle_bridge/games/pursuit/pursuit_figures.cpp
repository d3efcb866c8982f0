#include "games/pursuit/pursuit.h"

#include <algorithm>

namespace bg::pursuit {

bool Pursuit::isEnemy(const Figure& each) const
{
    return each.unit && m_state.units.at(*each.unit).isPursuer != active().isPursuer;
}

Pursuit::Figures Pursuit::all(const Test& test) const
{
    Figures found;
    for (int i = 0; i < countOf(m_state.figures); ++i) {
        if (test(figure(i)))
            found.push_back(i);
    }
    return found;
}

Pursuit::Figures Pursuit::onTable(const Test& test) const
{
    return all([&](const Figure& each) { return each.fate == FigureFate::OnTable && !each.heldBy && test(each); });
}

Pursuit::Figures Pursuit::membersOf(int unit) const
{
    return onTable([&](const Figure& each) { return each.unit == unit; });
}

Pursuit::Figures Pursuit::captivesOf(int unit) const
{
    return all([&](const Figure& each) {
        return (each.fate == FigureFate::Captive && each.heldBy == unit)
               || (each.fate == FigureFate::OnTable && each.kind == FigureKind::Prisoner && each.unit == unit);
    });
}

// U8: the last of its soldiers, for as long as it has captives.
std::optional<int> Pursuit::guardOf(int unit) const
{
    const Figures soldiers = onTable([&](const Figure& each) {
        return each.unit == unit && isSoldier(each) && !each.escorts && each.kind != FigureKind::Leader;
    });
    return soldiers.empty() || captivesOf(unit).empty() ? std::nullopt : std::optional(soldiers.back());
}

Pursuit::Figures Pursuit::soldiersWho(FigureDeed deed) const
{
    Figures soldiers = onTable([&](const Figure& each) {
        return each.unit == m_state.active && isSoldier(each) && each.deed == deed && !each.escorts;
    });
    std::erase(soldiers, guardOf(m_state.active.value()).value_or(-1));
    return soldiers;
}

bool Pursuit::hasLeader(int unit) const
{
    return !onTable([&](const Figure& each) { return each.unit == unit && each.kind == FigureKind::Leader; }).empty();
}

bool Pursuit::hasLostCaptain(int unit) const
{
    const std::optional<int> captain = m_state.units.at(unit).captain;
    return captain && (figure(*captain).fate == FigureFate::Killed || figure(*captain).fate == FigureFate::Captive);
}

QString Pursuit::figureText(int index) const
{
    const Figure& each = figure(index);
    QStringList notes;
    if (each.unit && m_state.units.at(*each.unit).captain == index && each.kind != FigureKind::Leader)
        notes << Text::tr("leads it");
    if (each.horseHits > 0)
        notes << (isMounted(each) ? fill(Text::tr("horse hit ×%1"), each.horseHits) : Text::tr("unhorsed"));
    if (each.escorts)
        notes << Text::tr("escort");
    return notes.isEmpty() ? profile(each).name : fill("%1 (%2)", profile(each).name, notes.join(", "));
}

QString Pursuit::musterText(const Figures& figures) const
{
    FigureCounts muster;
    for (const int index : figures)
        ++muster[figure(index).kind];
    QStringList parts;
    for (const auto& [kind, count] : muster)
        parts << fill("%1 × %2", count, m_rules.figures.at(kind).name);
    return parts.join(", ");
}

// Those of its unit that are like that one. The unit's first figure comes last among its like, unless it is named.
Pursuit::Figures Pursuit::groupOf(const Figures& figures, int first) const
{
    const auto looksOf = [this](int index) {
        const Figure& each = figure(index);
        return std::tuple(each.unit, each.kind, each.horseHits, each.escorts.has_value());
    };
    const auto captain = m_state.units.at(figure(first).unit.value()).captain;
    Figures group = figures;
    std::erase_if(group,
                  [&](int index) { return captain == first ? index != first : looksOf(index) != looksOf(first); });
    if (const auto place = std::ranges::find(group, captain); place != group.end())
        std::rotate(place, place + 1, group.end());
    return group;
}

Choices Pursuit::groupsOf(const Figures& figures) const
{
    std::map<std::tuple<int, FigureKind, QString>, int> firsts;
    for (const int index : figures)
        firsts.try_emplace({figure(index).unit.value(), figure(index).kind, figureText(index)}, index);
    Choices choices;
    for (const auto& [key, first] : firsts)
        choices.push_back({QString::number(first), fill("%1: %2 × %3", m_state.units.at(std::get<int>(key)).name,
                                                        countOf(groupOf(figures, first)), std::get<QString>(key))});
    return choices;
}

Pursuit::Figures Pursuit::takeFromGroup(const Figures& figures, int first, int count, const QString& rule) const
{
    Figures group = groupOf(figures, first);
    if (count > countOf(group))
        refuse(fill(Text::tr("%1 has only %2 × %3 for that, not %4."),
                    m_state.units.at(figure(first).unit.value()).name, countOf(group), figureText(first), count),
               rule);
    group.resize(count);
    return group;
}

Choices Pursuit::unitsOf(const Figures& figures) const
{
    Choices choices;
    for (const int index : figures) {
        const int unit = figure(index).unit.value();
        if (std::ranges::count(choices, QString::number(unit), &Choice::id) == 0)
            choices.push_back({QString::number(unit), m_state.units.at(unit).name});
    }
    return choices;
}

std::pair<QString, int> Pursuit::largestGroup(const Figures& figures, std::optional<int> unit) const
{
    const int first = std::ranges::max(
        figures, {}, [&](int index) { return std::pair(figure(index).unit == unit, groupOf(figures, index).size()); });
    return {QString::number(first), countOf(groupOf(figures, first))};
}

int Pursuit::woundedHorses(int unit) const
{
    return countOf(
        onTable([&](const Figure& each) { return each.unit == unit && each.horseHits > 0 && isMounted(each); }));
}

void Pursuit::reckon(const std::vector<Figure>& before, SideUmpire& umpire)
{
    struct Harm {
        std::map<FigureFate, Figures> lost;
        int horseHits = 0;
    };
    std::map<int, Harm> harm;
    for (int i = 0; i < countOf(before); ++i) {
        if (figure(i).fate != before[i].fate)
            harm[figure(i).unit.value()].lost[figure(i).fate].push_back(i);
        if (figure(i).horseHits != before[i].horseHits)
            harm[figure(i).unit.value()].horseHits += figure(i).horseHits - before[i].horseHits;
    }
    for (const auto& [unit, suffered] : harm) {
        const QString& name = m_state.units.at(unit).name;
        for (const auto& [fate, figures] : suffered.lost)
            umpire.say(
                fill(fate == FigureFate::Killed ? Text::tr("%1 loses %2.") : Text::tr("%1 loses %2 as captives."), name,
                     musterText(figures)));
        if (suffered.horseHits > 0)
            umpire.say(fill(Text::tr("%1 takes %n hits on its horses.", nullptr, suffered.horseHits), name));
    }
    if (harm.empty())
        umpire.say(Text::tr("Nobody is hurt."));
    releaseUnguarded(umpire);
    for (int unit = 0; unit < countOf(m_state.units) && !isOver(); ++unit) {
        if (m_state.units[unit].isTestDue && isInPlay(m_state, unit))
            testMorale(unit, {}, umpire);
    }
}

void Pursuit::lose(int index, FigureFate fate, SideUmpire& umpire)
{
    PursuitUnit& unit = m_state.units.at(figure(index).unit.value());
    umpire.note(fill(fate == FigureFate::Killed ? Text::tr("Killed: %1 of %2.") : Text::tr("Taken captive: %1 of %2."),
                     figureText(index), unit.name));
    figure(index).fate = fate;
    figure(index).escorts.reset();
    unit.isTestDue = unit.isTestDue || unit.captain == index;
    if (figure(index).kind == FigureKind::Leader) {
        umpire.say(Text::tr("The column's leader is slain, and the game is over."));
        m_state.phase = PursuitPhase::Over;
    }
}

void Pursuit::releaseUnguarded(SideUmpire& umpire)
{
    for (const int index : all([](const Figure& each) { return each.heldBy || each.kind == FigureKind::Prisoner; })) {
        Figure& held = figure(index);
        if (held.kind == FigureKind::Cart) {
            if (held.fate == FigureFate::OnTable
                && onTable([&](const Figure& each) { return each.escorts == index; }).empty()) {
                held.heldBy.reset();
                umpire.say(Text::tr("A cart has lost its escort, and is the column's again."));
            }
        } else if (held.fate == FigureFate::Captive && held.heldBy && !guardOf(held.heldBy.value())) {
            held.fate = FigureFate::OnTable;
            held.heldBy.reset();
            umpire.say(fill(Text::tr("Unguarded, a captive %1 goes back to his unit."), profile(held).name));
        } else if (held.kind == FigureKind::Prisoner && held.fate == FigureFate::OnTable
                   && !guardOf(held.unit.value())) {
            held.fate = FigureFate::Freed;
            umpire.say(Text::tr("Unguarded, a prisoner goes free."));
        }
    }
}

} // namespace bg::pursuit
