#include "rules/command/command.h"
#include "rules/levy/levy.h"

#include <algorithm>

// X2 and X11: what a viewer can be told of the room under the cap and in the purse, which all of a player's settlements
// share.
namespace bg {

std::optional<Points> knownRoomForLevies(const PlayerView& view, const Settlement& settlement)
{
    const bool knowsArmies = view.isGm() || (view.viewer && sharesKnowledge(view, *view.viewer, settlement.owner));
    if (!settlement.owner || !knowsArmies)
        return std::nullopt;
    const std::optional<Points> room = roomUnderCap(view, *settlement.owner);
    const std::optional<Points> purse = purseForLevies(view, *settlement.owner);
    return room && purse ? std::min(room, purse) : room ? room : purse;
}

QString whyNoLevyText(const PlayerView& view, const Settlement& settlement)
{
    return fill(settlement.owner && purseForLevies(view, *settlement.owner) == 0
                    ? Text::tr("%1 cannot recruit, since there is nothing to pay with.")
                    : Text::tr("%1 cannot recruit, since the cap on forces leaves no room."),
                settlement.name);
}

std::optional<Points> roomLeftFor(const PlayerView& view, const Settlement& settlement)
{
    const std::optional<Points> room = knownRoomForLevies(view, settlement);
    if (!room || !settlement.owner)
        return std::nullopt;
    const Points elsewhere =
        pointsOrderedFor(view, *settlement.owner) - pointsOf(view.rules(), levyOrderedIn(view, settlement));
    return std::max<Points>(0, *room - elsewhere);
}

Points largestLevy(const PlayerView& view, const Settlement& settlement)
{
    const Points value = wholePoints(settlement.value);
    return std::min(value, roomLeftFor(view, settlement).value_or(value));
}

bool isLevyOpen(const PlayerView& view, const Settlement& settlement)
{
    return isLevyDue(view, settlement) && knownRoomForLevies(view, settlement) != 0;
}

QString levyRoomText(const PlayerView& view, const Settlement& settlement)
{
    const auto inAp = [](Points points) { return fill(Text::tr("%1 AP"), pointsText(points)); };
    const Points value = wholePoints(settlement.value);
    const std::optional<Points> room = knownRoomForLevies(view, settlement);
    if (!room && view.rules().armies.capAp > 0)
        return fill(Text::tr("up to %1, if the cap leaves %2 room"), inAp(value), nameOf(view, settlement.owner));

    const Points most = std::min(value, room.value_or(value));
    Points elsewhere = 0;
    for (const Settlement& other : view.settlements) {
        if (room && other.owner == settlement.owner && other.id != settlement.id && isLevyDue(view, other))
            elsewhere += wholePoints(other.value);
    }
    if (room && most + elsewhere > *room)
        return fill(Text::tr("up to %1, out of %2 for all settlements together"), inAp(most), inAp(*room));
    return fill(Text::tr("up to %1"), inAp(most));
}

} // namespace bg
