#include "benchmarks/median.h"
#include "benchmarks/memory.h"
#include "benchmarks/tiled_map.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/scenario/scenario.h"
#include "map_view/map_export.h"
#include "map_view/map_picture.h"
#include "map_view/png.h"
#include "map_view/vector_canvas.h"
#include "referee/own_campaign.h"
#include "support/paths.h"
#include "window/map/map_widget.h"
#include "window/workspace.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <benchmark/benchmark.h>

#include <algorithm>

using namespace bg;

namespace {

// Twelve players, of whose armies one in `marchers` is on a march of eight hexes.
Scenario marchingScenario(int side, int armies, int marchers)
{
    Scenario scenario = emptyScenario("Benchmark", "fantasy");
    State& state = scenario.state;
    generate(state, {side, side, std::vector<Seat>(12), armies, "1"});
    int count = 0;
    for (Army& army : state.armies) {
        std::vector<Hex> goals = state.map.within(army.hex, 8);
        std::erase_if(goals, [&](Hex hex) {
            return distance(hex, army.hex) < 8 || !state.rules().terrain(state.map.terrainAt(hex)).cost;
        });
        if (army.owner && !goals.empty() && ++count % marchers == 0)
            army.march = {goals[7 * count % goals.size()]};
    }
    return scenario;
}

// In milliseconds, or nothing if it fails.
std::optional<double> timeOf(const QString& program, const QStringList& arguments)
{
    QElapsedTimer timer;
    timer.start();
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return {};
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// Both as whole processes, turn about.
void mapAgainstTiled(benchmark::State& timing, test::TileArt art)
{
    constexpr int width = 2807;
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    Scenario scenario = marchingScenario(200, 100, 1);
    test::writeTiledMap(scenario.state, art, folder.filePath("map.tmx"));
    createCampaign(folder.filePath("a"), std::move(scenario), "1");
    const QString ourFile = folder.filePath("ours.png");
    const QString theirFile = folder.filePath("theirs.png");
    std::vector<double> ours;
    std::vector<double> theirs;
    while (timing.KeepRunning()) {
        const auto our =
            timeOf(test::program(), {"map", folder.filePath("a"), "--out", ourFile, "--width", asText(width)});
        const auto their = timeOf("tmxrasterizer", {folder.filePath("map.tmx"), theirFile});
        if (!our || !their || QImageReader(ourFile).size().width() != width
            || QImageReader(theirFile).size().width() != width) {
            timing.SkipWithError("One of the two drew no picture of that width. Is Tiled installed?");
            return;
        }
        ours.push_back(*our);
        theirs.push_back(*their);
        timing.SetIterationTime(*our / 1000);
    }
    timing.counters["ours_ms"] = test::median(ours);
    timing.counters["tiled_ms"] = test::median(theirs);
    timing.counters["times_as_fast"] = test::median(theirs) / test::median(ours);
    timing.counters["ours_MB"] = static_cast<double>(QFileInfo(ourFile).size()) / 1e6;
    timing.counters["tiled_MB"] = static_cast<double>(QFileInfo(theirFile).size()) / 1e6;
}
BENCHMARK_CAPTURE(mapAgainstTiled, symbols, test::TileArt::Symbols)
    ->Iterations(7)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(mapAgainstTiled, colours, test::TileArt::Colours)
    ->Iterations(7)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

// Why the map has a rasteriser and a PNG writer of its own: the same picture by Qt's.
void mapAgainstQt(benchmark::State& timing)
{
    const MapSheet sheet(sceneOf({marchingScenario(200, 100, 1).state}), {}, 2807);
    std::map<std::string, std::vector<double>> times;
    const auto time = [&](const char* name, const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        times[name].push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    while (timing.KeepRunning()) {
        QImage image;
        time("own_painting_ms", [&] { image = sheet.image(); });
        time("own_png_ms", [&] { benchmark::DoNotOptimize(encodePng(image, false)); });
        time("qt_png_ms", [&] {
            QBuffer file;
            image.save(&file, "PNG");
        });
        time("qt_painting_ms", [&] {
            QPainter painter(&image);
            VectorCanvas canvas(painter);
            sheet.paint(canvas, image.rect());
        });
    }
    for (const auto& [name, all] : times)
        timing.counters[name] = test::median(all);
}
BENCHMARK(mapAgainstQt)->Iterations(5)->Unit(benchmark::kMillisecond);

// Everything is every army on the march, with supply and a selection.
enum class Showing { Armies, Everything, Picture };

// A scan of the map, as large as is stored.
void addPicture(State& state, const QString& path)
{
    const MapSheet sheet({state}, {}, longestStoredPictureSide * 4 / 5);
    sheet.image().save(path);
    const MapGeometry drawn = sheet.geometry();
    state.pictures.put(loadPicture(path));
    state.pictureFits.put(fitPicture(state.map, sheet.size(), drawn.centre(state.map.hexAt(0)),
                                     drawn.centre(state.map.hexAt(state.map.size() - 1))));
}

// The wheel goes from the widest view to the closest and back, over a player's armies, in quarter notches. After every
// fourth step the map is dragged round a loop. Events come sixty times a second. A frame is all that the window's
// thread does for one, and for the sharp picture that may have come in meanwhile.
void panAndZoom(benchmark::State& timing, Showing showing)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    Scenario scenario = marchingScenario(longestMapSide, 1000, showing == Showing::Everything ? 1 : 10);
    if (showing == Showing::Picture)
        addPicture(scenario.state, folder.filePath("scan.jpg"));
    createCampaign(folder.filePath("a"), std::move(scenario), "1");
    Workspace workspace(folder.filePath("a"));
    MapWidget map(workspace);
    map.resize(1920, 1080);
    const auto crowd = std::ranges::min_element(workspace.scene().routes, {}, [&](const RouteLine& line) {
        return distance(line.start, workspace.view().map.hexAt({longestMapSide / 2, longestMapSide / 2}));
    });
    const RouteLine focus = *crowd;
    if (showing == Showing::Everything) {
        workspace.setShowsSupply(true);
        workspace.select(focus.piece);
    }
    map.show();
    if (!QTest::qWaitForWindowExposed(&map))
        timing.SkipWithError("The window did not come up.");
    QApplication::processEvents();

    std::vector<double> pans;
    std::vector<double> zooms;
    std::vector<double> waits; // for the sharp picture, after a drag
    const auto frame = [&](std::vector<double>& times, QEvent&& event) {
        constexpr int frameMicroseconds = 16'667;
        QElapsedTimer timer;
        timer.start();
        QApplication::sendEvent(&map, &event);
        QApplication::processEvents();
        map.repaint();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QThread::usleep(std::max<qint64>(0, frameMicroseconds - timer.nsecsElapsed() / 1000));
    };
    const auto wheel = [&](int angle) {
        const double before = map.mapGeometry().radius();
        const QPointF at = map.mapGeometry().centre(focus.start);
        frame(zooms, QWheelEvent(at, at, {}, {0, angle}, {}, {}, Qt::NoScrollPhase, false));
        return map.mapGeometry().radius() != before;
    };
    const auto dragRound = [&] {
        QPoint at = map.rect().center();
        QTest::mousePress(&map, Qt::MiddleButton, {}, at);
        for (const QPoint step : {QPoint(60, 25), QPoint(-25, 60), QPoint(-60, -25), QPoint(25, -60)}) {
            at += step;
            frame(pans, QMouseEvent(QEvent::MouseMove, at, at, Qt::NoButton, Qt::MiddleButton, {}));
        }
        QTest::mouseRelease(&map, Qt::MiddleButton, {}, at);
        QElapsedTimer timer;
        for (timer.start(); !map.isSharp();)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        waits.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    };
    while (timing.KeepRunning()) {
        for (const int angle : {-30, 30, -30}) {
            for (int step = 0; wheel(angle); ++step) {
                if (step % 4 == 0)
                    dragRound();
            }
        }
        timing.SetIterationTime(test::median(zooms) / 1000);
    }
    timing.counters["frames"] = static_cast<double>(pans.size() + zooms.size());
    timing.counters["pan_median_ms"] = test::median(pans);
    timing.counters["pan_worst_ms"] = std::ranges::max(pans);
    timing.counters["zoom_median_ms"] = test::median(zooms);
    timing.counters["zoom_worst_ms"] = std::ranges::max(zooms);
    timing.counters["sharp_after_worst_ms"] = std::ranges::max(waits);
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK_CAPTURE(panAndZoom, armies, Showing::Armies)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(panAndZoom, everything, Showing::Everything)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(panAndZoom, picture, Showing::Picture)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
