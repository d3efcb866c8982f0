#pragma once

#include "model/truth/state.h"

#include <QFuture>

// The balance report: bots play a campaign to its end many times, each with other dice.
namespace bg {

constexpr int usualBalanceRuns = 100;
constexpr int mostBalanceRuns = 10000;

struct Balance {
    struct SideRecord {
        SideId id;
        double wins = 0;                // a tie is shared
        std::vector<double> valueShare; // of all RV: at the start, and after each turn
    };

    int runs = 0;
    int firstTurn = 1;
    std::vector<SideRecord> sides;
    // These and the shares are sums over the runs. A run that is decided early keeps its last shares and lead.
    std::vector<double> lead; // of the first side over the second, as a share of all RV
    std::vector<int> battles; // in each turn
    std::vector<int> runsGoingOn;
    std::map<int, int> turnsByBattles;

    double winShare(const SideRecord& side) const { return side.wins / runs; }
    double fairShare() const { return 1.0 / static_cast<double>(sides.size()); }
    // The number of battles that this share of all turns does not exceed.
    int battlesAt(double share) const;
};

// A campaign file, or else a scenario, bundled or a file.
State balanceStart(const QString& source);

// On all cores, with progress, and the same result on any number of them. Run N has the seed "balance N".
QFuture<Balance> startBalance(const State& start, int runs);
// Waits for it. Refuses if a run was refused.
Balance finishedBalance(const QFuture<Balance>& running);

// What a GM should make of it, a sentence to a line.
QStringList balanceFindings(const World& world, const Balance& balance);
QString balanceText(const World& world, const Balance& balance);
QJsonObject balanceJson(const World& world, const Balance& balance);

} // namespace bg
