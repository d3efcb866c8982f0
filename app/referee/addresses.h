#pragma once

#include "referee/proposals.h"

// Who plays each faction, and how their packs reach them.
namespace bg {

struct PlayerAddress {
    PlayerId player;
    QString person;
    QString email;
    QString language;
};

// All in one step. A refusal names the player.
Proposal addressesProposal(const std::vector<PlayerAddress>& addresses);
// None if neither is given: the faction then keeps those that it has.
std::optional<Proposal> takeoverProposal(Player player, const QString& person, const QString& email);

} // namespace bg
