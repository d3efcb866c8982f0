#pragma once

#include "model/draft.h"

// A battle's end, in men. The bridge turns stands into this.
namespace bg {

struct UnitLoss {
    ArmyId army;
    QString unit;
    int killed = 0;
    int captured = 0;
};

struct Outcome {
    std::optional<Role> winner; // none: a draw
    std::vector<UnitLoss> losses;
    std::vector<PlayerId> fallen; // commanders
    std::optional<Hex> retreatTo;
    QString overrideReason; // C4: for a result out of turn
};

void applyOutcome(Draft& draft, BattleId id, const Outcome& outcome);

// L5: one side declines the battle.
void withdraw(Draft& draft, BattleId id, Role role, std::optional<Hex> retreatTo);

// The hexes from which the GM may pick that side's retreat.
std::vector<Hex> retreatChoices(const State& state, const Battle& battle, Role role);

// Whether that player's commander could fall in the battle.
bool isCommanderPresent(const World& world, const Battle& battle, const PlayerId& player);

// The players of one side, as the log names them. Empty for the free neutrals.
QString playersText(const World& world, const Battle& battle, Role role);

} // namespace bg
