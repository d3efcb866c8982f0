#pragma once

#include "games/mini_amw/battle_plan.h"

#include <QFuture>

class QThreadPool;

namespace bg::amw {

constexpr int usualRuns = 2000;
constexpr int mostRuns = 1'000'000;

// Whole numbers only, so that the sum is the same however the runs are shared among threads.
struct Odds {
    struct Outlook {
        int wins = 0;
        qint64 menOnLostStands = 0;
        std::vector<int> runsByStandsLost;

        bool operator==(const Outlook&) const = default;
    };

    int runs = 0;
    qint64 turns = 0;
    std::array<Outlook, 2> sides;

    const Outlook& of(Role role) const { return sides.at(static_cast<size_t>(role)); }
    // No role: of a draw.
    double chance(std::optional<Role> winner) const;
    double meanStandsLost(Role role) const;
    // The fewest stands that the side loses no more than, in that share of the runs.
    int standsLostAt(Role role, double share) const;

    bool operator==(const Odds&) const = default;
};

// Fights the battle many times on the pool's threads, by dice that tell nothing of the battle that counts.
// The future reports progress and can be cancelled. Refuses more work than would end within minutes.
QFuture<Odds> startOdds(const TableBattle& battle, int runs, QThreadPool* pool = nullptr);

} // namespace bg::amw
