#pragma once

#include "forces/setup.h"

// A battle's setup, for `battle` and the window.
namespace bg {

QJsonObject setupJson(const State& state, const Setup& setup);
QString setupText(const State& state, const Setup& setup);

// "4 stands in the campaign, 8 on the table", and why if that misses the target (B3).
QString scaleText(const TableForce& force);
QString breakText(const Setup& setup, Role role);
QString offTableText(const TableForce& force);

} // namespace bg
