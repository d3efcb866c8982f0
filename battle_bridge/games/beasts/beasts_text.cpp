#include "games/beasts/beasts.h"

#include <algorithm>

namespace bg::beasts {

QString Beasts::headline() const
{
    if (!beastsDue().empty())
        return fill(Text::tr("Turn %1: a beast enters on each side."), m_top.turn);
    const auto index = nextToCharge();
    return index ? fill(Text::tr("Turn %1: %2 moves %3."), m_top.turn, m_top.marker(beastId(*index)).name(),
                        m_top.length(speedOf(state.beasts.at(*index))))
                 : QString();
}

QString Beasts::hint() const
{
    if (const auto index = nextToCharge())
        return state.beasts.at(*index).isLured
                   ? Text::tr("It follows the cavalry that drew it off.")
                   : Text::tr("It goes straight at the nearest unit. Click another, if that is right before it.");
    return beastsAtLarge().empty() ? QString() : Text::tr("Click a unit to shoot at a beast, lure it, or join halves.");
}

QStringList Beasts::notesOn(const Marker& marker) const
{
    if (marker.kind == MarkerKind::Beast) {
        const Beast& beast = state.beasts.at(indexIn(marker.id));
        return {fill(Text::tr("moves %1; hits: %2 by guns, %3 by muskets"), m_top.length(speedOf(beast)), beast.gunHits,
                     beast.musketHits)};
    }
    const std::optional<int> body = bodyAt(marker.id);
    if (!body)
        return hasRouted(marker.id) ? QStringList{Text::tr("routed")} : QStringList();
    QStringList notes;
    if (half(*body).partner != (*body ^ 1))
        notes << (isWhole(*body) ? bodyName(*body) : Text::tr("a half that has run"));
    if (isAmongRocks(*body))
        notes << (half(*body).isCowering ? Text::tr("cowers among rocks, out of the battle") : Text::tr("among rocks"));
    return notes;
}

QString Beasts::tally() const
{
    const auto dead = std::ranges::count_if(
        state.beasts, [this](const Beast& beast) { return m_rules.kills(beast.gunHits, beast.musketHits); });
    QStringList routed;
    for (int i = 0; i < countOf(state.halves); i += 2) {
        if (hasRouted(half(i).stand))
            routed << half(i).stand;
    }
    return fill(Text::tr("Beasts killed: %1 of %2. Routed by them: %3."), dead, countOf(state.beasts),
                routed.isEmpty() ? Text::tr("nobody") : listText(routed));
}

} // namespace bg::beasts
