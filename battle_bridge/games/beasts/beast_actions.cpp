#include "games/beasts/beast_results.h"
#include "games/beasts/beasts.h"

#include <algorithm>

// W2, W4 and W5: what the players may have a unit do about the beasts.
namespace bg::beasts {

// One that a beast has just reached in the picture.
std::optional<int> Beasts::bodyOverrun() const
{
    for (int i = 0; i < countOf(state.beasts); ++i) {
        const Beast& beast = state.beasts[i];
        if (!isAtLarge(beast) || beast.lastCharge < state.move || !beast.target || half(*beast.target).isRouted)
            continue;
        const Marker& target = markerOf(*beast.target);
        if (target.isInPlay() && Tabletop::gap(m_top.marker(beastId(i)), target) == 0
            && !isAmongRocks(bodyOf(*beast.target)))
            return bodyOf(*beast.target);
    }
    return std::nullopt;
}

SideAction Beasts::overrunAction(int body)
{
    return {"overrun",
            fill(Text::tr("%1 is overrun"), markerIdOf(body)),
            "W2",
            {},
            [this, body](const Answers&, SideUmpire& umpire) {
                if (isAmongRocks(body))
                    refuse(Text::tr("A unit among rocks cannot be overrun."), "W3");
                umpire.say(fill(Text::tr("%1 routs off the table."), bodyName(body)));
                const QString id = markerIdOf(body);
                rout(body);
                if (bodyAt(id))
                    umpire.say(fill(Text::tr("Its other half is called %1 from now on."), id));
            }};
}

QString Beasts::question() const
{
    return state.firstShot ? fill(Text::tr("%1 may shoot before it runs."), bodyName(*state.firstShot)) : QString();
}

Actions Beasts::answers()
{
    return {shootAction(state.firstShot.value()),
            {"hold", Text::tr("Run without shooting"), "W2", {}, [this](const Answers&, SideUmpire& umpire) {
                 runAfterAll(umpire);
             }}};
}

void Beasts::runAfterAll(SideUmpire& umpire)
{
    const int body = std::exchange(state.firstShot, {}).value();
    umpire.say(fill(Text::tr("%1 runs a full move in two halves: one to the right, one to the left or rear."),
                    bodyName(body)));
    run(body);
    closeIn();
}

// The distance of fright is taken for close range.
SideAction Beasts::shootAction(int body)
{
    const Choices beasts = beastsAtLarge();
    const Marker& own = markerOf(body);
    QString beast = state.firstShot ? beastId(state.charging) : m_top.selection.target;
    if (std::ranges::count(beasts, beast, &Choice::id) == 0)
        beast = nearestOf(beasts, own.at());
    const bool isClose = state.firstShot || Tabletop::gap(own, m_top.marker(beast)) <= mmOf(m_rules.fright);
    return {"shoot-beast",
            fill(Text::tr("%1 shoots at a beast"), own.id),
            "W5",
            {Question::one("beast", Text::tr("At"), beasts, beast),
             Question::one("range", Text::tr("Range"),
                           {{"close", Text::tr("Close range")}, {"long", Text::tr("Long range")}},
                           isClose ? "close" : "long"),
             Question::number("shots", Text::tr("Shots"), 1, 20, 1)},
            [this, body](const Answers& answers, SideUmpire& umpire) { shoot(body, answers, umpire); },
            SideAction::Look::Open};
}

void Beasts::shoot(int body, const Answers& answers, SideUmpire& umpire)
{
    const Arm arm = armOf(body);
    const bool isClose = answers.one("range") == "close";
    if (arm == Arm::Muskets && !isClose)
        refuse(Text::tr("Muskets hit a beast only at close range."), "W5");
    for (const int index : halvesOf(body)) {
        half(index).lastAction = state.move;
        m_top.marker(half(index).stand).hasShot = true;
    }
    const bool isAttacked = std::ranges::any_of(state.beasts, [&](const Beast& each) {
        return isAtLarge(each) && each.target && bodyOf(*each.target) == body;
    });
    const bool isJoined = half(body).partner != (body ^ 1);
    if (!state.firstShot && isAttacked && isJoined && !isAmongRocks(body)
        && resultAs<Resolve>(umpire.roll("beast-shoot", bodyName(body)).result) != Resolve::Shoots) {
        umpire.say(Text::tr("With a beast coming at it, it does not shoot."));
        return;
    }
    Beast& beast = state.beasts.at(indexIn(answers.one("beast")));
    const QString name = m_top.marker(answers.one("beast")).name();
    const char* table = arm == Arm::Muskets ? "beast-musket" : isClose ? "beast-gun-close" : "beast-gun-long";
    int hits = 0;
    for (int shot = 0; shot < answers.number("shots"); ++shot)
        hits += resultAs<BeastShot>(umpire.roll(table, fill(Text::tr("Shot at %1"), name)).result) == BeastShot::Hit
                    ? 1
                    : 0;
    (arm == Arm::Guns ? beast.gunHits : beast.musketHits) += hits;
    umpire.say(isAtLarge(beast) ? fill(Text::tr("Hits: %1. %2 now moves %3."), hits, name, m_top.length(speedOf(beast)))
                                : fill(Text::tr("%1 is dead."), name));
    if (state.firstShot)
        runAfterAll(umpire);
}

SideAction Beasts::lureAction(int body)
{
    const Choices beasts = beastsAtLarge();
    const bool isChosen = std::ranges::count(beasts, m_top.selection.target, &Choice::id) > 0;
    const QString id = isChosen ? m_top.selection.target : nearestOf(beasts, markerOf(body).at());
    return {"lure",
            fill(Text::tr("%1 lures %2"), markerIdOf(body), id),
            "W4",
            {},
            [this, body, id](const Answers&, SideUmpire& umpire) {
                for (const int index : halvesOf(body))
                    half(index).lastAction = state.move;
                if (resultAs<Horses>(umpire.roll("beast-horses", bodyName(body)).result) == Horses::Shies) {
                    umpire.say(fill(Text::tr("The horses will not come within %1."),
                                    m_top.length(mmOf(m_rules.horseShyness))));
                    return;
                }
                Beast& beast = state.beasts.at(indexIn(id));
                beast.isLured = true;
                beast.target = body;
                umpire.say(fill(Text::tr("They gallop past, and %1 turns after them."), m_top.marker(id).name()));
            }};
}

// W2: with a half of another unit, and never with its own other half.
std::optional<SideAction> Beasts::joinAction(int body)
{
    const Choices loose =
        bodies([&](int other) { return !isWhole(other) && !half(other).isCowering && other / 2 != body / 2; });
    if (isWhole(body) || half(body).isCowering || loose.empty())
        return std::nullopt;
    const bool isChosen = std::ranges::count(loose, m_top.selection.target, &Choice::id) > 0;
    return SideAction{
        "join",
        fill(Text::tr("%1 joins another half"), markerIdOf(body)),
        "W2",
        {Question::one("other", Text::tr("The other"), loose,
                       isChosen ? m_top.selection.target : nearestOf(loose, markerOf(body).at()))},
        [this, body](const Answers& answers, SideUmpire& umpire) {
            const int other = bodyAt(answers.one("other")).value();
            Marker& marker = m_top.marker(markerIdOf(body));
            m_top.put(marker, markerOf(other).at() + markerOf(other).ahead().right() * (m_top.spacing() / 2));
            marker.facing = markerOf(other).facing;
            half(body).partner = other;
            half(other).partner = body;
            half(body).isAmongRocks = half(other).isAmongRocks;
            half(body).lastAction = half(other).lastAction = std::max(half(body).lastAction, half(other).lastAction);
            umpire.say(fill(Text::tr("%1 acts as a whole unit."), bodyName(bodyOf(body))));
        },
        SideAction::Look::Open};
}

void Beasts::addMarkerActions(Actions& actions, const Marker& marker)
{
    if (marker.kind == MarkerKind::Beast)
        actions.push_back({"leave",
                           Text::tr("It leaves the table"),
                           "W1",
                           {},
                           [this, id = marker.id](const Answers&, SideUmpire& umpire) {
                               state.beasts.at(indexIn(id)).hasLeft = true;
                               umpire.say(fill(Text::tr("%1 is gone."), m_top.marker(id).name()));
                           },
                           SideAction::Look::Small});
    const std::optional<int> body = bodyAt(marker.id);
    if (!body)
        return;
    if (auto join = joinAction(*body))
        actions.push_back(std::move(*join));
    if (beastsAtLarge().empty())
        return;
    const auto place = m_top.selection.target.startsWith(u'B') ? actions.begin() : actions.end();
    if (isReady(*body) && armOf(*body) <= Arm::Muskets)
        actions.insert(place, shootAction(*body));
    else if (isReady(*body) && armOf(*body) == Arm::Cavalry)
        actions.insert(place, lureAction(*body));
    if (bodyOverrun() != body) {
        actions.push_back(overrunAction(*body));
        actions.back().label = Text::tr("Overrun");
        actions.back().look = SideAction::Look::Small;
    }
    actions.push_back(
        {"rocks",
         isAmongRocks(*body) ? Text::tr("In the open") : Text::tr("Among rocks"),
         "W3",
         {},
         [this, body = *body](const Answers&, SideUmpire& umpire) {
             if (half(body).isCowering)
                 refuse(fill(Text::tr("%1 is cowering, and cannot have left the rocks."), bodyName(body)), "W3");
             const bool isNow = !isAmongRocks(body);
             for (const int index : halvesOf(body))
                 half(index).isAmongRocks = isNow;
             umpire.say(fill(isNow ? Text::tr("%1 is among rocks.") : Text::tr("%1 is in the open."), bodyName(body)));
         },
         SideAction::Look::Small});
}

} // namespace bg::beasts
