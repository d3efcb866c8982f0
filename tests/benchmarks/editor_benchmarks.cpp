#include "benchmarks/memory.h"
#include "edit/map_edits.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/maps/map_import.h"
#include "io/scenario/scenario.h"
#include "referee/own_campaign.h"
#include "referee/session.h"
#include "support/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

using namespace bg;

namespace {

constexpr int editedSide = 200;

void createGenerated(const QString& path)
{
    Scenario scenario = emptyScenario("Benchmark", "fantasy");
    generate(scenario.state, {editedSide, editedSide, std::vector<Seat>(12), {}, "1"});
    createCampaign(path, std::move(scenario), "1");
}

// These two end with the campaign written to its file.
void generateMap(benchmark::State& timing)
{
    while (timing.KeepRunning())
        createGenerated(QTemporaryDir(QDir::current().filePath("benchmark")).filePath("a"));
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(generateMap)->Unit(benchmark::kMillisecond)->UseRealTime();

// 0 is Text Mapper, 1 is Tiled, and 2 is Worldographer.
void importLargeMap(benchmark::State& timing)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    std::array<QString, 3> texts{
        "", R"(<map orientation="hexagonal" width="200" height="200"><layer width="200" height="200"><data>)",
        "<map hexOrientation='COLUMNS'><terrainmap>Farmland\t0\tForest\t1\tHills\t2</terrainmap><tiles tilesWide='200' "
        "tilesHigh='200'>"};
    for (int i = 0; i < editedSide * editedSide; ++i) {
        texts[0] += fill("%1.%2 green %3\n", 1 + i / editedSide, 1 + i % editedSide, i % 3 == 0 ? "forest" : "hill");
        texts[1] += asText(1 + i % 3) + u',';
        texts[2] += fill("%1%2\t1\t0\t0\t0\tZ\n%3", i % editedSide == 0 ? "<tilerow>" : "", i % 3,
                         i % editedSide == editedSide - 1 ? "</tilerow>" : "");
    }
    texts[1] += "</data></layer></map>";
    texts[2] += "</tiles></map>";
    test::writeBytes(folder.filePath("map"), texts.at(timing.range(0)).toUtf8());
    while (timing.KeepRunning()) {
        Scenario scenario = emptyScenario("Benchmark", "fantasy");
        const SourceMap source = readSourceMap(folder.filePath("map"));
        importMap(scenario.state, source, chooseTerrain(source, scenario.state.rules()));
        createCampaign(folder.filePath("a"), std::move(scenario), "1");
        QFile::remove(folder.filePath("a"));
    }
    timing.counters["peak_MB"] = test::peakMegabytes();
}
BENCHMARK(importLargeMap)->DenseRange(0, 2)->Unit(benchmark::kMillisecond)->UseRealTime();

// 61 hexes of a generated map, up to the commit on disk.
void brushStroke(benchmark::State& timing)
{
    const QTemporaryDir folder(QDir::current().filePath("benchmark"));
    createGenerated(folder.filePath("a"));
    Session session(folder.filePath("a"));
    const std::vector<Hex> hexes =
        session.state().map.within(session.state().map.hexAt({editedSide / 2, editedSide / 2}), 4);
    for (int i = 0; timing.KeepRunning(); ++i)
        session.perform(mapProposal([&](Draft& draft) { paintHexes(draft, hexes, i % 2 == 0 ? "forest" : "hills"); }));
}
BENCHMARK(brushStroke)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
