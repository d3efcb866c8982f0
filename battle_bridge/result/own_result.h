#pragma once

#include "result/table_result.h"

// X5: the end of a battle that was played by a club's own rules, or settled by a die.
namespace bg {

void checkOwnResult(const RuleSet& rules, const Setup& setup, const TableResult& result);
// By the unit's line: those entered, or else those of the margin.
std::map<QString, MenLost> ownLosses(const RuleSet& rules, const Setup& setup, const TableResult& result);
// Once it is checked.
void enterOwnResult(Draft& draft, const Setup& setup, const TableResult& result);

// By the unit's line: that share of the force's men. A single being goes only with a share of half or more.
std::map<QString, int> sharedOut(const RuleSet& rules, const TableForce& force, double share);
// The same for so much in all, which falls on no single being. Refuses more than the others have.
std::map<QString, int> sharedOut(const RuleSet& rules, const TableForce& force, const TypedAmount& total);

struct OwnEnding {
    std::optional<Role> winner;
    std::optional<Margin> margin;

    bool operator==(const OwnEnding&) const = default;
};
// What the ratio of AP and any walls add to the attacker's die.
std::vector<Modifier> oddsModifiers(const RuleSet& rules, const Setup& setup);
// One for each face of that die.
std::vector<OwnEnding> endingsByFace(const RuleSet& rules, const Setup& setup);
// `given` holds what the GM adds: the fallen, a retreat, an override.
void settleByDie(Draft& draft, BattleId id, TableResult given);

} // namespace bg
