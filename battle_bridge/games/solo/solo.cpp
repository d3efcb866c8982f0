#include "games/solo/solo.h"

#include "games/solo/blind_places.h"

#include <algorithm>

// Setting up, and the count of the opponent's force.
namespace bg::solo {

QString blindId(int index)
{
    return fill("?%1", index + 1);
}

Solo::Solo(SoloRules rules, Tabletop& top, const amw::TableBattle* battle, amw::Umpire* umpire)
    : m_rules(std::move(rules)), m_top(top), m_battle(battle), m_umpire(umpire)
{
}

QRectF Solo::zone() const
{
    return m_top.field() ? m_top.field()->zoneOf(opponent())
                         : QRectF(0, 0, m_top.widthMm, percentOf(m_top.depthMm, m_rules.deploymentPercent));
}

std::vector<int> Solo::blindsLeft() const
{
    std::vector<int> left;
    for (int i = 0; i < countOf(state.blinds); ++i) {
        if (m_top.marker(blindId(i)).isOnTable)
            left.push_back(i);
    }
    return left;
}

int Solo::countDestroyed() const
{
    return static_cast<int>(
        std::ranges::count_if(state.units, [this](const SoloUnit& unit) { return markerOf(unit).isDestroyed(); }));
}

void Solo::show(SoloUnit& unit, Vec place)
{
    Marker& marker = m_top.marker(unit.stand);
    unit.where = Whereabouts::OnTable;
    marker.isOnTable = true;
    marker.face(m_top.forward(opponent()));
    m_top.put(marker, place);
}

Marker& Solo::addBlind(Vec place, std::optional<int> hides)
{
    state.blinds.push_back({0, hides});
    return m_top.add({.id = blindId(countOf(state.blinds) - 1), .kind = MarkerKind::Blind, .role = opponent()}, place);
}

SideAction Solo::setupAction(Role likelyOpponent)
{
    if (!m_battle)
        return {"solo",
                Text::tr("Place the blinds"),
                "O1",
                {Question::number("regular", Text::tr("The people's regular units"), 0, 40, 4),
                 Question::number("elite", Text::tr("Their elite units"), 0, 40, 1),
                 Question::number("width", Text::tr("Table width, in inches"), 12, 240, 72),
                 Question::number("depth", Text::tr("Table depth, in inches"), 12, 240, 48)},
                [this](const Answers& answers, SideUmpire& umpire) {
                    setUpBareTable(answers);
                    placeBlinds(umpire);
                }};
    return {"solo",
            Text::tr("The solo opponent plays"),
            "O1",
            {Question::one("opponent", Text::tr("The app plays"),
                           {{"attacker", Text::tr("The attacker")}, {"defender", Text::tr("The defender")}},
                           enumName(likelyOpponent))},
            [this](const Answers& answers, SideUmpire& umpire) {
                state.opponent = enumNamed<Role>(answers.one("opponent"));
                for (const Marker* each : m_top.stands([](const Marker&) { return true; })) {
                    if (each->role == opponent())
                        m_top.marker(each->id).isOnTable = false;
                    else if (m_rules.isElite(m_battle->ruleSet->troop(m_battle->setup.stand(each->id).type)))
                        state.elite << each->id;
                }
                placeBlinds(umpire);
            }};
}

void Solo::setUpBareTable(const Answers& answers)
{
    state.opponent = Role::Defender;
    m_top.widthMm = qRound(answers.number("width") * mmPerInch);
    m_top.depthMm = qRound(answers.number("depth") * mmPerInch);
    m_top.turn = 1;
    QStringList people;
    for (int i = 0; i < answers.number("regular") + answers.number("elite"); ++i) {
        const bool isElite = i >= answers.number("regular");
        people << m_top.add({fill("A%1", i + 1), isElite ? Text::tr("Elite") : Text::tr("Regular")}, {}).id;
        if (isElite)
            state.elite << people.back();
    }
    if (people.isEmpty())
        refuse(Text::tr("The people's side needs at least one unit."), "O1");
    m_top.lineUp(people, Role::Attacker, m_top.depthMm / 5.0);
}

void Solo::placeBlinds(SideUmpire& umpire)
{
    const int elite = countOf(state.elite);
    const int regular = countOf(m_top.stands([this](const Marker& each) { return each.role != opponent(); })) - elite;
    const int count = regular * m_rules.blindsPerRegular + elite * m_rules.blindsPerElite;
    const Vec forward = m_top.forward(opponent());
    for (const QPoint place : proposeBlinds(count, zone(), {qRound(forward.x), qRound(forward.y)},
                                            m_top.field() ? m_top.field()->features : std::vector<Feature>()))
        addBlind(vecOf(place), {});
    umpire.say(fill(Text::tr("Blinds: %1, for %2 regular and %3 elite. Set them out as on the diagram, or drag them to "
                             "better places."),
                    count, regular, elite));
}

void Solo::checkPlace(const Marker& blind) const
{
    if (!state.blinds.at(indexIn(blind.id)).hides && !zone().contains(blind.x, blind.y))
        refuse(Text::tr("A blind stands within the opponent's deployment, which is shaded."), "O1");
}

void Solo::addStandActions(Actions& actions, const Marker& stand)
{
    const auto unit = std::ranges::find(state.units, stand.id, &SoloUnit::stand);
    if (stand.role != opponent()) {
        const bool isBattered = state.battered.contains(stand.id);
        actions.push_back({"batter",
                           isBattered ? Text::tr("Rallied") : Text::tr("Battered"),
                           "O1",
                           {},
                           [this, isBattered, id = stand.id](const Answers&, SideUmpire& umpire) {
                               if (state.battered.removeAll(id) == 0)
                                   state.battered << id;
                               umpire.say(fill(isBattered ? Text::tr("%1 has rallied.") : Text::tr("%1 is battered."),
                                               m_top.marker(id).name()));
                           },
                           SideAction::Look::Small});
    } else if (unit != state.units.end() && std::ranges::none_of(state.units, &SoloUnit::hasGeneral)) {
        actions.push_back({"general",
                           Text::tr("Add the general"),
                           "O1",
                           {},
                           [this, index = unit - state.units.begin()](const Answers&, SideUmpire& umpire) {
                               state.units.at(index).hasGeneral = true;
                               umpire.say(
                                   fill(Text::tr("The general is with %1."), markerOf(state.units.at(index)).name()));
                           },
                           SideAction::Look::Small});
    }
}

QStringList Solo::notesOn(const Marker& stand) const
{
    const auto unit = std::ranges::find(state.units, stand.id, &SoloUnit::stand);
    const bool isOpponents = unit != state.units.end();
    QStringList notes;
    for (const auto& [holds, note] :
         {std::pair(isOpponents ? unit->isElite : state.elite.contains(stand.id), Text::tr("elite")),
          std::pair(isOpponents && unit->hasGeneral, Text::tr("with the general")),
          std::pair(isOpponents && isActing() && unit->lastTurn == m_top.turn, Text::tr("has acted")),
          std::pair(state.battered.contains(stand.id), Text::tr("battered"))}) {
        if (holds)
            notes << note;
    }
    return notes;
}

QString Solo::hint() const
{
    if (isActing())
        return Text::tr("The opponent's units act, one by one. Move the figures as the picture shows.");
    return blindsLeft().empty() ? QString()
                                : fill(Text::tr("Spot each blind that a unit which is not battered sees within %1."),
                                       distance(m_rules.sight));
}

QString Solo::tally() const
{
    const auto count = [this](Whereabouts where) { return std::ranges::count(state.units, where, &SoloUnit::where); };
    return fill(Text::tr("Blinds left: %1. Revealed: %2. Away: %3. Gone for good: %4. Destroyed: %5."),
                countOf(blindsLeft()), countOf(state.units), count(Whereabouts::Away) + count(Whereabouts::Hidden),
                count(Whereabouts::Gone), countDestroyed())
           + (blindsLeft().empty() ? u' '
                                         + Text::tr("Breaks at %n stands left.", nullptr,
                                                    countOf(state.units) * m_rules.breakPercent / 100)
                                   : QString());
}

// O5: once no blind is left, B5 counts only the stands revealed.
bool Solo::isOpponentBroken() const
{
    const bool hasBlinds = !blindsLeft().empty();
    const auto out = std::ranges::count(state.units, Whereabouts::Gone, &SoloUnit::where) + countDestroyed();
    if (hasBlinds && !m_battle)
        return false;
    const int counted = hasBlinds ? countOf(m_battle->setup.force(opponent()).stands) : countOf(state.units);
    return counted - out <= counted * m_rules.breakPercent / 100;
}

bool Solo::arePeopleBroken() const
{
    const auto isPeoples = [this](const Marker& each) { return each.role != opponent(); };
    return countOf(m_top.stands(isPeoples))
           <= std::ranges::count_if(m_top.markers, isPeoples) * m_rules.breakPercent / 100;
}

} // namespace bg::solo
