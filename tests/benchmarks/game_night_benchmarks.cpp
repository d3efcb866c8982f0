#include "benchmarks/memory.h"
#include "edit/pieces.h"
#include "field/generator.h"
#include "io/generator/generator.h"
#include "io/scenario/scenario.h"
#include "referee/game_night.h"
#include "referee/session.h"
#include "rules/contact/truth/settle.h"

#include <QThreadPool>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

amw::TableBattle eightAgainstTwelve()
{
    return quickBattleOf(
        readQuickBattle({"3 mounted-knights, 3 medieval-infantry, 2 heavy-archers",
                         "4 saracen-heavy-cavalry, 3 light-cavalry, 3 warband, 2 heavy-archers", "hills", "medieval"}));
}

// The argument is the number of threads.
void tenThousandBattles(benchmark::State& timing)
{
    const amw::TableBattle battle = eightAgainstTwelve();
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(timing.range(0)));
    amw::Odds odds;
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

// A generated campaign of that many armies, in which every tenth has an enemy in its hex and no setup yet.
State contacts(int armies)
{
    Scenario scenario = emptyScenario("Benchmark", "fantasy");
    const int side = armies < 1000 ? 50 : 155;
    generate(scenario.state, {side, side, std::vector<Seat>(10), armies, "1"});
    Draft draft(openingOf(std::move(scenario), seedFrom("1")).state, {});
    const Armies hosts = armiesOf(draft.state, (*draft.state.players.begin()).id);
    const Armies guests = armiesOf(draft.state, (*std::next(draft.state.players.begin())).id);
    for (size_t i = 0; i < hosts.size(); ++i)
        draft.moveArmy(*guests.at(i), hosts[i]->hex);
    settle(draft);
    return draft.state;
}

void settingUpBattles(benchmark::State& timing)
{
    const State state = contacts(static_cast<int>(timing.range(0)));
    for ([[maybe_unused]] auto pass : timing)
        benchmark::DoNotOptimize(runProposal(state, {{}, [](Draft&) {}}).value());
    timing.counters["battles"] = state.battles.size();
}
BENCHMARK(settingUpBattles)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

void fightingOneBattle(benchmark::State& timing)
{
    State state = contacts(static_cast<int>(timing.range(0)));
    applyChanges(state, runProposal(state, {{}, [](Draft&) {}})->changes);
    for ([[maybe_unused]] auto pass : timing)
        benchmark::DoNotOptimize(runProposal(state, fightProposal(1, {.overrideReason = "benchmark"})).value());
}
BENCHMARK(fightingOneBattle)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
