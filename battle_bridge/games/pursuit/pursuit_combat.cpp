#include "games/pursuit/pursuit.h"
#include "games/pursuit/pursuit_results.h"

#include <algorithm>

// U6 and U7.
namespace bg::pursuit {

void Pursuit::addCombatActions(Actions& actions)
{
    const Figures soldiers = onTable([this](const Figure& each) { return isEnemy(each) && isSoldier(each); });
    const Figures targets = onTable(
        [this](const Figure& each) { return isEnemy(each) && (isSoldier(each) || each.kind == FigureKind::Follower); });
    const Figures fresh = soldiersWho(FigureDeed::None);
    const int bows = int(std::ranges::count_if(fresh, [this](int index) { return profile(figure(index)).shoots; }));
    if (!m_state.aims.empty())
        actions.push_back({"loose", Text::tr("Roll the shots"), "U7", {}, [this](const Answers&, SideUmpire& umpire) {
                               loose(umpire);
                           }});
    if (bows > 0 && !targets.empty()) {
        const int nearest = nearestUnit(targets).value();
        const auto [group, size] = largestGroup(targets, nearest);
        Choices ranges;
        QString range;
        int shorter = 0;
        for (const auto& [table, inches] : m_rules.ranges) {
            range = ranges.empty() || inchesBetween(m_state.active.value(), nearest) > shorter ? table : range;
            ranges.push_back({table, fill(Text::tr("Up to %1"), inchesText(inches))});
            shorter = inches;
        }
        actions.push_back({"shoot",
                           Text::tr("Shoot"),
                           "U7",
                           {Question::one("target", Text::tr("At"), groupsOf(targets), group),
                            Question::number("shooters", Text::tr("Figures shooting"), 1, bows, bows),
                            Question::number("spread", Text::tr("Figures shot at"), 1, bows, size),
                            Question::one("range", Text::tr("Range"), ranges, range),
                            Question::flag("cover", Text::tr("They are in cover")),
                            Question::flag("more", Text::tr("Name other targets before rolling"))},
                           [this](const Answers& answers, SideUmpire& umpire) { aim(answers, umpire); }});
    }
    const Figures chargers = soldiersWho(FigureDeed::Charged);
    if (chargers.empty() || soldiers.empty() || !m_state.aims.empty())
        return;
    const auto [own, ownCount] = largestGroup(chargers, m_state.active);
    const auto [foe, foeCount] = largestGroup(soldiers, m_state.charged);
    const bool isFoeLeft =
        std::ranges::any_of(soldiers, [this](int index) { return figure(index).unit == m_state.charged; });
    actions.insert(isFoeLeft || !m_state.charged ? actions.begin() : actions.end(),
                   {"melee",
                    Text::tr("Melee"),
                    "U6",
                    {Question::one("own", Text::tr("Charging"), groupsOf(chargers), own),
                     Question::number("own-count", Text::tr("How many of them"), 1, countOf(chargers), ownCount),
                     Question::one("foe", Text::tr("Against"), groupsOf(soldiers), foe),
                     Question::number("foe-count", Text::tr("How many of those"), 1, countOf(soldiers), foeCount),
                     Question::one("shorter", Text::tr("The shorter weapon"),
                                   {{"neither", Text::tr("Neither")},
                                    {"own", Text::tr("The chargers'")},
                                    {"foe", Text::tr("Their opponents'")}}),
                     Question::flag("captives", Text::tr("The chargers take the beaten captive"))},
                    [this](const Answers& answers, SideUmpire& umpire) { melee(answers, umpire); }});
}

void Pursuit::aim(const Answers& answers, SideUmpire& umpire)
{
    const int count = answers.number("shooters");
    const Figures targets = takeFromGroup(onTable([this](const Figure& each) { return isEnemy(each); }),
                                          answers.number("target"), std::min(count, answers.number("spread")), "U7");
    Figures shooters = soldiersWho(FigureDeed::None);
    std::erase_if(shooters, [this](int index) { return !profile(figure(index)).shoots; });
    for (int i = 0; i < count; ++i) {
        figure(shooters.at(i)).deed = FigureDeed::Shot;
        m_state.aims.push_back({targets[i % targets.size()], answers.one("range"), answers.flag("cover")});
    }
    umpire.say(fill(Text::tr("%1 shooting at %2."), count, musterText(targets)));
    if (!answers.flag("more") || count == countOf(shooters))
        loose(umpire);
}

void Pursuit::loose(SideUmpire& umpire)
{
    const std::vector<Figure> before = m_state.figures;
    for (const Aim& shot : std::exchange(m_state.aims, {})) {
        Figure& target = figure(shot.target);
        if (target.fate != FigureFate::OnTable) {
            umpire.note(Text::tr("A shot is wasted on a figure that has already fallen."));
            continue;
        }
        QStringList modifiers;
        for (const auto& [name, applies] :
             {std::pair("armour", profile(target).hasArmour), std::pair("shield", profile(target).hasShield),
              std::pair("cover", shot.isInCover), std::pair("mounted", isMounted(target))}) {
            if (applies)
                modifiers << name;
        }
        const Roll roll =
            umpire.roll(shot.rangeTable, fill(Text::tr("Shot at %1"), figureText(shot.target)), modifiers);
        if (resultAs<Shot>(roll.result) != Shot::Hit)
            continue;
        m_state.units.at(target.unit.value()).isTestDue = true;
        if (isMounted(target)
            && resultAs<Wound>(umpire.roll("pursuit-wound", Text::tr("Horse or rider")).result) == Wound::Horse) {
            ++target.horseHits;
            umpire.note(isMounted(target) ? Text::tr("The horse is hit.")
                                          : Text::tr("The horse dies, and its rider is on foot."));
        } else {
            lose(shot.target, FigureFate::Killed, umpire);
        }
    }
    reckon(before, umpire);
}

QStringList Pursuit::meleeModifiers(int index, int foe, int further, bool isShorter) const
{
    const Figure& own = figure(index);
    QStringList modifiers(further, QStringLiteral("further-figure"));
    const bool facesHorse = !isMounted(own) && isMounted(figure(foe));
    for (const auto& [name, applies] :
         {std::pair("leader-present", hasLeader(own.unit.value())), std::pair("shield", profile(own).hasShield),
          std::pair("armour", profile(own).hasArmour), std::pair("shorter-weapon", isShorter),
          std::pair(isHeavyHorse(figure(foe)) ? "against-heavy" : "against-light", facesHorse),
          std::pair("failed-morale", m_state.units.at(own.unit.value()).failures > 0)}) {
        if (applies)
            modifiers << name;
    }
    return modifiers;
}

void Pursuit::melee(const Answers& answers, SideUmpire& umpire)
{
    Figures own =
        takeFromGroup(soldiersWho(FigureDeed::Charged), answers.number("own"), answers.number("own-count"), "U6");
    Figures foes = takeFromGroup(onTable([this](const Figure& each) { return isEnemy(each); }), answers.number("foe"),
                                 answers.number("foe-count"), "U6");
    const std::vector<Figure> before = m_state.figures;
    for (const int index : own)
        figure(index).deed = FigureDeed::Fought;
    while (!own.empty() && !foes.empty()) {
        // The figures pair off, and those left over are shared among the pairs.
        const int pairs = std::min(countOf(own), countOf(foes));
        Figures beaten;
        for (int pair = 0; pair < pairs; ++pair) {
            const auto score = [&](const Figures& side, const Figures& against, const char* name) {
                const int further = (countOf(side) - 1 - pair) / pairs;
                const QString who = fill("%1, %2", m_state.units.at(figure(side[pair]).unit.value()).name,
                                         profile(figure(side[pair])).name);
                return umpire
                    .roll("pursuit-melee", who,
                          meleeModifiers(side[pair], against[pair], further, answers.one("shorter") == name))
                    .total;
            };
            int lead = 0;
            while (lead == 0) {
                lead = score(own, foes, "own");
                lead -= score(foes, own, "foe");
            }
            const int loser = lead > 0 ? foes[pair] : own[pair];
            const bool isTaken = lead > 0 && answers.flag("captives") && figure(loser).kind != FigureKind::Leader;
            lose(loser, isTaken ? FigureFate::Captive : FigureFate::Killed, umpire);
            if (isTaken)
                figure(loser).heldBy = m_state.active;
            beaten.push_back(loser);
        }
        for (const int index : beaten) {
            std::erase(own, index);
            std::erase(foes, index);
        }
    }
    reckon(before, umpire);
}

} // namespace bg::pursuit
