#pragma once

#include "model/truth/state.h"

#include <set>

namespace bg {

constexpr int mostTables = 50;

struct ProposedStandIn {
    BattleId battle = 0;
    PlayerId player;
    PlayerId standIn;
    bool isForAbsence = false; // else the player has another battle
};

struct Sitting {
    BattleId battle = 0;
    int round = 1;
    std::optional<int> table;                      // none: it lacks players, so the app fights it before that round
    std::array<std::vector<PlayerId>, 2> fighters; // those who are coming, by role
    std::optional<Role> soloPlays;
    std::optional<PlayerId> runsNeutrals;
};

struct NightPlan {
    std::vector<ProposedStandIn> standIns;
    std::vector<Sitting> sittings; // in an order that obeys C4, once the stand-ins are named
    std::vector<PlayerId> withoutGame;
};

NightPlan planNight(const State& state, const std::set<PlayerId>& coming, int tables);

} // namespace bg
