#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "order_book/order_reader.h"

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

// `line` has the number of one part, that of the next, and the men who are left for that.
void longText(benchmark::State& timing, const char* line)
{
    State state = loadScenario("big-game").state;
    Army& army = state.armies.at(pickArmy(state, "Royal Army").id);
    army.name = "Part 0";
    army.units = {{"Spears", "spears", mostMenInUnit}};
    const PlayerView view = buildView(state, army.owner);
    QStringList lines;
    for (qint64 i = timing.range(0); i > 0; --i)
        lines << fill(line, i - 1, i, mostMenInUnit - usualMenPerStand * i);
    while (timing.KeepRunning()) {
        if (readOrders(view, lines.join(u'\n')).count(LineStatus::Understood) < lines.size())
            timing.SkipWithError("A line was not understood.");
    }
}
// Each line needs the army that the next one forms.
BENCHMARK_CAPTURE(longText, splitsLastFirst, "Part %1: split Part %2: Spears %3")
    ->Arg(200)
    ->Arg(2000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(longText, splitsAndHolds, "Part %1: split Part %2: Spears %3\nPart %2: hold")
    ->Arg(100)
    ->Arg(1000)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
