#include "games/pursuit/pursuit.h"
#include "games/pursuit/pursuit_results.h"

#include <algorithm>

// U5: morale, and the charge that depends on it.
namespace bg::pursuit {
namespace {

Choices threatsOf(bool hasHeavyHorse, bool hasLightHorse)
{
    Choices threats{{"none", Text::tr("No cavalry, or it is in cover")}};
    if (hasHeavyHorse)
        threats.push_back({"attacked-by-heavy", Text::tr("Heavy cavalry, in the open")});
    if (hasLightHorse)
        threats.push_back({"attacked-by-light", Text::tr("Light cavalry, in the open")});
    return threats;
}

// How far a rout is taken to be seen in the picture.
constexpr int sightInches = 12;

QStringList modifiersOf(const Answers& answers)
{
    return answers.one("threat").startsWith("attacked") ? QStringList{answers.one("threat")} : QStringList();
}

} // namespace

bool Pursuit::isMostlyFoot(int unit) const
{
    const Figures members = membersOf(unit);
    return std::ranges::count_if(members, [this](int index) { return isMounted(figure(index)); }) * 2
           < countOf(members);
}

bool Pursuit::isTestDue() const
{
    return !m_state.hasTested && (active().isTestDue || active().isRouting());
}

SideAction Pursuit::moraleAction()
{
    std::vector<Question> questions;
    const auto hasHorse = [this](bool isHeavy) {
        return !onTable([&](const Figure& each) {
                    return isEnemy(each) && isMounted(each) && isHeavyHorse(each) == isHeavy;
                }).empty();
    };
    const Choices threats = threatsOf(hasHorse(true), hasHorse(false));
    if (threats.size() > 1 && isMostlyFoot(m_state.active.value()))
        questions.push_back(Question::one("threat", Text::tr("It is attacked by"), threats));
    return {"morale", Text::tr("Test morale"), "U5", questions, [this](const Answers& answers, SideUmpire& umpire) {
                testMorale(m_state.active.value(), modifiersOf(answers), umpire);
            }};
}

// For when an enemy comes within charge range, which only the players can see.
SideAction Pursuit::othersMoraleAction()
{
    const Choices units = unitsOf(onTable([this](const Figure& each) { return each.unit != m_state.active; }));
    const auto nearest =
        m_state.active ? nearestUnit(onTable([this](const Figure& each) { return isEnemy(each); })) : std::nullopt;
    return {"other-morale",
            Text::tr("Another unit tests"),
            "U5",
            {Question::one("unit", Text::tr("Unit"), units, QString::number(nearest.value_or(0))),
             Question::one("threat", Text::tr("It is attacked by"), threatsOf(true, true))},
            [this](const Answers& answers, SideUmpire& umpire) {
                const int unit = answers.number("unit");
                testMorale(unit, isMostlyFoot(unit) ? modifiersOf(answers) : QStringList(), umpire);
            }};
}

SideAction Pursuit::witnessesAction()
{
    const Choices units = unitsOf(onTable([](const Figure&) { return true; }));
    QStringList near = m_state.witnesses;
    near.removeIf([&](const QString& id) { return std::ranges::count(units, id, &Choice::id) == 0; });
    return {"witnesses",
            Text::tr("Test their morale"),
            "U5",
            {Question::many("units", Text::tr("Friends who see it"), units, near)},
            [this](const Answers& answers, SideUmpire& umpire) {
                m_state.witnesses.clear();
                for (const QString& unit : answers.many("units"))
                    testMorale(unit.toInt(), {}, umpire);
                m_state.witnesses.removeIf([&](const QString& unit) { return answers.many("units").contains(unit); });
            }};
}

bool Pursuit::testMorale(int index, QStringList modifiers, SideUmpire& umpire)
{
    PursuitUnit& unit = m_state.units.at(index);
    if (hasLeader(index))
        modifiers << "leader-present";
    if (hasLostCaptain(index))
        modifiers << "leader-slain";
    if (unit.isRouting())
        modifiers << "routing";
    const QStringList grades = moraleGrades();
    qsizetype needed = grades.size() - 1;
    for (const int member : membersOf(index)) {
        const Figure& each = figure(member);
        if (isSoldier(each))
            needed = std::min(needed, grades.indexOf(each.kind == FigureKind::Leader ? "leader"
                                                     : isHeavyHorse(each)            ? "heavy-cavalry"
                                                                                     : "soldiers"));
    }
    const auto isPass = [&](const auto& outcome) { return grades.indexOf(outcome.result) >= needed; };
    const auto& rows = umpire.rules().table("pursuit-morale").rows;
    const auto least = std::ranges::find_if(rows, isPass);
    const QString purpose = least != rows.end() && least->from
                                ? fill(Text::tr("Morale of %1, needing %2"), unit.name, least->from.value())
                                : fill(Text::tr("Morale of %1"), unit.name);
    const bool passes = isPass(umpire.roll("pursuit-morale", purpose, modifiers, false));
    const bool wasRouting = unit.isRouting();
    m_state.hasTested = m_state.hasTested || m_state.active == index;
    unit.isTestDue = false;
    unit.failures = passes ? 0 : unit.failures + 1;
    unit.isRiddenDown = unit.isRiddenDown && !passes;
    umpire.say(
        fill(passes ? wasRouting ? Text::tr("%1 rallies.") : Text::tr("%1 passes its morale.")
             : unit.isRouting()
                 ? Text::tr("%1 fails its morale again, and routs.")
                 : Text::tr("%1 fails its morale: it may shoot but not charge, and routs if it fails the next test."),
             unit.name));
    for (int other = 0; other < countOf(m_state.units) && unit.isRouting() && !wasRouting; ++other) {
        const PursuitUnit& ally = m_state.units[other];
        if (ally.isPursuer == unit.isPursuer && !ally.isRouting() && isInPlay(m_state, other)
            && inchesBetween(index, other) <= sightInches)
            m_state.witnesses << QString::number(other);
    }
    m_state.witnesses.removeDuplicates();
    return passes;
}

void Pursuit::addChargeActions(Actions& actions)
{
    const Figures fresh = soldiersWho(FigureDeed::None);
    const Figures enemies = onTable([this](const Figure& each) { return isEnemy(each); });
    if (fresh.empty() || enemies.empty())
        return;
    std::vector<Question> questions = groundQuestions();
    questions.insert(questions.begin(), Question::one("target", Text::tr("At"), unitsOf(enemies),
                                                      QString::number(nearestUnit(enemies).value())));
    const int riders = int(std::ranges::count_if(fresh, [this](int index) { return isMounted(figure(index)); }));
    if (riders > 0)
        questions.push_back(Question::flag("cover", Text::tr("They are in cover")));
    Choices through = unitsOf(onTable([this](const Figure& each) {
        return !isEnemy(each) && each.unit != m_state.active && isSoldier(each) && !isMounted(each);
    }));
    if (riders > 0 && !through.empty()) {
        through.insert(through.begin(), {"none", Text::tr("No friendly foot")});
        questions.push_back(Question::one("through", Text::tr("Riding through"), through));
        questions.push_back(Question::number("riders", Text::tr("Riders who go through them"), 1, riders, riders));
    }
    actions.push_back({"charge", Text::tr("Charge"), "U5", questions,
                       [this](const Answers& answers, SideUmpire& umpire) { charge(answers, umpire); }});
}

void Pursuit::charge(const Answers& answers, SideUmpire& umpire)
{
    const Figures chargers = soldiersWho(FigureDeed::None);
    const Figures targets = membersOf(answers.number("target"));
    const auto isFollower = [this](int index) { return figure(index).kind == FigureKind::Follower; };
    if (m_state.hasTested && active().failures > 0)
        refuse(fill(Text::tr("%1 has failed its morale: it may shoot, but not charge."), active().name), "U5");
    const auto leads = [&](int index) { return active().captain == index || figure(index).kind == FigureKind::Leader; };
    if (!active().isPursuer && std::ranges::none_of(chargers, leads))
        refuse(Text::tr("A unit of the column charges only with its leader figure."), "U5");
    if (answers.flag("followers") && std::ranges::none_of(targets, isFollower))
        refuse(fill(Text::tr("Pursuers within %1 of camp followers must go for them."), inchesText(m_rules.lure)),
               "U8");
    checkWall(answers, chargers);

    const bool isHeavy = std::ranges::any_of(chargers, [this](int index) { return isHeavyHorse(figure(index)); });
    QStringList modifiers;
    if (isHeavy && std::ranges::none_of(targets, [this](int index) { return isMounted(figure(index)); }))
        modifiers << "charging-foot";
    if (!m_state.hasTested && !testMorale(m_state.active.value(), modifiers, umpire))
        return;
    for (const int index : chargers)
        figure(index).deed = FigureDeed::Charged;
    umpire.say(fill(Text::tr("It charges %1: %2."), m_state.units.at(answers.number("target")).name,
                    distancesText(chargers, answers.one("ground"), true)));
    if (const QString through = answers.one("through"); !through.isEmpty() && through != "none")
        rideDown(through.toInt(), answers.number("riders"), umpire);
    const int target = m_state.charged.emplace(answers.number("target"));
    const double gap = inchesBetween(m_state.active.value(), target);
    if (std::ranges::none_of(chargers,
                             [&](int index) { return inchesOf(figure(index), answers.one("ground"), true) >= gap; }))
        umpire.say(fill(Text::tr("In the picture they are %1 apart, which is too far. Undo it, if your table agrees."),
                        inchesText(qRound(gap))));
    moveToward(target, roadInches);
    const bool isByHorse = std::ranges::any_of(chargers, [this](int index) { return isMounted(figure(index)); });
    if (std::ranges::any_of(targets, [this](int index) { return figure(index).kind <= FigureKind::Follower; }))
        testMorale(target,
                   isByHorse && isMostlyFoot(target) && !answers.flag("cover")
                       ? QStringList{isHeavy ? "attacked-by-heavy" : "attacked-by-light"}
                       : QStringList(),
                   umpire);
}

// U4
void Pursuit::rideDown(int unit, int riders, SideUmpire& umpire)
{
    const std::vector<Figure> before = m_state.figures;
    for (int rider = 1; rider <= riders; ++rider) {
        const Figures foot = onTable([&](const Figure& each) {
            return each.unit == unit && isSoldier(each) && !isMounted(each) && each.kind != FigureKind::Leader;
        });
        if (!foot.empty()
            && resultAs<Trampling>(umpire.roll("pursuit-trample", fill(Text::tr("Rider %1"), rider)).result)
                   == Trampling::Killed)
            lose(foot.back(), FigureFate::Killed, umpire);
    }
    m_state.units.at(unit).isRiddenDown = true;
    umpire.say(fill(Text::tr("%1 may not advance until it passes morale."), m_state.units.at(unit).name));
    reckon(before, umpire);
}

} // namespace bg::pursuit
