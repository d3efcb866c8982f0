#include "benchmarks/memory.h"
#include "field/generator.h"
#include "referee/game_night.h"

#include <QThreadPool>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

TableBattle eightAgainstTwelve()
{
    return quickBattleOf(
        readQuickBattle({"3 mounted-knights, 3 medieval-infantry, 2 heavy-archers",
                         "4 saracen-heavy-cavalry, 3 light-cavalry, 3 warband, 2 heavy-archers", "hills", "medieval"}));
}

// The argument is the number of threads.
void tenThousandBattles(benchmark::State& timing)
{
    const TableBattle battle = eightAgainstTwelve();
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(timing.range(0)));
    Odds odds;
    for ([[maybe_unused]] auto pass : timing)
        odds = startOdds(battle, 10000, &pool).result();
    timing.counters["attacker_wins"] = odds.of(Role::Attacker).wins;
    timing.counters["mean_turns"] = static_cast<double>(odds.turns) / odds.runs;
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(tenThousandBattles)->Arg(1)->Arg(2)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

void layingAField(benchmark::State& timing)
{
    const FieldRules rules = eightAgainstTwelve().fieldRules;
    quint64 seed = 0;
    for ([[maybe_unused]] auto pass : timing)
        benchmark::DoNotOptimize(layField(rules, {"hills"}, {900, 325}, ++seed));
}
BENCHMARK(layingAField)->Unit(benchmark::kMicrosecond);

} // namespace
