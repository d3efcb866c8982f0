#include "edit/stray_commanders.h"

#include "edit/setup_edits.h"

namespace bg {

std::vector<std::pair<PlayerId, Hex>> strayCommanders(const World& world)
{
    std::vector<std::pair<PlayerId, Hex>> strays;
    for (const Commander& commander : world.commanders) {
        if (world.campaign.turn > 1 || commander.army || !commander.hex)
            continue;
        if (const Army* army = largest(world, armiesOf(world, commander.id)))
            strays.emplace_back(commander.id, army->hex);
    }
    return strays;
}

void gatherCommanders(Draft& draft)
{
    for (const auto& [player, hex] : strayCommanders(draft.state)) {
        const Piece diplomat = diplomatPiece(draft.state.players.at(player).side);
        if (draft.rules().diplomacy.isEnabled
            && hexOf(draft.state, diplomat) == hexOf(draft.state, commanderPiece(player)))
            movePiece(draft, diplomat, hex);
        movePiece(draft, commanderPiece(player), hex);
    }
}

} // namespace bg
