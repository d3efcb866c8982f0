#include "games/beasts/beasts.h"

#include <algorithm>

namespace bg::beasts {

QStringList Beasts::prompt() const
{
    if (isOver()) {
        const auto dead = std::ranges::count_if(
            m_state.beasts, [this](const Beast& beast) { return m_rules.kills(beast.gunHits, beast.musketHits); });
        return endLines(m_state.end) << fill(Text::tr("Beasts killed: %1 of %2. Routed by them: %3."), dead,
                                             countOf(m_state.beasts),
                                             routedStands().isEmpty() ? Text::tr("nobody") : listText(routedStands()));
    }
    if (m_state.move == 0)
        return {m_host ? Text::tr("Say how many beasts break in on this battle.")
                       : Text::tr("Say how many beasts there are, and what units each side has.")};
    if (m_state.firstShot)
        return {fill(Text::tr("%1 may shoot before it runs."), bodyName(*m_state.firstShot))};
    if (!beastsDue().empty())
        return {fill(Text::tr("Move %1: a beast enters on each side."), m_state.move)};
    if (const auto index = nextToCharge()) {
        const Beast& beast = m_state.beasts.at(*index);
        return {fill(Text::tr("Move %1: move %2 by %3."), m_state.move, beastName(*index), speedText(beast)),
                beast.isLured ? Text::tr("It follows the cavalry that drew it off.")
                              : Text::tr("It goes straight at the nearest unit, or the one right before it.")};
    }
    if (beastsAtLarge().empty())
        return {fill(Text::tr("Move %1: no beast is at large."), m_state.move),
                Text::tr("Play the battle on, and end it here.")};
    return {fill(Text::tr("Move %1: the units act."), m_state.move),
            Text::tr("Mark any unit that a beast has overrun. Then halves may join, units shoot, and cavalry lure.")};
}

UnitList Beasts::roster() const
{
    UnitList list{{Text::tr("Who"), Text::tr("Counts as"), Text::tr("State")}};
    for (int i = 0; i < countOf(m_state.beasts); ++i) {
        const Beast& beast = m_state.beasts[i];
        QString condition = fill(Text::tr("moves %1; hits: %2 by guns, %3 by muskets"), speedText(beast), beast.gunHits,
                                 beast.musketHits);
        if (!isAtLarge(beast))
            condition = beast.entered == 0 ? Text::tr("still to come")
                        : beast.hasLeft    ? Text::tr("gone")
                                           : Text::tr("dead");
        list.rows.push_back(
            {{beastName(i), beast.side == Role::Attacker ? Text::tr("Attacker's side") : Text::tr("Defender's side"),
              condition},
             !isOver() && !m_state.firstShot && nextToCharge() == i,
             !isAtLarge(beast)});
    }
    for (int i = 0; i < countOf(m_state.halves); ++i) {
        const Half& own = half(i);
        const QString condition = own.isRouted       ? Text::tr("routed")
                                  : own.isCowering   ? Text::tr("cowers among rocks, out of the battle")
                                  : own.isAmongRocks ? Text::tr("among rocks")
                                  : own.partner      ? Text::tr("steady")
                                                     : Text::tr("has run");
        if (bodyOf(i) == i)
            list.rows.push_back({{bodyName(i), armText(armOf(i)), condition}, m_state.firstShot == i, own.isRouted});
    }
    return list;
}

} // namespace bg::beasts
