#include "base/arithmetic.h"
#include "io/scenario/scenario.h"
#include "referee/simulation.h"
#include "rules/scouting/truth/scouting.h"
#include "support/game.h"
#include "support/suite.h"

#include <cmath>

using namespace bg;
using namespace bg::test;

namespace false_sighting_test {

// K3: a player who keeps statistics cannot tell false sightings from true ones.
struct Report {
    QString owner; // of the scouts
    Sighting seen;
    bool isInSettlement = false;
    bool isOnRoad = false;
};

struct Sample {
    std::vector<Report> real;
    std::vector<Report> invented;
};

// Free neutrals' homes are public, so sightings of them are known to be true whatever they say.
void scoutOnce(State state, const QString& seed, Sample& sample)
{
    state.secrets.seed = seedFrom(seed);
    state.sightings = {};
    Draft draft(std::move(state), {});
    scout(draft);
    for (const Sighting& seen : draft.state.sightings) {
        if (seen.side)
            (seen.source == SightingSource::Phantom ? sample.invented : sample.real)
                .push_back({seen.player.key, seen, settlementAt(draft.state, seen.hex) != nullptr,
                            draft.state.map.cell(seen.hex).roads != 0});
    }
}

// Chance alone makes small samples differ. So each position is scouted many times over, and there are several
// campaigns, since in one a player may meet only a handful of armies.
Sample sampleOf(const QString& scenario)
{
    Sample sample;
    for (const QString seed : {"23", "24", "25", "26", "27", "28", "29", "30"}) {
        State state = openingOf(loadScenario(scenario), seedFrom(seed)).state;
        for (int turn = 0; turn < 8; ++turn) {
            playTurn(state, everyPlayer(state));
            const size_t enough = sample.invented.size() + 50;
            for (int again = 0; again < 120 && sample.invented.size() < enough; ++again)
                scoutOnce(state, fill("%1/%2/%3", seed, turn, again), sample);
        }
    }
    return sample;
}

using Trait = std::function<QString(const Report&)>;

// How often a player who knew both distributions would sort an even mix rightly by this trait. Guessing gives a half.
// Each player's reports are compared apart, and count by the rarer kind.
double bestGuess(const Sample& sample, const Trait& trait)
{
    std::map<QString, std::array<std::map<QString, double>, 2>> counts;
    std::map<QString, std::array<double, 2>> totals;
    for (const size_t kind : {0U, 1U}) {
        for (const Report& report : kind == 0 ? sample.real : sample.invented) {
            if (const QString value = trait(report); !value.isEmpty()) {
                ++counts[report.owner].at(kind)[value];
                ++totals[report.owner].at(kind);
            }
        }
    }
    double alike = 0;
    double weights = 0;
    for (auto& [owner, values] : counts) {
        const auto [real, invented] = totals[owner];
        const double weight = std::min(real, invented);
        for (const auto& [value, count] : values[0])
            alike += weight > 0 ? weight * std::min(count / real, values[1][value] / invented) : 0;
        weights += weight;
    }
    return 1 - alike / weights / 2;
}

class FalseSightingTest : public QObject {
    Q_OBJECT

private slots:
    void noTraitTellsFalseFromTrue_data()
    {
        QTest::addColumn<QString>("scenario");
        for (const QString& scenario : bundledScenarios()) {
            if (loadScenario(scenario).state.rules().scouting.isEnabled)
                QTest::newRow(qPrintable(scenario)) << scenario;
        }
    }

    void noTraitTellsFalseFromTrue()
    {
        QFETCH(QString, scenario);
        const Sample sample = sampleOf(scenario);
        const std::map<QString, Trait> traits{
            {"has a strength", [](const Report& each) { return asText(each.seen.ap ? 1 : 0); }},
            {"number of types",
             [](const Report& each) { return each.seen.types.isEmpty() ? QString() : asText(each.seen.types.size()); }},
            {"has types", [](const Report& each) { return asText(each.seen.types.isEmpty() ? 0 : 1); }},
            {"main type", [](const Report& each) { return each.seen.types.value(0); }},
            {"second type", [](const Report& each) { return each.seen.types.value(1); }},
            {"side", [](const Report& each) { return each.seen.side->key; }},
            {"strength",
             [](const Report& each) { return each.seen.ap ? asText(int(std::log2(*each.seen.ap))) : QString(); }},
            {"in a settlement", [](const Report& each) { return asText(each.isInSettlement ? 1 : 0); }},
            {"on a road", [](const Report& each) { return asText(each.isOnRoad ? 1 : 0); }}};
        qInfo("%d true and %d false", countOf(sample.real), countOf(sample.invented));
        QVERIFY(sample.real.size() > 500 && sample.invented.size() > 500);
        QStringList telling;
        for (const auto& [name, trait] : traits) {
            const double right = bestGuess(sample, trait);
            qInfo("%s: %.0f%%", qPrintable(name), 100 * right);
            if (!(right < 2.0 / 3))
                telling << name;
        }
        QCOMPARE(telling, QStringList());
    }

    void aFalseArmyHasItsSidesTroopsAndStandsWhereOneCould()
    {
        Sketch sketch = Sketch().army("Eyes", "Elves", "0505", "spears 800");
        sketch.army("Foe", "Orcs", "1010", "warband 500, dragon 100")
            .town("Own", "0504", 9, "Elves")
            .town("Free", "0506", 9);
        sketch.commanders["Men"] = "0404";
        sketch.diplomats["Good"] = "0405";
        const Game start(sketch.paint("0503 0507 0604 0605 0403 0406 0603 0606", u'~'));
        std::set<QString> lists;
        for (int seed = 0; seed < 60; ++seed) {
            Game game = start;
            game.state.secrets.seed = seedFrom(asText(seed));
            const Sighting seen = *game.turn({"scouting=1"}).state.sightings.begin();
            QCOMPARE(nameOf(game.state, seen.side), "Evil");
            QVERIFY(distance(seen.hex, game.hex("0505")) == 2);
            lists.insert(seen.types.join(u' '));
        }
        QCOMPARE(lists, (std::set<QString>{"", "warband", "warband dragon"}));
    }
};

SUITE(FalseSightingTest)

} // namespace false_sighting_test

#include "false_sighting_test.moc"
