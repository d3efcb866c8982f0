#pragma once

#include "referee/biggame.h"
#include "referee/voice.h"

// Turns the names, hexes and dice that a GM types into commands.
namespace bg {

// Empty is the GM.
std::optional<PlayerId> readViewer(const World& world, const QString& typed);
std::optional<Hex> readOptionalPlace(const World& world, const QString& typed);
Role readRole(const QString& typed);

GmHand readHand(const World& world, const biggame::DiceChoices& choices);
TableResult readResult(const State& state, BattleId id, const biggame::BattleResult& typed);
TableOptions readTableOptions(const BattleRules& rules, TableOptions options, const biggame::TableChanges& changes);

// Unless it names others, those concerned are told.
Proposal readTelling(const World& world, const Proposal& edit, const biggame::Telling& tell, Readers concerned);
Proposal readEdit(const World& world, const QString& army, const biggame::ArmyChanges& changes, const QString& reason);
Proposal readEdit(const World& world, const QString& settlement, const biggame::SettlementChanges& changes,
                  const QString& reason);
Proposal readEdit(const World& world, const QString& player, const biggame::PlayerChanges& changes,
                  const QString& reason);
Proposal readEdit(const World& world, const QString& player, const QString& hex,
                  const biggame::SightingChanges& changes, const QString& reason);

} // namespace bg
