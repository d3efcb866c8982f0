#include "base/sorting.h"
#include "games/pursuit/pursuit.h"

#include <algorithm>

// U3: the pursuers come on.
namespace bg::pursuit {

bool Pursuit::canReinforce() const
{
    // Keeps the saved game small, however long it lasts.
    constexpr int mostFigures = 500;
    const bool areAnyLeft = m_state.isFromCampaign
                                ? std::ranges::count(m_state.figures, FigureFate::Waiting, &Figure::fate) > 0
                                : countOf(m_state.figures) < mostFigures;
    return areAnyLeft && !freeCard(m_state, true).isEmpty();
}

// U10: in a campaign, only a figure that exists.
bool Pursuit::bringOn(FigureKind kind, int unit)
{
    const Figures waiting =
        all([&](const Figure& each) { return each.fate == FigureFate::Waiting && each.kind == kind; });
    if (!waiting.empty()) {
        figure(waiting.front()).fate = FigureFate::OnTable;
        figure(waiting.front()).unit = unit;
    } else if (!m_state.isFromCampaign) {
        m_state.figures.push_back({kind, unit});
    }
    return !waiting.empty() || !m_state.isFromCampaign;
}

void Pursuit::reinforce(SideUmpire& umpire)
{
    const int earlier = m_state.groupsArrived++;
    const char* table = earlier == 0 ? "pursuit-first" : earlier == 1 ? "pursuit-second" : "pursuit-later";
    const FigureCounts& group = m_rules.groups.at(umpire.roll(table, Text::tr("Reinforcements")).result);
    const int unit = addUnit(m_state, fill(Text::tr("Pursuers %1"), m_state.groupsArrived), true);
    for (const auto& [wanted, count] : group) {
        std::vector kinds{FigureKind::HeavyCavalry, FigureKind::LightCavalry, FigureKind::Knight, FigureKind::Foot,
                          FigureKind::Archer};
        sortStably(kinds, {}, [near = int(wanted)](FigureKind kind) { return std::abs(int(kind) - near); });
        int missing = count;
        for (const FigureKind kind : kinds) {
            while (missing > 0 && bringOn(kind, unit))
                --missing;
        }
    }
    const QString edge = earlier < 2 ? "ahead" : umpire.roll("pursuit-edge", Text::tr("Their edge")).result;
    const std::map<QString, QString> places{{"ahead", Text::tr("%1 come on ahead, blocking the road.")},
                                            {"left", Text::tr("%1 come on at the column's left.")},
                                            {"right", Text::tr("%1 come on at the column's right.")},
                                            {"behind", Text::tr("%1 come on behind the column.")}};
    umpire.say(fill(places.at(edge), musterText(membersOf(unit))));
    arriveAt(unit, edge);
    m_state.active = unit;
    m_state.phase = PursuitPhase::Enter;
}

SideAction Pursuit::enterAction()
{
    std::vector<Question> questions;
    int mostFoot = 0;
    const auto offer = [&](FigureKind kind, int rate, const QString& label) {
        const int riders =
            countOf(onTable([&](const Figure& each) { return each.unit == m_state.active && each.kind == kind; }));
        if (riders > 0)
            questions.push_back(Question::number(enumName(kind), fill(label, rate), 0, riders, 0));
        mostFoot += riders * rate;
    };
    offer(FigureKind::LightCavalry, m_rules.footPerLight, Text::tr("Light horsemen exchanged, for %1 foot each"));
    offer(FigureKind::HeavyCavalry, m_rules.footPerHeavy, Text::tr("Heavy horsemen exchanged, for %1 foot each"));
    if (mostFoot > 0)
        questions.push_back(Question::number("archers", Text::tr("Archers among those foot"), 0, mostFoot, 0));
    return {"enter", Text::tr("Bring them on"), "U3", questions,
            [this](const Answers& answers, SideUmpire& umpire) { enter(answers, umpire); }};
}

void Pursuit::enter(const Answers& answers, SideUmpire& umpire)
{
    const int unit = m_state.active.value();
    const int foot =
        answers.number("light-cavalry") * m_rules.footPerLight + answers.number("heavy-cavalry") * m_rules.footPerHeavy;
    const int archers = answers.number("archers");
    if (const int most = foot * m_rules.archerPercent / 100; archers > most)
        refuse(fill(Text::tr("That is too many archers: of %1 foot gained by exchange, at most %2 may be archers."),
                    foot, most),
               "U3");
    for (const FigureKind kind : {FigureKind::LightCavalry, FigureKind::HeavyCavalry}) {
        Figures riders = onTable([&](const Figure& each) { return each.unit == unit && each.kind == kind; });
        riders.resize(answers.number(enumName(kind)));
        for (const int index : riders) {
            figure(index).fate = FigureFate::Waiting;
            figure(index).unit.reset();
        }
    }
    for (int i = 0; i < foot; ++i) {
        const FigureKind kind = i < foot - archers ? FigureKind::Foot : FigureKind::Archer;
        if (!bringOn(kind, unit) && (kind == FigureKind::Archer || !bringOn(FigureKind::Knight, unit)))
            refuse(fill(Text::tr("The pursuing force has too few of “%1” left for that exchange."),
                        m_rules.figures.at(kind).name),
                   "U10");
    }
    const Figures members = membersOf(unit);
    if (!members.empty())
        active().captain = std::ranges::min(members, {}, [this](int index) { return figure(index).kind; });
    m_state.deck << active().card;
    umpire.say(fill(Text::tr("%1 (%2) act on the %3."), active().name, musterText(members), cardText(active().card)));
    m_state.active.reset();
    m_state.phase = PursuitPhase::Cards;
}

} // namespace bg::pursuit
