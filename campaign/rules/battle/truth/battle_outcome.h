#pragma once

#include "rules/losses/truth/losses.h"

// A battle's end, in men. The bridge turns stands into this.
namespace bg {

struct Outcome {
    std::optional<Role> winner; // none: a draw
    std::vector<UnitLoss> losses;
    std::vector<PlayerId> fallen; // commanders
    std::optional<Hex> retreatTo;
    QString overrideReason;       // C4: for a result out of turn
    std::vector<Message> remarks; // X5: told to both sides, after who won
};

void applyOutcome(Draft& draft, BattleId id, const Outcome& outcome);

// What it costs to withdraw: L5's share of each unit, or nothing more after a pursuit (U10).
enum class Rearguard { Pays, FoughtOut };

// L5: one side declines the battle.
void withdraw(Draft& draft, BattleId id, Role role, std::optional<Hex> retreatTo,
              Rearguard rearguard = Rearguard::Pays);

// The hexes from which the GM may pick that side's retreat.
std::vector<Hex> retreatChoices(const State& state, const Battle& battle, Role role);

// Whether that player's commander could fall in the battle.
bool isCommanderPresent(const World& world, const Battle& battle, const PlayerId& player);

// The players of one side, as the log names them. Empty for the free neutrals.
QString playersText(const World& world, const Battle& battle, Role role);

} // namespace bg
