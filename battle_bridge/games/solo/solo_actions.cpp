#include "games/solo/solo.h"

#include <algorithm>

// O3 and O4: what the opponent's units do, and whether those that slink away come back.
namespace bg::solo {
namespace {

// What is left between a stand that moves up and its enemy.
constexpr double shortOfContactMm = 10;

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

bool Solo::hasMissiles(const SoloUnit& unit) const
{
    return m_battle ? amw::mayShoot(m_battle->profileOf(m_battle->setup.stand(unit.stand)), markerOf(unit).hits, false)
                    : m_rules.types.at(unit.type).hasMissiles;
}

// The one that is selected, or else the nearest to an enemy, since a failure ends the turn. A stand that is locked in
// melee has no choice to make.
std::optional<int> Solo::nextToAct() const
{
    const auto rank = [this](int index) {
        const Marker& marker = markerOf(state.units[index]);
        const Marker* enemy = m_top.nearestEnemy(marker);
        return std::pair(marker.id != m_top.selection.piece, enemy ? Tabletop::gap(marker, *enemy) : 0.0);
    };
    std::optional<int> next;
    for (int i = 0; i < countOf(state.units); ++i) {
        const Marker& marker = markerOf(state.units[i]);
        if (marker.isInPlay() && !marker.isScattered && !marker.hasFought && state.units[i].lastTurn < m_top.turn
            && !m_top.isInMelee(marker.id) && (!next || rank(i) < rank(*next)))
            next = i;
    }
    return next;
}

void Solo::addActionsDue(Actions& actions)
{
    const auto away = std::ranges::find_if(state.units, [this](const SoloUnit& unit) {
        return unit.where == Whereabouts::Away && unit.lastTurn < m_top.turn;
    });
    if (isActing() && away != state.units.end()) {
        actions.push_back({"return",
                           fill(Text::tr("Roll for the return of %1"), markerOf(*away).name()),
                           "O4",
                           {},
                           [this, index = static_cast<int>(away - state.units.begin())](
                               const Answers&, SideUmpire& umpire) { rollReturn(index, umpire); }});
    } else if (SideAction spotting = spotAction(); spotting.look == SideAction::Look::Open) {
        actions.push_back(std::move(spotting));
    }
    if (const auto index = isActing() ? nextToAct() : std::nullopt)
        actions.insert(markerOf(state.units[*index]).id == m_top.selection.piece ? actions.begin() : actions.end(),
                       actAction(*index));
}

// Size is the hits that a stand can still take, and elite outranks the rest.
bool Solo::isOutmatched(const SoloUnit& unit) const
{
    const Marker& own = markerOf(unit);
    return m_top.nearestStand(own.at(), [&](const Marker& enemy) {
        const double reach =
            m_umpire && enemy.role != own.role ? m_umpire->profileOf(enemy).moveMm : mmOf(m_rules.step);
        return enemy.role != own.role && !m_top.isInMelee(enemy.id) && Tabletop::gap(own, enemy) <= reach
               && std::pair(enemy.mostHits - enemy.hits, state.elite.contains(enemy.id))
                      > std::pair(own.mostHits - own.hits, unit.isElite);
    });
}

SideAction Solo::actAction(int index)
{
    const SoloUnit& unit = state.units.at(index);
    const Marker& marker = markerOf(unit);
    const Marker* enemy = m_top.nearestEnemy(marker);
    const double gap = enemy ? Tabletop::gap(marker, *enemy) : m_top.widthMm;
    std::vector questions{Question::flag("can-contact", Text::tr("It can reach an enemy"),
                                         gap <= (m_umpire ? m_umpire->profileOf(marker).moveMm : mmOf(m_rules.step))),
                          Question::flag("outmatched", Text::tr("A stronger enemy can charge it"), isOutmatched(unit)),
                          Question::flag("far", fill(Text::tr("No enemy is within %1"), distance(m_rules.step)),
                                         gap > mmOf(m_rules.step))};
    if (!m_battle && !unit.isElite && (unit.type == SoloType::Warriors || unit.type == SoloType::HeavyCavalry))
        questions.push_back(Question::flag("elite", Text::tr("It is fielded as elite")));
    return {"act",
            fill(Text::tr("Roll for %1"), marker.name()),
            "O3",
            questions,
            [this, index](const Answers& answers, SideUmpire& umpire) { act(index, answers, umpire); },
            SideAction::Look::Open};
}

void Solo::act(int index, const Answers& answers, SideUmpire& umpire)
{
    SoloUnit& unit = state.units.at(index);
    Marker& marker = m_top.marker(unit.stand);
    const int needed = m_rules.types.at(unit.type).activation;
    unit.isElite = unit.isElite || answers.flag("elite");
    QStringList modifiers;
    for (const char* name : {"can-contact", "elite", "outmatched"}) {
        if (QLatin1String(name) == QLatin1String("elite") ? unit.isElite : answers.flag(name))
            modifiers << name;
    }
    const auto impulse = resultAs<Impulse>(umpire.roll("solo-action", marker.name(), modifiers).result);
    int activation = umpire.die(6, Text::tr("Activation, first die"), "O3");
    activation += umpire.die(6, Text::tr("Activation, second die"), "O3");
    if (activation < needed) {
        umpire.say(fill(Text::tr("%1 fails to activate, with %2 against %3."), marker.name(), activation, needed));
        for (SoloUnit& each : state.units) {
            if (each.lastTurn < m_top.turn && (&each == &unit || m_rules.failureEndsTurn)) {
                each.lastTurn = m_top.turn;
                m_top.marker(each.stand).hasShot = true;
            }
        }
        if (m_rules.failureEndsTurn)
            umpire.say(Text::tr("No other unit of the opponent acts in this turn."));
        return;
    }
    unit.lastTurn = m_top.turn;
    if (impulse == Impulse::Slink) {
        umpire.say(fill(Text::tr("%1 slinks away. Take it off the table."), marker.name()));
        marker.isOnTable = false;
        rollReturn(index, umpire);
        return;
    }
    const bool goesFurther = impulse == Impulse::Fervour && answers.flag("far");
    obey(unit, impulse, goesFurther ? mmOf(umpire.die(6, Text::tr("Fervour"), "O3")) : 0, umpire);
}

void Solo::obey(const SoloUnit& unit, Impulse impulse, double furtherMm, SideUmpire& umpire)
{
    Marker& marker = m_top.marker(unit.stand);
    const Marker* enemy = m_top.nearestEnemy(marker);
    if (!m_umpire || !enemy) {
        umpire.say(fill(orderText(impulse, hasMissiles(unit)), marker.name()));
        if (furtherMm > 0)
            umpire.say(fill(Text::tr("It goes %1 further."), m_top.length(furtherMm)));
        return;
    }
    const Profile& profile = m_umpire->profileOf(marker);
    const double gap = Tabletop::gap(marker, *enemy);
    double wanted = impulse == Impulse::Caution ? gap : shortOfContactMm;
    if (hasMissiles(unit)) {
        const double range = profile.weapon.value().rangeMm;
        wanted = impulse == Impulse::Caution || (impulse >= Impulse::Charge && gap <= range) ? range - 2 : range / 2;
    } else if (impulse >= Impulse::Charge && m_umpire->charge(marker, *enemy, umpire)) {
        return;
    }
    const Vec from = marker.at();
    const Vec way = enemy->at() - from;
    const bool closes = gap > wanted + 2 && profile.moveMm > 0;
    if (closes && marker.isWading) {
        umpire.say(fill(Text::tr("%1 spends its move on crossing."), marker.name()));
    } else if (closes && m_umpire->advance(marker, from + way * static_cast<float>((gap - wanted) / way.length()))) {
        m_top.moveToward(marker, enemy->at(), furtherMm, standReachMm + wanted);
        umpire.say(
            fill(hasMissiles(unit) ? Text::tr("%1 moves %2 toward %3, to shoot.") : Text::tr("%1 moves %2 toward %3."),
                 marker.name(), m_top.length((marker.at() - from).length()), enemy->id));
    } else if (closes && !m_umpire->shootingTarget(marker)) {
        umpire.say(fill(Text::tr("%1 makes for %2, but the picture shows no way. Move it as your table allows."),
                        marker.name(), enemy->id));
    } else if (hasMissiles(unit) && !amw::isInArc(profile, marker.ahead(), way)) {
        marker.face(way);
        marker.hasMoved = true;
        umpire.say(fill(Text::tr("%1 turns toward %2."), marker.name(), enemy->id));
    } else {
        umpire.say(fill(hasMissiles(unit) ? Text::tr("%1 stands, and shoots if it has a target.")
                                          : Text::tr("%1 stays where it is."),
                        marker.name()));
    }
}

void Solo::rollReturn(int index, SideUmpire& umpire)
{
    SoloUnit& unit = state.units.at(index);
    QStringList modifiers(unit.hasRolledReturn ? 0 : 1, QStringLiteral("first"));
    modifiers << QStringList(std::ranges::count(state.units, Whereabouts::Gone, &SoloUnit::where),
                             QStringLiteral("gone"))
              << QStringList(countDestroyed(), QStringLiteral("destroyed"));
    const QString name = markerOf(unit).name();
    const auto result =
        resultAs<Return>(umpire.roll("solo-return", fill(Text::tr("Return of %1"), name), modifiers).result);
    unit.hasRolledReturn = true;
    unit.lastTurn = m_top.turn;
    unit.where = result == Return::Gone ? Whereabouts::Gone : Whereabouts::Away;
    if (result == Return::Gone) {
        umpire.say(fill(Text::tr("%1 is gone for good."), name));
    } else if (result == Return::Blind) {
        hideBehindRearmost(index, umpire);
    } else {
        state.returning = index;
        state.returnsBy =
            result == Return::Edge ? umpire.roll("solo-edge", Text::tr("Its edge")).result : enumName(result);
    }
}

void Solo::hideBehindRearmost(int index, SideUmpire& umpire)
{
    std::vector<const Marker*> marks;
    for (const int blind : blindsLeft())
        marks.push_back(&m_top.marker(blindId(blind)));
    if (marks.empty())
        marks = m_top.stands([this](const Marker& each) { return each.role == opponent(); });
    if (marks.empty())
        marks.push_back(&markerOf(state.units.at(index)));
    const Vec forward = m_top.forward(opponent());
    const Marker rearmost = *std::ranges::min(marks, {}, [&](const Marker* each) { return each->at().dot(forward); });
    state.units.at(index).where = Whereabouts::Hidden;
    const Marker& blind = addBlind(rearmost.at() - forward * m_top.spacing(), index);
    umpire.say(fill(Text::tr("Put a new blind, %1, behind %2."), blind.id, rearmost.id));
}

QString Solo::question() const
{
    if (!state.returning)
        return {};
    const std::map<QString, QString> questions{
        {"behind", Text::tr("Is the place %2 behind where %1 left still on the table?")},
        {"own", Text::tr("Can %1 come on at its own edge, %2 or more from the enemy?")},
        {"left", Text::tr("Can %1 come on at the edge on its left, %2 or more from the enemy?")},
        {"right", Text::tr("Can %1 come on at the edge on its right, %2 or more from the enemy?")},
        {"far", Text::tr("Can %1 come on at the people's edge, %2 or more from the enemy?")}};
    return fill(questions.at(state.returnsBy), markerOf(state.units.at(*state.returning)).name(),
                distance(m_rules.step));
}

// On an edge, the place that is furthest from the enemy.
Vec Solo::placeOfReturn() const
{
    const Vec ahead = m_top.forward(opponent());
    if (state.returnsBy == enumName(Return::Behind))
        return markerOf(state.units.at(state.returning.value())).at() - ahead * static_cast<float>(mmOf(m_rules.step));
    const double half = (m_top.widthMm - standFrontMm) / 2;
    const double depth = m_top.depthMm - standFrontMm;
    std::vector<Vec> places;
    for (int tenths = 1; tenths < 10; ++tenths) {
        const double share = tenths / 10.0;
        const std::map<QString, QPointF> onEdge{{"own", {half * (2 * share - 1), 0}},
                                                {"far", {half * (2 * share - 1), depth}},
                                                {"left", {-half, depth * share}},
                                                {"right", {half, depth * share}}};
        const QPointF place = onEdge.at(state.returnsBy);
        places.push_back(m_top.fromEdge(opponent(), place.x(), place.y() + standFrontMm / 2));
    }
    return std::ranges::max(places, {}, [this](Vec place) {
        const Marker* enemy = m_top.nearestStand(place, [this](const Marker& each) { return each.role != opponent(); });
        return enemy ? (enemy->at() - place).squared() : 0;
    });
}

// The answer that the picture gives comes first.
Actions Solo::answers()
{
    const Vec place = placeOfReturn();
    const bool isBehind = state.returnsBy == enumName(Return::Behind);
    const auto comeBack = [this, place](const Answers&, SideUmpire& umpire) {
        SoloUnit& unit = state.units.at(std::exchange(state.returning, {}).value());
        show(unit, place);
        m_top.marker(unit.stand).hasMoved = true;
        umpire.say(fill(Text::tr("%1 is back on the table."), markerOf(unit).name()));
    };
    const auto stayAway = [this, isBehind](const Answers&, SideUmpire& umpire) {
        SoloUnit& unit = state.units.at(std::exchange(state.returning, {}).value());
        unit.where = isBehind ? Whereabouts::Gone : Whereabouts::Away;
        umpire.say(fill(isBehind ? Text::tr("%1 is gone for good.") : Text::tr("%1 rolls again next turn."),
                        markerOf(unit).name()));
    };
    Actions both{{"yes", Text::tr("Yes: it returns"), "O4", {}, comeBack}, {"no", Text::tr("No"), "O4", {}, stayAway}};
    const Marker* enemy = m_top.nearestStand(place, [this](const Marker& each) { return each.role != opponent(); });
    if (isBehind ? !QRectF(0, 0, m_top.widthMm, m_top.depthMm).contains(place.x, place.y)
                 : enemy && (enemy->at() - place).length() - standReachMm < mmOf(m_rules.step))
        std::ranges::reverse(both);
    return both;
}

} // namespace bg::solo
