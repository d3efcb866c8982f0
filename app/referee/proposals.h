#pragma once

#include "edit/edits.h"
#include "result/table_result.h"

// Everything that changes a campaign, but orders: a rule, and the title under which it is undone.
namespace bg {

struct Proposal {
    Message title;
    Rule rule;
    GmHand hand;
};

Proposal turnProposal(const World& world, const GmHand& hand = {});
Proposal resultProposal(BattleId id, const TableResult& result, const GmHand& hand = {});
Proposal withdrawalProposal(BattleId id, Role role, std::optional<Hex> retreatTo = {});
Proposal tableOptionsProposal(BattleId id, const TableOptions& options);
Proposal standInProposal(BattleId id, const PlayerId& player, const PlayerId& standIn);
Proposal truceProposal(const World& world, const SideId& first, const SideId& second, bool isInForce,
                       const QString& reason);

Proposal editProposal(const ArmyEdit& edit, const QString& reason);
Proposal editProposal(const Settlement& edited, const QString& reason);
// Also moves the commander and the side's diplomat, where a hex is given.
Proposal editProposal(const Player& edited, std::optional<Hex> commander, std::optional<Hex> diplomat,
                      const QString& reason);
Proposal writeSightingProposal(const World& world, const Sighting& sighting, const QString& reason);
Proposal eraseSightingsProposal(const World& world, const std::vector<Sighting>& sightings, const QString& reason);

} // namespace bg
