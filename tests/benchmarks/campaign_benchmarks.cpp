#include "benchmarks/memory.h"
#include "model/lookup.h"
#include "post/post_office.h"
#include "referee/own_campaign.h"
#include "support/options_of_war.h"
#include "support/paths.h"
#include "window/main_window.h"

#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

// Every army and diplomat of big-game is under way, and two battles open.
void orderEverything(Session& session)
{
    for (const Player& player : Records(session.state().players)) {
        QStringList lines{"diplomat: envoy Centaurs"};
        for (const Army* army : armiesOf(session.state(), player.id))
            lines << army->name
                         + (army->name == "The Swarm"      ? ": move Highgate"
                            : army->name == "Iron Company" ? ": hold"
                                                           : ": move Midway");
        session.receiveOrders(player.id, lines.join(u'\n'));
    }
}

void turnOfBigGame(benchmark::State& timing)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    createCampaign(folder.filePath("a"),
                   timing.range(0) == 0 ? loadScenario("big-game") : test::bigGameWith(test::optionsOfWar()), "1");
    Session session(folder.filePath("a"));
    orderEverything(session);
    while (timing.KeepRunning()) {
        session.perform(turnProposal(session.state()));
        timing.PauseTiming();
        session.undo();
        timing.ResumeTiming();
    }
}
BENCHMARK(turnOfBigGame)->ArgName("allOptions")->DenseRange(0, 1)->Unit(benchmark::kMillisecond)->UseRealTime();

void packsOfBigGame(benchmark::State& timing)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    Session::create(folder.filePath("a"), "big-game", "1");
    Session session(folder.filePath("a"));
    orderEverything(session);
    session.perform(turnProposal(session.state()));
    while (timing.KeepRunning())
        issuePacks(session, folder.filePath("packs"), Packs::All);
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(packsOfBigGame)->Iterations(3)->Unit(benchmark::kMillisecond)->UseRealTime();

// One cold opening, to the first full paint. A run of `check` is timed with it, to stand for the start of the process.
void windowOnBigGame(benchmark::State& timing)
{
    const QTemporaryDir folder;
    Session::create(folder.filePath("a"), "big-game", "1");
    while (timing.KeepRunning()) {
        QProcess::execute(test::program(), {"check", folder.filePath("a")});
        MainWindow window(timing.range(0) == 0 ? QString() : folder.filePath("a"));
        window.resize(1366, 768);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            timing.SkipWithError("The window did not come up.");
        window.repaint();
    }
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(windowOnBigGame)
    ->ArgName("campaign")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
