#include "games/pursuit/pursuit.h"

#include <algorithm>

// U8: camp followers, carts and captives.
namespace bg::pursuit {

void Pursuit::addLootActions(Actions& actions)
{
    const Figures escorts = onTable([this](const Figure& each) { return each.unit == m_state.active && each.escorts; });
    if (!escorts.empty())
        actions.push_back({"carry-off",
                           Text::tr("A cart leaves the table"),
                           "U8",
                           {},
                           [this, cart = figure(escorts.front()).escorts](const Answers&, SideUmpire& umpire) {
                               leave(onTable([&](const Figure& each) { return each.escorts == cart; }), umpire);
                           }});
    // The rest is for those who have come into contact.
    if (soldiersWho(FigureDeed::Moved).empty() && soldiersWho(FigureDeed::Charged).empty()
        && soldiersWho(FigureDeed::Fought).empty())
        return;
    const auto enemyOfKind = [this](FigureKind kind) {
        return onTable([&](const Figure& each) { return isEnemy(each) && each.kind == kind; });
    };
    if (const Figures followers = enemyOfKind(FigureKind::Follower); !followers.empty())
        actions.push_back({"followers",
                           Text::tr("Reach camp followers"),
                           "U8",
                           {Question::number("count", Text::tr("Camp followers in contact"), 1, countOf(followers), 1)},
                           [this, followers](const Answers& answers, SideUmpire& umpire) {
                               const std::vector<Figure> before = m_state.figures;
                               for (int i = 0; i < answers.number("count"); ++i)
                                   lose(followers[i], FigureFate::Killed, umpire);
                               reckon(before, umpire);
                           }});
    if (const Figures carts = enemyOfKind(FigureKind::Cart); !carts.empty())
        actions.push_back(
            {"cart", Text::tr("Take a cart"), "U8", {}, [this, carts](const Answers&, SideUmpire& umpire) {
                 m_state.cart = carts.front();
                 m_state.escortWanted = umpire.roll("pursuit-escort", Text::tr("Its escort")).total;
                 m_state.phase = PursuitPhase::Escort;
             }});
    Figures held = enemyOfKind(FigureKind::Prisoner);
    std::ranges::copy(
        all([this](const Figure& each) { return each.fate == FigureFate::Captive && each.heldBy && !isEnemy(each); }),
        std::back_inserter(held));
    if (!held.empty())
        actions.push_back({"free",
                           Text::tr("Reach captives"),
                           "U8",
                           {Question::one("who", Text::tr("Who"), groupsOf(held)),
                            Question::number("count", Text::tr("How many"), 1, countOf(held), 1)},
                           [this, held](const Answers& answers, SideUmpire& umpire) {
                               const Figures freed =
                                   takeFromGroup(held, answers.number("who"), answers.number("count"), "U8");
                               for (const int index : freed) {
                                   Figure& each = figure(index);
                                   each.fate = each.heldBy ? FigureFate::OnTable : FigureFate::Freed;
                                   each.heldBy.reset();
                               }
                               umpire.say(fill(Text::tr("Freed: %1."), musterText(freed)));
                           }});
}

SideAction Pursuit::escortAction()
{
    const Figures soldiers =
        onTable([this](const Figure& each) { return each.unit == m_state.active && isSoldier(each) && !each.escorts; });
    const auto worth = [this](int index) { return isHeavyHorse(figure(index)) ? 2 : 1; };
    // Proposes the worst figures, and chooses the unit's own leader last.
    std::map<FigureKind, Figures, std::greater<>> byKind;
    for (auto index = soldiers.rbegin(); index != soldiers.rend(); ++index)
        byKind[figure(*index).kind].push_back(*index);
    std::vector<Question> questions;
    int missing = m_state.escortWanted;
    for (const auto& [kind, figures] : byKind) {
        int count = 0;
        while (missing > 0 && count < countOf(figures))
            missing -= worth(figures[count++]);
        questions.push_back(Question::number(
            enumName(kind), fill(Text::tr("Escort: %1"), m_rules.figures.at(kind).name), 0, countOf(figures), count));
    }
    return {"escort", Text::tr("Send the escort"), "U8", questions,
            [=, this](const Answers& answers, SideUmpire& umpire) {
                Figures chosen;
                int total = 0;
                for (const auto& [kind, figures] : byKind) {
                    for (int i = 0; i < answers.number(enumName(kind)); ++i) {
                        chosen.push_back(figures[i]);
                        total += worth(figures[i]);
                        figure(figures[i]).escorts = m_state.cart;
                    }
                }
                if (total < m_state.escortWanted && chosen.size() < soldiers.size())
                    refuse(fill(Text::tr("The cart needs an escort of %1, and those count as %2. A heavy horseman "
                                         "counts as two."),
                                m_state.escortWanted, total),
                           "U8");
                figure(m_state.cart).heldBy = m_state.active;
                m_state.phase = PursuitPhase::Cards;
                umpire.say(fill(Text::tr("%1 must carry the cart off the table."), musterText(chosen)));
                releaseUnguarded(umpire);
            }};
}

} // namespace bg::pursuit
