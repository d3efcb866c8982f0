#pragma once

#include "forces/setup.h"

// A battle's setup, for `battle` and the window.
namespace bg {

QJsonObject setupJson(const State& state, const Setup& setup);
QString setupText(const State& state, const Setup& setup);
// The part of those that needs no campaign. `sides` names the attacker and the defender.
QJsonObject tableJson(const RuleSet& rules, const Setup& setup);
QString tableText(const RuleSet& rules, const Setup& setup, const QStringList& sides);

// "4 stands in the campaign, 8 on the table", and why if that misses the target (B3).
QString scaleText(const TableForce& force);
QString breakText(const Setup& setup, Role role);
QString offTableText(const TableForce& force);
QString edgeText(Edge edge);

} // namespace bg
