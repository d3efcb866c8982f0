#include "games/beasts/beast_results.h"
#include "games/beasts/beasts.h"

#include <algorithm>

// W2 to W5: what the units do about the beasts.
namespace bg::beasts {

std::vector<int> Beasts::halvesOf(int body) const
{
    return half(body).partner ? std::vector{body, *half(body).partner} : std::vector{body};
}

int Beasts::bodyOf(int index) const
{
    return std::min(index, half(index).partner.value_or(index));
}

Arm Beasts::armOf(int body) const
{
    return std::min(half(body).arm, half(half(body).partner.value_or(body)).arm);
}

QString Beasts::bodyName(int body) const
{
    if (half(body).partner == (body ^ 1))
        return half(body).unit;
    QStringList names;
    for (const int index : halvesOf(body))
        names << fill(index % 2 == 0 ? Text::tr("%1, right half") : Text::tr("%1, left half"), half(index).unit);
    return names.join(" + ");
}

Choices Beasts::bodies(const std::function<bool(int)>& test) const
{
    Choices choices;
    for (int i = 0; i < countOf(m_state.halves); ++i) {
        if (bodyOf(i) == i && !half(i).isRouted && test(i))
            choices.push_back({QString::number(i), bodyName(i)});
    }
    return choices;
}

void Beasts::frighten(int body, bool isAttacked, SideUmpire& umpire)
{
    if (half(body).isAmongRocks) {
        if (half(body).lastNerve < m_state.move)
            testNerve(body, umpire);
        return;
    }
    const bool canShoot = half(body).partner && armOf(body) <= Arm::Muskets && half(body).lastAction < m_state.move;
    if (isAttacked && canShoot
        && resultAs<Resolve>(umpire.roll("beast-shoot", bodyName(body)).result) == Resolve::Shoots)
        m_state.firstShot = body;
    else
        run(body, umpire);
}

void Beasts::testNerve(int body, SideUmpire& umpire)
{
    const bool cowers = resultAs<Nerve>(umpire.roll("beast-nerve", bodyName(body)).result) == Nerve::Cowers;
    for (const int index : halvesOf(body)) {
        half(index).isCowering = cowers;
        half(index).lastNerve = m_state.move;
    }
    umpire.say(
        fill(cowers ? Text::tr("%1 cowers, and takes no part in the battle.") : Text::tr("%1 stands, and may shoot."),
             bodyName(body)));
}

void Beasts::run(int body, SideUmpire& umpire)
{
    umpire.say(fill(half(body).partner
                        ? Text::tr("%1 runs a full move in two halves: one to the right, one to the left or rear.")
                        : Text::tr("%1 runs a full move."),
                    bodyName(body)));
    for (const int index : halvesOf(body))
        half(index).partner.reset();
}

SideAction Beasts::shootAction(const Choices& shooters)
{
    Choices beasts = beastsAtLarge();
    const auto attacker = std::ranges::find_if(beasts, [this](const Choice& each) {
        return m_state.firstShot && m_state.beasts.at(each.id.toInt()).target == m_state.firstShot;
    });
    return {"shoot",
            Text::tr("Shoot"),
            "W5",
            {Question::one("unit", Text::tr("Unit"), shooters),
             Question::one("beast", Text::tr("At"), beasts, attacker == beasts.end() ? QString() : attacker->id),
             Question::one("range", Text::tr("Range"),
                           {{"close", Text::tr("Close range")}, {"long", Text::tr("Long range")}}),
             Question::number("shots", Text::tr("Shots"), 1, 20, 1)},
            [this](const Answers& answers, SideUmpire& umpire) { shoot(answers, umpire); }};
}

void Beasts::shoot(const Answers& answers, SideUmpire& umpire)
{
    const int body = answers.number("unit");
    const Arm arm = armOf(body);
    const bool isClose = answers.one("range") == "close";
    if (arm == Arm::Cavalry)
        refuse(Text::tr("Cavalry cannot hurt a beast. It can gallop past to draw it off."), "W4");
    if (arm == Arm::Other)
        refuse(fill(Text::tr("Only guns and muskets hurt a beast, and %1 has neither."), bodyName(body)), "W5");
    if (arm == Arm::Muskets && !isClose)
        refuse(Text::tr("Muskets hit a beast only at close range."), "W5");
    for (const int index : halvesOf(body))
        half(index).lastAction = m_state.move;
    const bool isAttacked = std::ranges::any_of(m_state.beasts, [&](const Beast& each) {
        return isAtLarge(each) && each.target && bodyOf(*each.target) == body;
    });
    const bool isJoined = half(body).partner != (body ^ 1);
    if (!m_state.firstShot && isAttacked && isJoined && !half(body).isAmongRocks
        && resultAs<Resolve>(umpire.roll("beast-shoot", bodyName(body)).result) != Resolve::Shoots) {
        umpire.say(Text::tr("With a beast coming at it, it does not shoot."));
        return;
    }
    Beast& beast = m_state.beasts.at(answers.number("beast"));
    const QString name = beastName(answers.number("beast"));
    const char* table = arm == Arm::Muskets ? "beast-musket" : isClose ? "beast-gun-close" : "beast-gun-long";
    for (int shot = 0; shot < answers.number("shots"); ++shot) {
        if (resultAs<BeastShot>(umpire.roll(table, fill(Text::tr("Shot at %1"), name)).result) == BeastShot::Hit)
            ++(arm == Arm::Guns ? beast.gunHits : beast.musketHits);
    }
    umpire.say(isAtLarge(beast) ? fill(Text::tr("%1 now moves %2."), name, speedText(beast))
                                : fill(Text::tr("%1 is dead."), name));
    if (m_state.firstShot)
        run(std::exchange(m_state.firstShot, {}).value(), umpire);
}

void Beasts::addUnitActions(Actions& actions)
{
    const Choices beasts = beastsAtLarge();
    const auto isReady = [this](int body) {
        return half(body).partner && !half(body).isCowering && half(body).lastAction < m_state.move;
    };
    if (const Choices shooters = bodies(isReady); !beasts.empty() && !shooters.empty())
        actions.push_back(shootAction(shooters));

    const Choices riders = bodies([&](int body) { return isReady(body) && armOf(body) == Arm::Cavalry; });
    if (!beasts.empty() && !riders.empty())
        actions.push_back(
            {"lure",
             Text::tr("Cavalry lure a beast"),
             "W4",
             {Question::one("unit", Text::tr("Unit"), riders), Question::one("beast", Text::tr("Beast"), beasts)},
             [this](const Answers& answers, SideUmpire& umpire) {
                 const int body = answers.number("unit");
                 for (const int index : halvesOf(body))
                     half(index).lastAction = m_state.move;
                 if (resultAs<Horses>(umpire.roll("beast-horses", bodyName(body)).result) == Horses::Shies) {
                     umpire.say(fill(Text::tr("The horses will not come within %1."), distance(m_rules.horseShyness)));
                     return;
                 }
                 Beast& beast = m_state.beasts.at(answers.number("beast"));
                 beast.isLured = true;
                 beast.target = body;
                 umpire.say(
                     fill(Text::tr("They gallop past, and %1 turns after them."), beastName(answers.number("beast"))));
             }});

    const Choices loose = bodies([this](int body) { return !half(body).partner && !half(body).isCowering; });
    if (loose.size() >= 2)
        actions.push_back({"join",
                           Text::tr("Two halves join"),
                           "W2",
                           {Question::one("first", Text::tr("One half"), loose),
                            Question::one("second", Text::tr("The other"), loose, loose[1].id)},
                           [this](const Answers& answers, SideUmpire& umpire) {
                               const auto [first, second] =
                                   std::pair(answers.number("first"), answers.number("second"));
                               if (first == second)
                                   refuse(Text::tr("A half joins another half, not itself."), "W2");
                               half(first).partner = second;
                               half(second).partner = first;
                               half(first).isAmongRocks = half(second).isAmongRocks;
                               half(first).lastAction = half(second).lastAction =
                                   std::max(half(first).lastAction, half(second).lastAction);
                               umpire.say(fill(Text::tr("%1 acts as a whole unit."), bodyName(bodyOf(first))));
                           }});

    if (const Choices everyone = bodies([](int) { return true; }); !beasts.empty() && !everyone.empty())
        actions.push_back({"overrun",
                           Text::tr("A unit is overrun"),
                           "W2",
                           {Question::one("unit", Text::tr("Unit"), everyone)},
                           [this](const Answers& answers, SideUmpire& umpire) {
                               const int body = answers.number("unit");
                               if (half(body).isAmongRocks)
                                   refuse(Text::tr("A unit among rocks cannot be overrun."), "W3");
                               for (const int index : halvesOf(body))
                                   half(index).isRouted = true;
                               umpire.say(fill(Text::tr("%1 routs off the table."), bodyName(body)));
                           }});
}

} // namespace bg::beasts
