#include "games/pursuit/pursuit.h"

#include <algorithm>

// U4 and U9: how far figures go, and who gets away.
namespace bg::pursuit {

namespace {

bool isCaptive(const Figure& each)
{
    return each.fate == FigureFate::Captive || each.kind == FigureKind::Prisoner;
}

} // namespace

double Pursuit::inchesOf(const Figure& each, const QString& ground, bool isRunning) const
{
    const double run = m_rules.chargePercent / 100.0;
    const double factor = (ground.contains("road") ? m_rules.roadPercent / 100.0 : 1)
                          * (ground.contains("rough") ? m_rules.roughPercent / 100.0 : 1) * (isRunning ? run : 1);
    // U8: captives never exceed one and a half moves.
    if (isCaptive(each))
        return m_rules.figures.at(FigureKind::Prisoner).move * std::min(factor, run);
    return (profile(each).horseHits > 0 && !isMounted(each) ? profile(each).moveOnFoot : profile(each).move) * factor;
}

QString Pursuit::distancesText(const Figures& figures, const QString& ground, bool isRunning) const
{
    QStringList parts;
    for (const int index : figures) {
        const Figure& each = figure(index);
        const FigureProfile& kind = profile(each);
        const QString name = isCaptive(each)                          ? Text::tr("captives and their guard")
                             : kind.horseHits > 0 && !isMounted(each) ? fill(Text::tr("unhorsed %1"), kind.name)
                                                                      : kind.name;
        parts << fill("%1 %2", name, inchesText(inchesOf(each, ground, isRunning)));
    }
    parts.removeDuplicates();
    return parts.join(", ");
}

std::vector<Question> Pursuit::groundQuestions() const
{
    std::vector questions{Question::one("ground", Text::tr("Ground"),
                                        {{"open", Text::tr("Open")},
                                         {"road", Text::tr("Road")},
                                         {"rough", Text::tr("Rough")},
                                         {"rough-road", Text::tr("Rough road")}},
                                        active().isPursuer ? "open" : "road")};
    if (!onTable([this](const Figure& each) { return each.unit == m_state.active && isMounted(each); }).empty())
        questions.push_back(Question::flag("wall", Text::tr("Its cavalry cross a wall")));
    if (active().isPursuer && !active().isRouting()
        && !onTable([](const Figure& each) { return each.kind == FigureKind::Follower; }).empty())
        questions.push_back(
            Question::flag("followers", fill(Text::tr("Camp followers are within %1"), inchesText(m_rules.lure))));
    return questions;
}

void Pursuit::checkWall(const Answers& answers, const Figures& figures) const
{
    if (answers.flag("wall") && !m_state.cavalryCrossWalls
        && std::ranges::any_of(figures, [this](int index) { return isMounted(figure(index)); }))
        refuse(Text::tr("The umpire has not allowed cavalry to cross walls in this game."), "U4");
}

void Pursuit::addMoveActions(Actions& actions)
{
    const int unit = m_state.active.value();
    const Figures members = membersOf(unit);
    if (std::ranges::any_of(members, [this](int index) { return figure(index).deed == FigureDeed::None; })) {
        std::vector<Question> questions = groundQuestions();
        if (!active().hasSeenEnemy && m_state.groupsArrived > 0
            && std::ranges::any_of(members, [this](int index) { return figure(index).kind == FigureKind::Follower; }))
            questions.push_back(Question::flag("sees", Text::tr("The camp followers see the enemy")));
        if (active().isRiddenDown && !active().isRouting())
            questions.push_back(Question::flag("back", Text::tr("It falls back, and does not advance")));
        const bool isFresh =
            std::ranges::all_of(members, [this](int index) { return figure(index).deed == FigureDeed::None; });
        actions.insert(isFresh ? actions.begin() : actions.end(),
                       {"move", active().isRouting() ? Text::tr("Run") : Text::tr("Move", "button: move the figures"),
                        "U4", questions, [this](const Answers& answers, SideUmpire& umpire) { move(answers, umpire); },
                        SideAction::Look::Open});
    }
    Choices groups = groupsOf(members);
    groups.insert(groups.begin(), {"all", Text::tr("The whole unit")});
    actions.push_back({"leave",
                       active().isPursuer ? Text::tr("Leave the table") : Text::tr("Leave by the road"),
                       "U9",
                       {Question::one("who", Text::tr("Who"), groups),
                        Question::number("count", Text::tr("How many, if not the whole unit"), 1, countOf(members), 1)},
                       [this, members](const Answers& answers, SideUmpire& umpire) {
                           const bool isAll = answers.one("who") == "all";
                           leave(isAll ? members
                                       : takeFromGroup(members, answers.number("who"), answers.number("count"), "U9"),
                                 umpire);
                       }});

    Choices others = unitsOf(onTable([&](const Figure& each) { return !isEnemy(each) && each.unit != unit; }));
    if (hasLeader(unit) && !others.empty())
        actions.push_back(
            {"join",
             Text::tr("The leader changes unit"),
             "U5",
             {Question::one("unit", Text::tr("He joins"), others)},
             [this](const Answers& answers, SideUmpire& umpire) {
                 const int leader = onTable([](const Figure& each) { return each.kind == FigureKind::Leader; }).at(0);
                 figure(leader).unit = answers.number("unit");
                 const Figures rest = membersOf(m_state.active.value());
                 if (active().captain == leader)
                     active().captain = rest.empty() ? std::nullopt : std::optional(rest.front());
                 umpire.say(fill(Text::tr("The leader rides with %1."), m_state.units.at(answers.number("unit")).name));
             }});
}

// While the column is alone on the road, the order of its cards does not matter.
SideAction Pursuit::marchAction()
{
    return {"march", Text::tr("The whole column marches"), "U3", {}, [this](const Answers&, SideUmpire& umpire) {
                for (int unit = 0; unit < countOf(m_state.units); ++unit) {
                    if (!isInPlay(m_state, unit))
                        continue;
                    m_state.active = unit;
                    umpire.say(active().name + u':');
                    move(Answers(groundQuestions(), {}, "U4"), umpire);
                    endActivation();
                }
                startTurn(umpire);
            }};
}

void Pursuit::move(const Answers& answers, SideUmpire& umpire)
{
    PursuitUnit& unit = active();
    if (unit.isRiddenDown && !unit.isRouting() && !answers.flag("back"))
        refuse(fill(Text::tr("%1 has been ridden through, and may not advance until it passes morale."), unit.name),
               "U4");
    Figures movers =
        onTable([this](const Figure& each) { return each.unit == m_state.active && each.deed == FigureDeed::None; });
    checkWall(answers, movers);
    for (const int index : movers)
        figure(index).deed = FigureDeed::Moved;
    std::ranges::copy(all([this](const Figure& each) {
                          return each.heldBy == m_state.active
                                 && (each.fate == FigureFate::Captive || each.fate == FigureFate::OnTable);
                      }),
                      std::back_inserter(movers));
    unit.hasSeenEnemy = unit.hasSeenEnemy || answers.flag("sees");
    const QString pattern = unit.isRouting()            ? Text::tr("It runs from the enemy: %1.")
                            : unit.hasSeenEnemy         ? Text::tr("They run toward the nearest soldiers: %1.")
                            : answers.flag("followers") ? Text::tr("It must go for the camp followers: %1.")
                                                        : Text::tr("It moves up to: %1.");
    const bool isRunning = unit.isRouting() || unit.hasSeenEnemy;
    umpire.say(fill(pattern, distancesText(movers, answers.one("ground"), isRunning)));
    // In the picture it keeps together.
    double slowest = roadInches;
    for (const int index : movers)
        slowest = std::min(slowest, inchesOf(figure(index), answers.one("ground"), isRunning));
    moveOnRoad(slowest, answers);
}

void Pursuit::leave(const Figures& figures, SideUmpire& umpire)
{
    const int unit = m_state.active.value();
    if (active().isRiddenDown && !active().isRouting())
        refuse(fill(Text::tr("%1 has been ridden through, and may not advance until it passes morale."), active().name),
               "U4");
    const Figures captives = captivesOf(unit);
    umpire.say(fill(Text::tr("Safe: %1."), musterText(figures)));
    for (const int index : figures) {
        Figure& each = figure(index);
        each.fate = FigureFate::Safe;
        if (each.escorts && figure(*each.escorts).fate == FigureFate::OnTable) {
            figure(*each.escorts).fate = FigureFate::Looted;
            umpire.say(Text::tr("A cart is carried off."));
        }
        if (each.kind == FigureKind::Leader) {
            umpire.say(Text::tr("The column's leader has left by the road, and the game is over."));
            m_state.phase = PursuitPhase::Over;
        }
    }
    // The last guard takes the captives with him, beyond rescue.
    if (!guardOf(unit)) {
        for (const int index : captives) {
            figure(index).heldBy.reset();
            if (figure(index).kind == FigureKind::Prisoner)
                figure(index).fate = FigureFate::Safe;
        }
    }
}

} // namespace bg::pursuit
