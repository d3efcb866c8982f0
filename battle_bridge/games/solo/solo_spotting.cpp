#include "games/solo/solo.h"
#include "games/solo/solo_results.h"

#include <QLineF>

#include <algorithm>

// O1, O2 and O5: what is under a blind.
namespace bg::solo {

void Solo::addSpottingActions(Actions& actions)
{
    const Choices unrolled = blinds([this](const Blind& blind) { return blind.lastRolled < m_state.turn; });
    if (!unrolled.empty() && !people().empty())
        actions.push_back(
            {"spot",
             Text::tr("Spot a blind"),
             "O2",
             {Question::one("blind", Text::tr("Blind"), unrolled),
              Question::one("by", fill(Text::tr("Seen within %1 by"), distance(m_rules.sight)), people())},
             [this](const Answers& answers, SideUmpire& umpire) { spot(answers, umpire); }});
    const Choices revealed = units([](const SoloUnit& unit) { return unit.where == Whereabouts::OnTable; });
    if (!revealed.empty() && std::ranges::none_of(m_state.units, &SoloUnit::hasGeneral))
        actions.push_back({"general",
                           Text::tr("Add the general"),
                           "O1",
                           {Question::one("unit", Text::tr("He rides with"), revealed, revealed.back().id)},
                           [this](const Answers& answers, SideUmpire& umpire) {
                               SoloUnit& unit = m_state.units.at(answers.number("unit"));
                               unit.hasGeneral = true;
                               umpire.say(fill(Text::tr("The general is with %1."), unit.name));
                           }});
}

std::vector<const Stand*> Solo::standsUnseen() const
{
    std::vector<const Stand*> stands;
    for (const Stand& stand : m_host->setup.force(m_state.opponent).stands) {
        if (std::ranges::count(m_state.units, stand.id, &SoloUnit::stand) == 0)
            stands.push_back(&stand);
    }
    return stands;
}

void Solo::spot(const Answers& answers, SideUmpire& umpire)
{
    const PeoplesUnit& spotter = m_state.people.at(answers.number("by"));
    if (spotter.isBattered)
        refuse(fill(Text::tr("%1 is battered, and cannot spot."), spotter.name), "O1");
    Blind& blind = m_state.blinds.at(answers.number("blind"));
    const QPoint place(blind.x, blind.y);
    blind.lastRolled = m_state.turn;
    if (m_host && !blind.hides && standsUnseen().empty()) {
        blind.isLifted = true;
        umpire.say(Text::tr("The blind is empty: the whole force has been seen. Take it off."));
        return;
    }
    const auto found = resultAs<Spotted>(umpire.roll("solo-blind", blindName(answers.number("blind"))).result);
    if (found == Spotted::Nothing) {
        umpire.say(Text::tr("Nothing shows this turn. The blind stays."));
        return;
    }
    blind.isLifted = true;
    if (blind.hides) {
        SoloUnit& unit = m_state.units.at(*blind.hides);
        unit.where = Whereabouts::OnTable;
        put(unit, place);
        umpire.say(fill(Text::tr("%1 is back, in the blind's place."), unit.name));
        return;
    }
    const bool isSingle = found == Spotted::Foot || found == Spotted::One;
    const char* table = found == Spotted::Foot ? "solo-foot" : found == Spotted::Horse ? "solo-horse" : "solo-mixed";
    const int first = countOf(m_state.units);
    for (int i = 0; i < (isSingle ? 1 : 2) && (!m_host || !standsUnseen().empty()); ++i) {
        const QPoint beside = QPoint(-forward().y(), forward().x()) * (i * m_state.widthMm / 14);
        reveal(enumNamed<SoloType>(umpire.roll(table, Text::tr("Its type")).result).value(), place + beside, umpire);
    }
    placeGroup(first, isSingle, umpire);
}

void Solo::reveal(SoloType type, QPoint place, SideUmpire& umpire)
{
    const SoloProfile& profile = m_rules.types.at(type);
    SoloUnit unit{fill("#%1 %2", countOf(m_state.units) + 1, profile.name), {}, type, profile.isElite};
    if (m_host) {
        const auto typeOf = [this](const Stand* stand) { return m_rules.typeFor(m_host->troops.at(stand->type)); };
        // Foot for foot and horse for horse, while there are any.
        const Stand* nearest = std::ranges::min(standsUnseen(), {}, [&](const Stand* stand) {
            return std::pair((typeOf(stand) >= SoloType::LightCavalry) != (type >= SoloType::LightCavalry),
                             std::abs(int(typeOf(stand)) - int(type)));
        });
        unit = {standName(*nearest), nearest->id, typeOf(nearest), m_rules.eliteTroops.contains(nearest->type)};
    }
    put(unit, place);
    m_state.units.push_back(unit);
    umpire.say(fill(Text::tr("Put %1 on the table."), unit.name));
}

void Solo::placeGroup(int first, bool isSingle, SideUmpire& umpire)
{
    const auto placing =
        resultAs<Placing>(umpire.roll(isSingle ? "solo-place-one" : "solo-place-two", Text::tr("Its place")).result);
    const QString step = distance(m_rules.step);
    std::vector<QPointF> friends;
    for (int i = 0; i < first; ++i) {
        if (m_state.units[i].where == Whereabouts::OnTable)
            friends.emplace_back(m_state.units[i].x, m_state.units[i].y);
    }
    for (int i = first; i < countOf(m_state.units); ++i) {
        SoloUnit& unit = m_state.units[i];
        const QPointF from(unit.x, unit.y);
        if (placing == Placing::ClosesUp && !friends.empty()) {
            const QLineF way(from,
                             std::ranges::min(friends, {}, [&](QPointF to) { return QLineF(from, to).length(); }));
            // The markers stop short of each other.
            const double room = way.length() - m_state.widthMm / 14.0;
            if (room > 0)
                put(unit, way.pointAt(std::min(stepMm(), room) / way.length()));
            umpire.say(fill(
                isSingle ? Text::tr("%1 closes up %2 toward the nearest friend, but never to within %2 of an enemy.")
                         : Text::tr("%1 closes up %2 toward the nearest friend."),
                unit.name, step));
        } else if (placing == Placing::Harries && m_rules.types.at(unit.type).hasMissiles) {
            put(unit, from + QPointF(forward()) * stepMm());
            umpire.say(fill(Text::tr("%1 goes %2 toward the nearest enemy, if it is skirmishers or horse with bows."),
                            unit.name, step));
        } else {
            umpire.say(fill(Text::tr("%1 stays where the blind was."), unit.name));
        }
    }
}

} // namespace bg::solo
