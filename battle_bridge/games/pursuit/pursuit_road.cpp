#include "games/pursuit/pursuit.h"

#include <QLineF>

// Where the units are in the picture of the road. It only gives the answers that are proposed.
namespace bg::pursuit {
namespace {

QPointF pointOf(const RoadPlace& place)
{
    return QPoint(place.along, place.aside);
}

} // namespace

// Units without a place are a new column, or those of a game that was saved before there was a picture.
void Pursuit::placeNewUnits()
{
    const int column = static_cast<int>(std::ranges::count(m_state.units, false, &PursuitUnit::isPursuer));
    const int files = column > mostPursuitUnits / 2 ? 2 : 1;
    const int placed = std::min(countOf(m_state.places), countOf(m_state.units));
    m_state.places.resize(placed);
    for (int unit = placed; unit < countOf(m_state.units); ++unit) {
        m_state.places.emplace_back();
        put(unit, m_state.units[unit].isPursuer ? QPoint(roadInches, 0)
                                                : QPoint(unitInches * ((column - 1 - unit) / files + 1), 0));
    }
}

// As near that place as there is room.
void Pursuit::put(int unit, QPointF place)
{
    const auto isTaken = [&](const RoadPlace& wanted) {
        for (int other = 0; other < countOf(m_state.places); ++other) {
            const RoadPlace& its = m_state.places[other];
            if (other != unit && std::abs(its.along - wanted.along) < unitInches
                && std::abs(its.aside - wanted.aside) < unitInches && isInPlay(m_state, other))
                return true;
        }
        return false;
    };
    RoadPlace& own = m_state.places.at(unit);
    for (const int back : {0, -1, 1, -2, 2}) {
        for (const int aside : {0, -1, 1, -2, 2}) {
            own = {std::clamp(qRound(place.x()) + back * unitInches, unitInches / 2, roadInches - unitInches / 2),
                   std::clamp(qRound(place.y()) + aside * unitInches, -vergeInches, vergeInches)};
            if (!isTaken(own))
                return;
        }
    }
}

double Pursuit::inchesBetween(int unit, int other) const
{
    return std::max(0.0,
                    QLineF(pointOf(m_state.places.at(unit)), pointOf(m_state.places.at(other))).length() - unitInches);
}

std::optional<int> Pursuit::nearestUnit(const Figures& figures) const
{
    if (figures.empty())
        return std::nullopt;
    const auto unitOf = [this](int index) { return figure(index).unit.value(); };
    return unitOf(
        std::ranges::min(figures, {}, [&](int index) { return inchesBetween(m_state.active.value(), unitOf(index)); }));
}

// Away from it, if the distance is below zero.
void Pursuit::moveToward(int other, double inches)
{
    const int unit = m_state.active.value();
    const QLineF way(pointOf(m_state.places.at(unit)), pointOf(m_state.places.at(other)));
    if (way.length() > 0)
        put(unit, way.pointAt(std::min(inches, inchesBetween(unit, other)) / way.length()));
}

void Pursuit::moveOnRoad(double inches, const Answers& answers)
{
    const PursuitUnit& unit = active();
    const auto enemy = nearestUnit(onTable([&](const Figure& each) {
        return isEnemy(each) && (!answers.flag("followers") || each.kind == FigureKind::Follower);
    }));
    const auto soldiers = nearestUnit(onTable(
        [this](const Figure& each) { return !isEnemy(each) && isSoldier(each) && each.unit != m_state.active; }));
    if (enemy && (unit.isRouting() || answers.flag("back")))
        moveToward(*enemy, -inches);
    else if (enemy && unit.isPursuer)
        moveToward(*enemy, std::max(0.0, std::min(inches, inchesBetween(m_state.active.value(), *enemy) - 2)));
    else if (soldiers && unit.hasSeenEnemy)
        moveToward(*soldiers, inches);
    else
        put(m_state.active.value(), {m_state.places.at(m_state.active.value()).along + inches, 0});
}

void Pursuit::arriveAt(int unit, const QString& edge)
{
    placeNewUnits();
    const Figures leader = onTable([](const Figure& each) { return each.kind == FigureKind::Leader; });
    const int along = m_state.places.at(figure(leader.at(0)).unit.value()).along;
    const std::map<QString, QPoint> places{{"ahead", {roadInches, 0}},
                                           {"left", {along, -vergeInches}},
                                           {"right", {along, vergeInches}},
                                           {"behind", {0, 0}}};
    put(unit, places.at(edge));
}

SideAction Pursuit::placeAction()
{
    return {"place",
            Text::tr("Move", "button: move the figures"),
            {},
            {Question::one("unit", Text::tr("Unit"), unitsOf(onTable([](const Figure&) { return true; }))),
             Question::number("along", "x", 0, roadInches, 0),
             Question::number("aside", "y", -vergeInches, vergeInches, 0)},
            [this](const Answers& answers, SideUmpire& umpire) {
                const int unit = answers.number("unit");
                put(unit, QPoint(answers.number("along"), answers.number("aside")));
                umpire.say(fill(Text::tr("%1 is %2 from the far end of the road."), m_state.units.at(unit).name,
                                inchesText(roadInches - m_state.places.at(unit).along)));
            },
            SideAction::Look::Hidden};
}

} // namespace bg::pursuit
