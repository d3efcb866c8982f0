#pragma once

#include "model/truth/state.h"

#include <set>

namespace bg {

constexpr int mostTables = 50;

struct ProposedStandIn {
    BattleId battle = 0;
    PlayerId player;
    PlayerId standIn;
    bool isForAbsence = false; // else to save the player a round
};

struct Sitting {
    BattleId battle = 0;
    int round = 1;
    std::optional<int> table;                      // none: a side has nobody, so the app fights it before that round
    std::array<std::vector<PlayerId>, 2> fighters; // those who are coming, by role
};

struct NightPlan {
    std::vector<ProposedStandIn> standIns;
    std::vector<Sitting> sittings; // in an order that obeys C4, once the stand-ins are named
};

NightPlan planNight(const State& state, const std::set<PlayerId>& coming, int tables);

} // namespace bg
