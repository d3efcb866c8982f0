#pragma once

#include "games/mini_amw/table_battle.h"
#include "planner/night_plan.h"

// A plan of the night, in words and as data.
namespace bg {

struct PlanSection {
    QString heading;
    QStringList lines;
};
// The running order, who has no game, and what to bring.
std::vector<PlanSection> planSections(const State& state, const NightPlan& plan);
QString planText(const State& state, const NightPlan& plan);
QJsonObject planJson(const State& state, const NightPlan& plan);

// All that is printed for a night.
struct NightsPapers {
    QString campaign;
    std::vector<PlanSection> sections;
    std::vector<amw::TableBattle> battles; // those that get a table, in their order
};
NightsPapers nightsPapers(const State& state, const NightPlan& plan);

} // namespace bg
