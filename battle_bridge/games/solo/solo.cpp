#include "games/solo/solo.h"

#include "field/outline.h"
#include "games/solo/blind_places.h"

#include <algorithm>
#include <cmath>

namespace bg::solo {

QString blindName(int index)
{
    return fill(Text::tr("Blind %1"), index + 1);
}

Solo::Solo(SoloRules rules, std::optional<HostBattle> host, Role likelyOpponent)
    : m_rules(std::move(rules)), m_host(std::move(host))
{
    m_state.opponent = likelyOpponent;
}

QPoint Solo::forward() const
{
    return inwardFrom(m_state.edge);
}

QRectF Solo::zone() const
{
    return field() ? field()->zoneOf(m_state.opponent) : QRectF(0, 0, m_state.widthMm, m_state.zoneMm);
}

double Solo::stepMm() const
{
    return shrunk(m_rules.step, int(std::lround(m_state.widthMm / mmPerInch)), m_rules.fullTable) * mmPerInch;
}

QString Solo::distance(double inches) const
{
    return inchesText(shrunk(inches, int(std::lround(m_state.widthMm / mmPerInch)), m_rules.fullTable));
}

void Solo::put(SoloUnit& unit, QPointF place) const
{
    unit.x = std::clamp(qRound(place.x()), 0, m_state.widthMm);
    unit.y = std::clamp(qRound(place.y()), 0, m_state.depthMm);
}

int Solo::countUnits(Whereabouts where) const
{
    return int(std::ranges::count(m_state.units, where, &SoloUnit::where));
}

Choices Solo::units(const std::function<bool(const SoloUnit&)>& test) const
{
    Choices choices;
    for (int i = 0; i < countOf(m_state.units); ++i) {
        if (test(m_state.units[i]))
            choices.push_back({QString::number(i), m_state.units[i].name});
    }
    return choices;
}

Choices Solo::blinds(const std::function<bool(const Blind&)>& test) const
{
    Choices choices;
    for (int i = 0; i < countOf(m_state.blinds); ++i) {
        if (!m_state.blinds[i].isLifted && (!test || test(m_state.blinds[i])))
            choices.push_back({QString::number(i), blindName(i)});
    }
    return choices;
}

Choices Solo::people() const
{
    Choices choices;
    for (int i = 0; i < countOf(m_state.people); ++i) {
        if (!m_state.people[i].isDestroyed)
            choices.push_back({QString::number(i), m_state.people[i].name});
    }
    return choices;
}

SideAction Solo::setupAction()
{
    std::vector questions{Question::number("regular", Text::tr("The people's regular units"), 0, 40, 4),
                          Question::number("elite", Text::tr("Their elite units"), 0, 40, 1),
                          Question::number("width", Text::tr("Table width, in inches"), 12, 240, 72),
                          Question::number("depth", Text::tr("Table depth, in inches"), 12, 240, 48)};
    if (m_host)
        questions = {Question::one("opponent", Text::tr("The app plays"),
                                   {{"attacker", Text::tr("The attacker")}, {"defender", Text::tr("The defender")}},
                                   enumName(m_state.opponent))};
    return {"start", Text::tr("Place the blinds"), "O1", questions,
            [this](const Answers& answers, SideUmpire& umpire) { setUp(answers, umpire); }};
}

void Solo::setUp(const Answers& answers, SideUmpire& umpire)
{
    if (m_host) {
        m_state.opponent = enumNamed<Role>(answers.one("opponent")).value();
        m_state.edge = field()->edgeOf(m_state.opponent);
        m_state.widthMm = m_state.depthMm = field()->sizeMm;
        for (const Stand& stand : m_host->setup.force(other(m_state.opponent)).stands)
            m_state.people.push_back({standName(stand), stand.id, m_rules.eliteTroops.contains(stand.type)});
    } else {
        m_state.widthMm = qRound(answers.number("width") * mmPerInch);
        m_state.depthMm = qRound(answers.number("depth") * mmPerInch);
        m_state.zoneMm = percentOf(m_state.depthMm, m_rules.deploymentPercent);
        for (int i = 1; i <= answers.number("regular"); ++i)
            m_state.people.push_back({fill(Text::tr("Regular %1"), i)});
        for (int i = 1; i <= answers.number("elite"); ++i)
            m_state.people.push_back({fill(Text::tr("Elite %1"), i), {}, true});
    }
    if (m_state.people.empty())
        refuse(Text::tr("The people's side needs at least one unit."), "O1");
    const int elite = int(std::ranges::count(m_state.people, true, &PeoplesUnit::isElite));
    const int regular = countOf(m_state.people) - elite;
    const int count = regular * m_rules.blindsPerRegular + elite * m_rules.blindsPerElite;
    for (const QPoint place :
         proposeBlinds(count, zone(), forward(), field() ? field()->features : std::vector<Feature>()))
        m_state.blinds.push_back({place.x(), place.y()});
    m_state.turn = 1;
    umpire.say(fill(Text::tr("Blinds: %1, for %2 regular and %3 elite. Set them out as on the diagram, or drag them to "
                             "better places."),
                    count, regular, elite));
}

SideAction Solo::placeAction()
{
    Choices pieces = blinds();
    for (Choice& blind : pieces)
        blind.id.prepend("blind-");
    for (const Choice& unit : units([](const SoloUnit& each) { return each.where == Whereabouts::OnTable; }))
        pieces.push_back({"unit-" + unit.id, unit.label});
    return {"place",
            Text::tr("Move a marker"),
            "O1",
            {Question::one("piece", Text::tr("Marker"), pieces),
             Question::number("x", Text::tr("Millimetres from the left"), 0, m_state.widthMm, m_state.widthMm / 2),
             Question::number("y", Text::tr("Millimetres from the top"), 0, m_state.depthMm, m_state.depthMm / 2)},
            [this](const Answers& answers, SideUmpire& umpire) {
                const int index = answers.one("piece").section(u'-', 1).toInt();
                const QPoint place(answers.number("x"), answers.number("y"));
                const bool isUnit = answers.one("piece").startsWith("unit");
                if (isUnit) {
                    put(m_state.units.at(index), place);
                } else {
                    Blind& blind = m_state.blinds.at(index);
                    if (!blind.hides && !zone().contains(place))
                        refuse(Text::tr("A blind stands within the opponent's deployment, which is shaded."), "O1");
                    blind.x = place.x();
                    blind.y = place.y();
                }
                umpire.say(fill(Text::tr("%1 is %2 from the left and %3 from the top."),
                                isUnit ? m_state.units.at(index).name : blindName(index),
                                inchesText(place.x() / mmPerInch), inchesText(place.y() / mmPerInch)));
            }};
}

void Solo::addTallyActions(Actions& actions)
{
    if (const Choices enemies = units([](const SoloUnit& unit) { return unit.where == Whereabouts::OnTable; });
        !enemies.empty())
        actions.push_back({"destroy",
                           Text::tr("An opponent is destroyed"),
                           "O4",
                           {Question::one("unit", Text::tr("Unit"), enemies)},
                           [this](const Answers& answers, SideUmpire& umpire) {
                               SoloUnit& unit = m_state.units.at(answers.number("unit"));
                               unit.where = Whereabouts::Destroyed;
                               umpire.say(fill(Text::tr("%1 is destroyed."), unit.name));
                           }});
    const Choices states{{"battered", Text::tr("is battered")},
                         {"rallied", Text::tr("has rallied")},
                         {"destroyed", Text::tr("is destroyed")}};
    if (!people().empty())
        actions.push_back(
            {"people",
             Text::tr("One of ours is hurt"),
             "O1",
             {Question::one("unit", Text::tr("Unit"), people()), Question::one("state", Text::tr("State"), states)},
             [this](const Answers& answers, SideUmpire& umpire) {
                 PeoplesUnit& unit = m_state.people.at(answers.number("unit"));
                 unit.isBattered = answers.one("state") == "battered";
                 unit.isDestroyed = answers.one("state") == "destroyed";
                 umpire.say(fill(unit.isDestroyed  ? Text::tr("%1 is destroyed.")
                                 : unit.isBattered ? Text::tr("%1 is battered.")
                                                   : Text::tr("%1 has rallied."),
                                 unit.name));
             }});
}

// O5: once no blind is left, B5 counts only the stands revealed.
bool Solo::isOpponentBroken() const
{
    const bool hasBlinds = !blinds().empty();
    const int out = countUnits(Whereabouts::Gone) + countUnits(Whereabouts::Destroyed);
    if (hasBlinds && !m_host)
        return false;
    const int counted = hasBlinds ? countOf(m_host->setup.force(m_state.opponent).stands) : countOf(m_state.units);
    return counted - out <= counted * m_rules.breakPercent / 100;
}

bool Solo::arePeopleBroken() const
{
    return countOf(people()) <= countOf(m_state.people) * m_rules.breakPercent / 100;
}

QStringList Solo::destroyedStands() const
{
    QStringList stands;
    for (const SoloUnit& unit : m_state.units) {
        if (unit.where == Whereabouts::Destroyed)
            stands << unit.stand;
    }
    for (const PeoplesUnit& unit : m_state.people) {
        if (unit.isDestroyed)
            stands << unit.stand;
    }
    return stands;
}

SideAction Solo::endOfBattle()
{
    EndChoices choices{.likelyWinner = isOpponentBroken() == arePeopleBroken()
                                           ? "draw"
                                           : enumName(arePeopleBroken() ? m_state.opponent : other(m_state.opponent))};
    if (m_host) {
        const QStringList destroyed = destroyedStands();
        for (const Role role : bothRoles) {
            for (const Stand& stand : m_host->setup.force(role).stands) {
                if (destroyed.contains(stand.id))
                    choices.surroundable.push_back({stand.id, standName(stand)});
            }
        }
    }
    return endAction(m_host, choices, m_state.end);
}

Actions Solo::actions()
{
    if (isOver())
        return {};
    if (m_state.turn == 0)
        return {setupAction()};
    if (m_state.returning)
        return returnActions();
    Actions offered;
    if (m_state.isOpponentsTurn)
        addOpponentActions(offered);
    addSpottingActions(offered);
    if (!m_state.isOpponentsTurn)
        offered.push_back(
            {"turn", Text::tr("End the people's turn"), "O3", {}, [this](const Answers&, SideUmpire& umpire) {
                 m_state.isOpponentsTurn = true;
                 umpire.say(Text::tr("The opponent's turn begins."));
             }});
    addTallyActions(offered);
    if (SideAction place = placeAction(); !place.questions.front().choices.empty())
        offered.push_back(std::move(place));
    offered.insert(isOpponentBroken() || arePeopleBroken() ? offered.begin() : offered.end(), endOfBattle());
    return offered;
}

} // namespace bg::solo
