#include "rules/gifts/gifts.h"

namespace bg {

std::vector<const Player*> heirsOf(const World& world, const PlayerId& giver)
{
    std::vector<const Player*> heirs = playersInOrder(world);
    const SideId& side = world.players.at(giver).side;
    std::erase_if(heirs, [&](const Player* player) {
        return !world.rules().gifts.isEnabled || player->id == giver
               || (player->side != side && !areAllied(world, side, player->side));
    });
    return heirs;
}

void checkGift(const World& world, const Order& order)
{
    if (!order.issuer || ownerOf(world, order.piece) != order.issuer)
        refuse(Text::tr("Only its owner can cede it."), "X9");
    if (std::ranges::count(heirsOf(world, *order.issuer), order.player, &Player::id) == 0)
        refuse(Text::tr("A gift goes to another player of your side, or of a side that you have an alliance with."),
               "X9");
    if (const Settlement* town = world.settlements.find(SettlementId{order.piece.key}); town && town->besieger)
        refuse(fill(Text::tr("%1 is besieged, and cannot be ceded until the siege is over."), town->name), "X9");
}

} // namespace bg
