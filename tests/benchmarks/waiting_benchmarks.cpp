#include "benchmarks/generated.h"
#include "referee/battle_report.h"
#include "referee/simulation.h"
#include "window/bots/bot_dialogs.h"
#include "window/game_night/table_tools.h"
#include "window/post/post_dialogs.h"
#include "window/workspace.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

enum class Errand { Packs, Balance, Odds };

// The longest time for which the window's thread hears nothing, during long work on a large campaign.
void longestPause(benchmark::State& timing, Errand errand)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    const Opening opening = test::generatedOpening(72, 60, 32, 160);
    CampaignFile::create(folder.filePath("a"), opening.state, opening.changeSet);
    Workspace workspace(folder.filePath("a"));
    Session& session = workspace.session();
    session.perform(caretakersProposal(everyPlayer(session.state())));
    while (session.state().battles.empty())
        session.perform(turnProposal(session.state()));
    QWidget window;
    window.show();
    while (timing.KeepRunning()) {
        qint64 longest = 0;
        QElapsedTimer sinceTick;
        QTimer ticker;
        QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTick.restart()); });
        sinceTick.start();
        ticker.start(1);
        if (errand == Errand::Packs)
            writeDuePacks(workspace, &window);
        else if (errand == Errand::Balance)
            showBalance(workspace, &window);
        else
            showOdds(describedBattle(session.state(), session.state().battles.begin()->id), &window);
        QTest::qWait(2000);
        timing.SetIterationTime(static_cast<double>(longest) / 1000);
    }
    for (QDialog* dialog : window.findChildren<QDialog*>())
        dialog->reject();
}
BENCHMARK_CAPTURE(longestPause, packs, Errand::Packs)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longestPause, balance, Errand::Balance)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longestPause, odds, Errand::Odds)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
