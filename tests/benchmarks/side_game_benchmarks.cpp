#include "referee/session.h"
#include "referee/side_games.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

// The likeliest action that does not end the game, or now and then another. The leader is kept out of harm.
bool actOnce(GameTable& table, int step)
{
    Actions actions = table.game().actions();
    std::erase_if(actions, [](const SideAction& action) { return action.id == "place" || action.id == "leave"; });
    const SideAction& action = actions.at(step % 3 == 0 ? step / 3 % actions.size() : 0);
    QVariantMap answers;
    for (const Question& question : action.questions) {
        if (question.id != "target" && question.id != "foe")
            continue;
        if (question.choices.back().label.contains("× leader"))
            return false;
        answers[question.id] = question.choices.back().id;
    }
    if (action.id == "melee" && action.questions.front().choices.front().label.contains("× leader"))
        return false;
    return static_cast<bool>(attempt([&] { table.perform(action.id, answers); }));
}

// One action with its saving into the campaign file, then what the screen needs, in a game that has run for long
// enough to fill its undo.
void sideGameAction(benchmark::State& timing, SideGameKind kind)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    Session::create(folder.filePath("a"), "big-game", "1");
    Session session(folder.filePath("a"));
    while (session.state().battles.empty() && session.state().campaign.turn < 20) {
        for (const Player& player : Records(session.state().players)) {
            QStringList lines;
            for (const Army* army : armiesOf(session.state(), player.id))
                lines << army->name + ": move Midway";
            session.receiveOrders(player.id, lines.join(u'\n'));
        }
        session.perform(turnProposal(session.state()));
    }
    const CampaignFile& file = session.file();
    const OpenedGame game = kind == SideGameKind::Pursuit
                                ? openPursuit(file, pursuit::chaseOfWithdrawal(file.state(), 1, Role::Attacker))
                                : openTable(file, 1);
    GameTable& table = *game.table;
    if (kind != SideGameKind::Pursuit)
        table.perform(enumName(kind));
    int step = 0;
    // A battle can be played on past its end, and a pursuit cannot.
    while (step < 2 * GameTable::mostUndos && !table.game().actions().empty())
        actOnce(table, ++step);
    double slowest = 0;
    while (timing.KeepRunning()) {
        if (table.game().actions().empty()) {
            timing.SkipWithError("The game ended too soon.");
            break;
        }
        QElapsedTimer clock;
        clock.start();
        while (!actOnce(table, ++step)) {
        }
        benchmark::DoNotOptimize(table.game().prompt());
        benchmark::DoNotOptimize(table.game().actions());
        slowest = std::max(slowest, double(clock.nsecsElapsed()) / 1e6);
    }
    timing.counters["slowest_ms"] = slowest;
}
BENCHMARK_CAPTURE(sideGameAction, solo, SideGameKind::Solo)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(sideGameAction, pursuit, SideGameKind::Pursuit)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK_CAPTURE(sideGameAction, beasts, SideGameKind::Beasts)
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

} // namespace
