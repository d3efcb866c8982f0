#include "games/beasts/beasts.h"
#include "games/beasts/beast_results.h"

#include <algorithm>

namespace bg::beasts {
namespace {

constexpr int mostBeastsOfSide = 10;
constexpr int mostOfArm = 20;
constexpr std::array arms{Arm::Guns, Arm::Muskets, Arm::Cavalry, Arm::Other};

QString entryText(Role side, bool isOnBaseline)
{
    if (side == Role::Attacker)
        return isOnBaseline ? Text::tr("%1 enters on the attacker's baseline, %2 from its left end.")
                            : Text::tr("%1 enters on the attacker's right flank, %2 from the baseline.");
    return isOnBaseline ? Text::tr("%1 enters on the defender's baseline, %2 from its left end.")
                        : Text::tr("%1 enters on the defender's right flank, %2 from the baseline.");
}

} // namespace

QString beastId(int index)
{
    return fill("B%1", index + 1);
}

Beasts::Beasts(BeastRules rules, Tabletop& top, const amw::TableBattle* battle)
    : m_rules(std::move(rules)), m_top(top), m_battle(battle)
{
}

void Beasts::addUnit(const QString& stand, Arm arm)
{
    const int first = countOf(state.halves);
    state.halves.push_back({stand, arm, first + 1});
    state.halves.push_back({stand, arm, first});
}

SideAction Beasts::setupAction()
{
    std::vector questions{Question::number("beasts", Text::tr("Beasts on each side"), 1, mostBeastsOfSide, 1)};
    if (!m_battle) {
        questions.push_back(Question::number("table", Text::tr("Baseline, in inches"), 12, 600, m_rules.baseline));
        for (const Role role : bothRoles) {
            for (const Arm arm : arms)
                questions.push_back(Question::number(
                    enumName(role) + u'-' + enumName(arm),
                    fill("%1: %2", role == Role::Attacker ? Text::tr("Attacker") : Text::tr("Defender"), armText(arm)),
                    0, mostOfArm,
                    arm == Arm::Muskets ? 2
                    : arm == Arm::Other ? 0
                                        : 1));
        }
    }
    return {"beasts", Text::tr("Let wild beasts loose"), "W1", questions,
            [this](const Answers& answers, SideUmpire& umpire) {
                if (m_battle) {
                    for (const Role role : bothRoles) {
                        for (const Stand& stand : m_battle->setup.force(role).stands)
                            addUnit(stand.id, m_rules.armOf(m_battle->ruleSet->troop(stand.type)));
                    }
                } else {
                    setUpBareTable(answers);
                }
                for (int i = 0; i < 2 * answers.number("beasts"); ++i) {
                    state.beasts.push_back({bothRoles.at(i % 2)});
                    m_top.add({.id = beastId(i),
                               .type = Text::tr("Beast"),
                               .kind = MarkerKind::Beast,
                               .role = bothRoles.at(i % 2),
                               .isOnTable = false},
                              {});
                }
                state.move = std::max(1, m_top.turn);
                umpire.say(
                    Text::tr("%n beasts will break in, one a turn on each side.", nullptr, countOf(state.beasts)));
            }};
}

void Beasts::setUpBareTable(const Answers& answers)
{
    m_top.widthMm = qRound(answers.number("table") * mmPerInch);
    m_top.depthMm = m_top.widthMm * 3 / 4;
    m_top.turn = 1;
    for (const Role role : bothRoles) {
        QStringList ids;
        for (const Arm arm : arms) {
            for (int i = 0; i < answers.number(enumName(role) + u'-' + enumName(arm)); ++i) {
                ids << fill("%1%2", role == Role::Attacker ? "A" : "D", ids.size() + 1);
                m_top.add({.id = ids.back(), .type = armText(arm), .role = role}, {});
                addUnit(ids.back(), arm);
            }
        }
        m_top.lineUp(ids, role, m_top.depthMm * 0.4);
    }
    if (state.halves.empty())
        refuse(Text::tr("The beasts need at least one unit to go for."), "W1");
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
        const auto next = std::ranges::find_if(state.beasts, [&](const Beast& beast) {
            return beast.side == role && (beast.entered == 0 || beast.entered == state.move);
        });
        if (next != state.beasts.end() && next->entered == 0)
            due.push_back(int(next - state.beasts.begin()));
    }
    return due;
}

std::optional<int> Beasts::nextToCharge() const
{
    for (int i = 0; i < countOf(state.beasts); ++i) {
        if (isAtLarge(state.beasts[i]) && state.beasts[i].lastCharge < state.move
            && !bodies([](int) { return true; }).empty())
            return i;
    }
    return std::nullopt;
}

Choices Beasts::beastsAtLarge() const
{
    Choices choices;
    for (int i = 0; i < countOf(state.beasts); ++i) {
        if (isAtLarge(state.beasts[i]))
            choices.push_back({beastId(i), m_top.marker(beastId(i)).name()});
    }
    return choices;
}

double Beasts::speedOf(const Beast& beast) const
{
    return mmOf(m_rules.move * (100 - m_rules.slowing(beast.gunHits, beast.musketHits)) / 100.0);
}

void Beasts::enter(SideUmpire& umpire)
{
    const double foot = 12.0 * m_top.widthMm / m_rules.baseline;
    const double half = m_top.widthMm / 2.0;
    const double inside = m_top.spacing() / 3;
    for (const int index : beastsDue()) {
        Beast& beast = state.beasts.at(index);
        Marker& marker = m_top.marker(beastId(index));
        const Roll roll = umpire.roll("beast-entry", marker.name());
        const bool isOnBaseline = resultAs<BeastEntry>(roll.result) == BeastEntry::Baseline;
        const int first = isOnBaseline ? 1 : umpire.rules().table("beast-entry").rowFor(roll.total).from.value_or(1);
        const double mm = (roll.total + 1 - first) * foot;
        beast.entered = state.move;
        m_top.put(marker, isOnBaseline ? m_top.fromEdge(beast.side, std::min(mm - half, half - inside), inside)
                                       : m_top.fromEdge(beast.side, half - inside, mm));
        umpire.say(fill(entryText(beast.side, isOnBaseline), marker.name(), m_top.length(mm)));
    }
}

SideAction Beasts::chargeAction(int index)
{
    const Beast& charger = state.beasts.at(index);
    const Choices everyone = bodies([](int) { return true; });
    Marker moved = m_top.marker(beastId(index));
    const QString lure = charger.isLured ? markerIdOf(bodyOf(charger.target.value())) : QString();
    const Choices lures = bodies([&](int body) { return markerIdOf(body) == lure; });
    const Choices& targets = lures.empty() ? everyone : lures;
    const bool isChosen = std::ranges::count(targets, m_top.selection.piece, &Choice::id) > 0;
    const QString target = isChosen ? m_top.selection.piece : nearestOf(targets, moved.at());
    m_top.moveToward(moved, m_top.marker(target).at(), speedOf(charger), standReachMm);
    QStringList near;
    for (const Choice& body : everyone) {
        const Marker& unit = m_top.marker(body.id);
        if (Tabletop::gap(unit, moved) <= mmOf(m_rules.fright) && m_top.sees(unit.at(), moved.at()))
            near << body.id;
    }
    return {"beast-charge",
            fill(Text::tr("%1 charges"), moved.name()),
            "W2",
            {Question::one("target", Text::tr("At"), targets, target),
             Question::many("near", fill(Text::tr("Seen within %1 by"), m_top.length(mmOf(m_rules.fright))), everyone,
                            near)},
            [this, index](const Answers& answers, SideUmpire& umpire) {
                Beast& beast = state.beasts.at(index);
                beast.lastCharge = state.move;
                beast.isLured = false;
                beast.target = bodyAt(answers.one("target"));
                state.charging = index;
                umpire.say(fill(Text::tr("%1 goes up to %2, straight at %3."), m_top.marker(beastId(index)).name(),
                                m_top.length(speedOf(beast)), bodyName(beast.target.value())));
                QStringList runners;
                for (const QString& id : answers.many("near")) {
                    const int body = bodyAt(id).value();
                    const QString name = markerIdOf(body);
                    if (frighten(body, body == beast.target, umpire))
                        runners << name;
                }
                if (!runners.isEmpty())
                    umpire.say(fill(Text::tr("These run a full move, a whole unit in two halves, one to the right and "
                                             "one to the left or rear: %1."),
                                    listText(runners)));
                if (!state.firstShot)
                    closeIn();
            },
            SideAction::Look::Open};
}

// The beast moves once the units have run.
void Beasts::closeIn()
{
    const Beast& beast = state.beasts.at(state.charging);
    m_top.moveToward(m_top.marker(beastId(state.charging)), markerOf(beast.target.value()).at(), speedOf(beast),
                     standReachMm - 2);
}

void Beasts::addActionsDue(Actions& actions)
{
    if (const auto body = bodyOverrun()) {
        actions.push_back(overrunAction(*body));
        // Another unit's card may offer the same.
        actions.back().id = "overrun-due";
    }
    if (!beastsDue().empty())
        actions.push_back(
            {"enter", Text::tr("Roll for the beasts' entry"), "W1", {}, [this](const Answers&, SideUmpire& umpire) {
                 enter(umpire);
             }});
    else if (const auto beast = nextToCharge())
        actions.push_back(chargeAction(*beast));
}

void Beasts::nextMove(SideUmpire& umpire)
{
    ++state.move;
    for (const Choice& body : bodies([this](int each) { return half(each).isCowering; }))
        testNerve(bodyAt(body.id).value(), umpire);
}

void Beasts::updateMarkers()
{
    for (int i = 0; i < countOf(state.beasts); ++i)
        m_top.marker(beastId(i)).isOnTable = isAtLarge(state.beasts[i]);
    for (int i = 0; i < countOf(state.halves); i += 2) {
        Marker& stand = m_top.marker(half(i).stand);
        stand.isScattered = half(i).partner != i + 1 || half(i).isCowering;
        if (m_top.find(stand.id + u'b'))
            m_top.marker(stand.id + u'b').isOnTable = stand.isInPlay() && !half(i).isRouted && !half(i + 1).isRouted;
    }
}

bool Beasts::hasRouted(const QString& stand) const
{
    return std::ranges::count_if(state.halves, [&](const Half& each) { return each.stand == stand && each.isRouted; })
           == 2;
}

} // namespace bg::beasts
