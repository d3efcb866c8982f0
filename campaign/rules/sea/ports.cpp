#include "rules/sea/ports.h"

#include "map/sea_route.h"
#include "model/shore.h"
#include "rules/sea/events.h"

namespace bg {

const Settlement* portAt(const World& world, Hex hex, const std::optional<Party>& party)
{
    const Settlement* town = world.rules().sea.isEnabled ? settlementAt(world, hex) : nullptr;
    return town && (!party || partyOf(world, town->owner) == *party) && isCoast(world.map, world.rules(), hex)
               ? town
               : nullptr;
}

Points shippingOf(const World& world, const Settlement& port)
{
    return wholePoints(port.value) * world.rules().sea.portFactor;
}

std::vector<Message> putAllAshore(World& world)
{
    std::vector<Message> told;
    for (Army& army : world.armies) {
        if (army.isAtSea) {
            putAshore(world, army);
            told.push_back(events::seaPutAshore(army, army.hex));
        } else if (std::exchange(army.isSailing, false)) {
            army.march.clear();
        }
    }
    for (Diplomat& diplomat : world.diplomats) {
        const bool isAfloat = diplomat.hex && isSea(world.map, world.rules(), *diplomat.hex);
        if (diplomat.hex && (isAfloat || diplomat.isSailing))
            diplomat = {diplomat.id, isAfloat ? shoreNear(world, *diplomat.hex) : diplomat.hex};
    }
    return told;
}

} // namespace bg
