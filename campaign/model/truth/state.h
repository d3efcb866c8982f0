#pragma once

#ifndef BIGGAME_TRUE_STATE
#error "This target works from a PlayerView, and may not see the true state."
#endif

#include "model/truth/ended_battle.h"
#include "model/world.h"

namespace bg {

// What no player may read: the dice seed, and the rule set with its secret rules.
struct Secrets {
    int id = 1;
    QString seed; // 64 hexadecimal digits
    QString rulesText;

    bool operator==(const Secrets&) const = default;
    static constexpr auto table = "secrets";
    static void fields(auto& self, auto& visit) { visit("id", self.id)("seed", self.seed)("rules", self.rulesText); }
};

// A battle as set up for the table: a versioned document that only the battle bridge reads.
struct StoredSetup {
    BattleId id = 0;
    QString document;

    bool operator==(const StoredSetup&) const = default;
    static constexpr auto table = "battle_setup";
    static void fields(auto& self, auto& visit) { visit("id", self.id)("document", self.document); }
};

struct State : World {
    Secrets secrets;
    Records<StoredSetup> setups;
    Records<EndedBattle> endedBattles;

    static void tables(const auto& visit)
    {
        World::tables(visit);
        visit(&State::setups);
        visit(&State::endedBattles);
    }

    bool operator==(const State&) const = default;
};

} // namespace bg
