#include "rules/gifts/gifts.h"

namespace bg {
namespace {

// Else a guest under a truce could fall on its hosts without notice, in the name of an ally.
bool isAmongStrangers(const World& world, const Army& army, const std::optional<PlayerId>& heir)
{
    const auto isStranger = [&](const auto& piece) {
        const Party party = partyOf(world, piece.owner);
        return piece.hex == army.hex && party && party != partyOf(world, army) && party != partyOf(world, heir);
    };
    return !army.isAtSea
           && (std::ranges::any_of(world.armies, isStranger) || std::ranges::any_of(world.settlements, isStranger));
}

} // namespace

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
    // Else an ally could take a gift in the very turn in which he gives notice.
    if (const Truce* pact = world.truces.find(
            Truce::idOf(world.players.at(*order.issuer).side, world.players.at(order.player.value()).side));
        pact && pact->endsIn)
        refuse(Text::tr("The alliance is ending, so nothing more can be ceded under it."), "X9");
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    // Else it could be snatched from an attacker, by a gift to someone who has a truce with him.
    const auto refuseIfFoughtOver = [&](const auto& piece) {
        if (std::ranges::count(world.battles, piece.hex, &Battle::hex) > 0)
            refuse(fill(Text::tr("%1 cannot be ceded while there is a battle in its hex."), piece.name), "X9");
    };
    if (army)
        refuseIfFoughtOver(*army);
    for (const Settlement& town : world.settlements) {
        if (army ? town.neutral != army->id : town.id.key != order.piece.key)
            continue;
        refuseIfFoughtOver(town);
        if (town.besieger)
            refuse(fill(Text::tr("%1 is besieged, and cannot be ceded until the siege is over."), town.name), "X9");
    }
    if (army && partyOf(world, order.player) != partyOf(world, *army) && isAmongStrangers(world, *army, order.player))
        refuse(fill(Text::tr("%1 stands with a third side, or in its settlement. March it away before you cede it."),
                    army->name),
               "X9");
}

} // namespace bg
