#include "games/beasts/beasts.h"
#include "games/beasts/beast_results.h"

#include <algorithm>
#include <cmath>

namespace bg::beasts {
namespace {

constexpr int mostBeastsOfSide = 10;
constexpr int mostOfArm = 20;

QString sideText(Role side)
{
    return side == Role::Attacker ? Text::tr("Attacker") : Text::tr("Defender");
}

QString entryText(Role side, bool isOnBaseline)
{
    if (side == Role::Attacker)
        return isOnBaseline ? Text::tr("%1 enters on the attacker's baseline, %2 from its left end.")
                            : Text::tr("%1 enters on the attacker's right flank, %2 from the baseline.");
    return isOnBaseline ? Text::tr("%1 enters on the defender's baseline, %2 from its left end.")
                        : Text::tr("%1 enters on the defender's right flank, %2 from the baseline.");
}

} // namespace

QString beastName(int index)
{
    return fill(Text::tr("Beast %1"), index + 1);
}

Beasts::Beasts(BeastRules rules, std::optional<HostBattle> host) : m_rules(std::move(rules)), m_host(std::move(host))
{
    if (!m_host)
        return;
    m_state.tableInches = int(std::lround(m_host->setup.boardMm / mmPerInch));
    for (const Role role : bothRoles) {
        for (const Stand& stand : m_host->setup.force(role).stands)
            addUnit(standName(stand), stand.id, m_rules.armOf(stand.type));
    }
}

void Beasts::addUnit(const QString& name, const QString& stand, Arm arm)
{
    const int first = countOf(m_state.halves);
    m_state.halves.push_back({name, stand, arm, first + 1});
    m_state.halves.push_back({name, stand, arm, first});
}

SideAction Beasts::setupAction()
{
    static constexpr std::array arms{Arm::Guns, Arm::Muskets, Arm::Cavalry, Arm::Other};
    std::vector questions{Question::number("beasts", Text::tr("Beasts on each side"), 1, mostBeastsOfSide, 1)};
    if (!m_host) {
        questions.push_back(Question::number("table", Text::tr("Baseline, in inches"), 12, 600, m_rules.baseline));
        for (const Role role : bothRoles) {
            for (const Arm arm : arms)
                questions.push_back(Question::number(enumName(role) + u'-' + enumName(arm),
                                                     fill("%1: %2", sideText(role), armText(arm)), 0, mostOfArm,
                                                     arm == Arm::Muskets ? 2
                                                     : arm == Arm::Other ? 0
                                                                         : 1));
        }
    }
    return {
        "start", Text::tr("Let the beasts loose"), "W1", questions, [this](const Answers& answers, SideUmpire& umpire) {
            for (const Role role : bothRoles) {
                int number = 0;
                for (const Arm arm : arms) {
                    for (int i = 0; i < answers.number(enumName(role) + u'-' + enumName(arm)); ++i)
                        addUnit(fill("%1%2 %3", role == Role::Attacker ? "A" : "D", ++number, armText(arm)), {}, arm);
                }
            }
            if (m_state.halves.empty())
                refuse(Text::tr("The beasts need at least one unit to go for."), "W1");
            for (int i = 0; i < 2 * answers.number("beasts"); ++i)
                m_state.beasts.push_back({bothRoles.at(i % 2)});
            m_state.tableInches = m_host ? m_state.tableInches : answers.number("table");
            m_state.move = 1;
            umpire.say(fill(Text::tr("Beasts: %1. Units that they break in on: %2."), countOf(m_state.beasts),
                            countOf(m_state.halves) / 2));
        }};
}

bool Beasts::isAtLarge(const Beast& beast) const
{
    return beast.entered > 0 && !beast.hasLeft && !m_rules.kills(beast.gunHits, beast.musketHits);
}

// W1: one a move on each side.
std::vector<int> Beasts::beastsDue() const
{
    std::vector<int> due;
    for (const Role role : bothRoles) {
        const auto next = std::ranges::find_if(m_state.beasts, [&](const Beast& beast) {
            return beast.side == role && (beast.entered == 0 || beast.entered == m_state.move);
        });
        if (next != m_state.beasts.end() && next->entered == 0)
            due.push_back(int(next - m_state.beasts.begin()));
    }
    return due;
}

std::optional<int> Beasts::nextToCharge() const
{
    for (int i = 0; i < countOf(m_state.beasts); ++i) {
        if (isAtLarge(m_state.beasts[i]) && m_state.beasts[i].lastCharge < m_state.move
            && !std::ranges::all_of(m_state.halves, &Half::isRouted))
            return i;
    }
    return std::nullopt;
}

Choices Beasts::beastsAtLarge() const
{
    Choices choices;
    for (int i = 0; i < countOf(m_state.beasts); ++i) {
        if (isAtLarge(m_state.beasts[i]))
            choices.push_back({QString::number(i), beastName(i)});
    }
    return choices;
}

QString Beasts::distance(double inches) const
{
    return inchesText(shrunk(inches, m_state.tableInches, m_rules.fullTable));
}

QString Beasts::speedText(const Beast& beast) const
{
    return distance(m_rules.move * (100 - m_rules.slowing(beast.gunHits, beast.musketHits)) / 100.0);
}

void Beasts::enter(SideUmpire& umpire)
{
    const double foot = 12.0 * m_state.tableInches / m_rules.baseline;
    for (const int index : beastsDue()) {
        Beast& beast = m_state.beasts.at(index);
        const Roll roll = umpire.roll("beast-entry", beastName(index));
        const int feet = resultAs<BeastEntry>(roll.result) == BeastEntry::Baseline
                             ? roll.total
                             : roll.total + 1 - umpire.rules().table("beast-entry").rowFor(roll.total).from.value_or(1);
        beast.entered = m_state.move;
        umpire.say(fill(entryText(beast.side, resultAs<BeastEntry>(roll.result) == BeastEntry::Baseline),
                        beastName(index), inchesText(feet * foot)));
    }
}

SideAction Beasts::chargeAction(int index)
{
    const Beast& charger = m_state.beasts.at(index);
    const Choices everyone = bodies([](int) { return true; });
    const bool hasTarget = charger.target && !half(*charger.target).isRouted;
    const int former = hasTarget ? bodyOf(*charger.target) : -1;
    const Choices targets = charger.isLured && hasTarget ? bodies([&](int body) { return body == former; }) : everyone;
    Question rocks = Question::many("rocks", Text::tr("Among rocks"), everyone);
    QStringList sheltered;
    for (const Choice& body : bodies([this](int body) { return half(body).isAmongRocks; }))
        sheltered << body.id;
    rocks.value = sheltered;
    return {"charge",
            fill(Text::tr("%1 charges"), beastName(index)),
            "W2",
            {Question::one("target", Text::tr("The nearest unit"), targets, QString::number(former)),
             Question::many("near", fill(Text::tr("In clear sight within %1"), distance(m_rules.fright)), everyone),
             rocks},
            [this, index](const Answers& answers, SideUmpire& umpire) {
                Beast& beast = m_state.beasts.at(index);
                beast.lastCharge = m_state.move;
                beast.isLured = false;
                beast.target = answers.number("target");
                umpire.say(fill(Text::tr("%1 goes %2 straight at %3."), beastName(index), speedText(beast),
                                bodyName(*beast.target)));
                for (int i = 0; i < countOf(m_state.halves); ++i) {
                    const bool isAmongRocks = answers.many("rocks").contains(QString::number(bodyOf(i)));
                    if (half(i).isCowering && !isAmongRocks)
                        refuse(fill(Text::tr("%1 is cowering, and cannot have left the rocks."), bodyName(bodyOf(i))),
                               "W3");
                    half(i).isAmongRocks = isAmongRocks;
                }
                for (const QString& body : answers.many("near"))
                    frighten(body.toInt(), body.toInt() == beast.target, umpire);
            }};
}

QStringList Beasts::routedStands() const
{
    QStringList stands;
    for (int i = 0; i < countOf(m_state.halves); i += 2) {
        if (half(i).isRouted && half(i + 1).isRouted)
            stands << (m_host ? half(i).stand : half(i).unit);
    }
    return stands;
}

SideAction Beasts::endOfBattle()
{
    Choices stands;
    for (int i = 0; i < countOf(m_state.halves); i += 2) {
        if (!half(i).isRouted || !half(i + 1).isRouted)
            stands.push_back({half(i).stand, half(i).unit});
    }
    return endAction(m_host, {stands, stands}, m_state.end);
}

Actions Beasts::actions()
{
    if (isOver())
        return {};
    if (m_state.move == 0)
        return {setupAction()};
    if (m_state.firstShot)
        return {shootAction(bodies([this](int body) { return body == m_state.firstShot; })),
                {"hold", Text::tr("Run without shooting"), "W2", {}, [this](const Answers&, SideUmpire& umpire) {
                     run(std::exchange(m_state.firstShot, {}).value(), umpire);
                 }}};
    if (!beastsDue().empty())
        return {{"enter",
                 Text::tr("Roll for entry"),
                 "W1",
                 {},
                 [this](const Answers&, SideUmpire& umpire) { enter(umpire); }},
                endOfBattle()};
    Actions offered;
    if (const auto beast = nextToCharge()) {
        offered.push_back(chargeAction(*beast));
    } else {
        offered.push_back({"next", Text::tr("Next move"), "W3", {}, [this](const Answers&, SideUmpire& umpire) {
                               umpire.say(fill(Text::tr("Move %1 begins."), ++m_state.move));
                               for (const Choice& body : bodies([this](int each) { return half(each).isCowering; }))
                                   testNerve(body.id.toInt(), umpire);
                           }});
    }
    addUnitActions(offered);
    if (const Choices beasts = beastsAtLarge(); !beasts.empty())
        offered.push_back({"leave",
                           Text::tr("A beast leaves the table"),
                           "W1",
                           {Question::one("beast", Text::tr("Beast"), beasts)},
                           [this](const Answers& answers, SideUmpire& umpire) {
                               m_state.beasts.at(answers.number("beast")).hasLeft = true;
                               umpire.say(fill(Text::tr("%1 is gone."), beastName(answers.number("beast"))));
                           }});
    offered.push_back(endOfBattle());
    return offered;
}

} // namespace bg::beasts
