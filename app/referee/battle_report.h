#pragma once

#include "games/mini_amw/table_battle.h"

// A battle's setup, for `battle` and the window.
namespace bg {

QJsonObject setupJson(const State& state, const Setup& setup);
QString setupText(const State& state, const Setup& setup);
// The part of those that needs no campaign.
QJsonObject tableJson(const amw::TableBattle& battle);
QString tableText(const amw::TableBattle& battle);

// "4 stands in the campaign, 8 on the table", and why if that misses the target (B3).
QString scaleText(const Setup& setup, Role role);
// "★ A1: general."
QString leadersText(const Leaders& leaders, const TableForce& force);
QString offTableText(const RuleSet& rules, const TableForce& force);
// X10
QStringList latecomerLines(const amw::TableBattle& battle);
QString edgeText(Edge edge);

} // namespace bg
