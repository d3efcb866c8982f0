#pragma once

#include "result/table_result.h"
#include "turn/edits.h"

// Everything that changes a campaign, but orders: a rule, and the title under which it is undone.
namespace bg {

struct Command {
    Message title;
    Rule rule;
    GmHand hand;
};

Command turnCommand(const World& world, const GmHand& hand = {});
Command resultCommand(BattleId id, const TableResult& result, const GmHand& hand = {});
Command withdrawalCommand(BattleId id, Role role, std::optional<Hex> retreatTo = {});
Command tableOptionsCommand(BattleId id, const TableOptions& options);
Command standInCommand(BattleId id, const PlayerId& player, const PlayerId& standIn);
Command truceCommand(const World& world, const SideId& first, const SideId& second, bool isInForce,
                     const QString& reason);

Command editCommand(const ArmyEdit& edit, const QString& reason);
Command editCommand(const Settlement& edited, const QString& reason);
// Also moves the commander and the side's diplomat, where a hex is given.
Command editCommand(const Player& edited, std::optional<Hex> commander, std::optional<Hex> diplomat,
                    const QString& reason);
Command writeSightingCommand(const World& world, const Sighting& sighting, const QString& reason);
Command eraseSightingsCommand(const World& world, const std::vector<Sighting>& sightings, const QString& reason);

} // namespace bg
