#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "order_book/order_reader.h"

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

// Each line needs the army that the next one forms.
void splitsLastFirst(benchmark::State& timing)
{
    State state = loadScenario("big-game").state;
    Army& army = state.armies.at(pickArmy(state, "Royal Army").id);
    army.name = "Part 0";
    army.units = {{"Spears", "spears", mostMenInUnit}};
    const PlayerView view = buildView(state, army.owner);
    QStringList lines;
    for (qint64 i = timing.range(0); i > 0; --i)
        lines << fill("Part %1: split Part %2: Spears %3", i - 1, i, mostMenInUnit - menPerStand * i);
    while (timing.KeepRunning()) {
        if (readOrders(view, lines.join(u'\n')).understood.size() != lines.size())
            timing.SkipWithError("A line was not understood.");
    }
}
BENCHMARK(splitsLastFirst)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
