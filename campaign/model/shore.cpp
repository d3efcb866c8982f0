#include "model/shore.h"

#include <algorithm>

namespace bg {

Hex shoreNear(const World& world, Hex hex)
{
    const HexMap& map = world.map;
    for (int radius = 0; radius < map.columns() + map.rows(); ++radius) {
        for (const Hex shore : map.within(hex, radius)) {
            const auto isThere = [&](const Army& army) { return army.hex == shore && !army.isAtSea; };
            if (world.rules().terrain(map.terrainAt(shore)).cost && std::ranges::none_of(world.armies, isThere))
                return shore;
        }
    }
    refuse(Text::tr("There is no land left to put an army ashore on."), "X7");
}

void putAshore(World& world, Army& army)
{
    army.hex = shoreNear(world, army.hex);
    army.isAtSea = army.isSailing = false;
    army.march.clear();
    army.cameFrom.reset();
    if (Commander* commander = world.commanders.find(army.owner); commander && commander->army == army.id)
        commander->hex = army.hex;
}

} // namespace bg
