#include "benchmarks/generated.h"
#include "benchmarks/memory.h"
#include "referee/balance.h"
#include "referee/simulation.h"

#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <chrono>
#include <malloc.h>

using namespace bg;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int players = 10;
constexpr int turns = 4;

double heapMegabytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1024 * 1024);
}

struct TurnCost {
    double milliseconds = 0;
    double megabytes = 0;
};

// The mean turn of a first year, with its battles, committed. Memory is the most heap that the open campaign holds,
// with the draft and the change set of any step.
TurnCost costOfTurn(const Opening& opening)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    CampaignFile::create(folder.filePath("a"), opening.state, opening.changeSet);
    const double before = heapMegabytes();
    Session session(folder.filePath("a"));
    const Session::LongRun run(session);
    TurnCost cost;
    const auto perform = [&](Proposal proposal) {
        const auto weigh = [&] { cost.megabytes = std::max(cost.megabytes, heapMegabytes() - before); };
        proposal.rule = [&, rule = proposal.rule](Draft& draft) {
            rule(draft);
            weigh();
        };
        const Preview preview = session.preview(proposal);
        weigh();
        session.commit(preview);
    };
    const auto start = std::chrono::steady_clock::now();
    for (int turn = 0; turn < turns; ++turn)
        playTurn(session.state(), everyPlayer(session.state()), perform);
    cost.milliseconds = Milliseconds(std::chrono::steady_clock::now() - start).count() / turns;
    return cost;
}

void turnAtTenTimesTheSize(benchmark::State& timing)
{
    const std::array openings{test::generatedOpening(60, 40, players, 100),
                              test::generatedOpening(190, 126, players, 1000)};
    std::array<TurnCost, 2> sums;
    // What the first campaign of a process sets up once is not to be charged to the small one.
    costOfTurn(openings[0]);
    while (timing.KeepRunning()) {
        for (size_t size = 0; size < openings.size(); ++size) {
            const TurnCost cost = costOfTurn(openings[size]);
            sums[size].milliseconds += cost.milliseconds;
            sums[size].megabytes += cost.megabytes;
        }
    }
    timing.counters["small_ms"] = {sums[0].milliseconds, benchmark::Counter::kAvgIterations};
    timing.counters["large_ms"] = {sums[1].milliseconds, benchmark::Counter::kAvgIterations};
    timing.counters["small_MB"] = {sums[0].megabytes, benchmark::Counter::kAvgIterations};
    timing.counters["large_MB"] = {sums[1].megabytes, benchmark::Counter::kAvgIterations};
    timing.counters["time_ratio"] = sums[1].milliseconds / sums[0].milliseconds;
    timing.counters["memory_ratio"] = sums[1].megabytes / sums[0].megabytes;
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(turnAtTenTimesTheSize)->Iterations(5)->Unit(benchmark::kMillisecond)->UseRealTime();

void balanceOfBigGame(benchmark::State& timing)
{
    const State start = balanceStart("big-game");
    while (timing.KeepRunning())
        finishedBalance(startBalance(start, usualBalanceRuns));
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(balanceOfBigGame)->Iterations(1)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
