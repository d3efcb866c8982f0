#include "edit/checklist.h"
#include "edit/mainland.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/generator/landscape.h"
#include "io/scenario/scenario.h"
#include "model/truth/invariants.h"
#include "support/own_campaign.h"

using namespace bg;
using namespace bg::test;

namespace generator_test {

State generated(int columns, int rows, int players, int seed, std::optional<int> armies = {})
{
    Scenario scenario = emptyScenario("Test", seed % 2 == 0 ? "fantasy" : "medieval");
    generate(scenario.state, {columns, rows, std::vector<Seat>(players), armies, asText(seed)});
    return openingOf(scenario, seedFrom("1")).state;
}

std::set<Hex> joinedByRoad(const HexMap& map, Hex start)
{
    std::set<Hex> reached{start};
    for (std::vector<Hex> open{start}; !open.empty();) {
        const Hex hex = open.back();
        open.pop_back();
        for (int side = 0; side < hexSides; ++side) {
            if (hasSide(map.cell(hex).roads, side) && reached.insert(neighbour(hex, side)).second)
                open.push_back(neighbour(hex, side));
        }
    }
    return reached;
}

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void startsAreFairConnectedAndAtPeace()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const int players = 2 + seed % 7;
            const State state = generated(12 + seed % 29, 16 + seed % 11, players, seed, players + seed % 9);
            QCOMPARE(brokenInvariants(state), QStringList());
            QCOMPARE(checklistOf(state), QStringList());
            QVERIFY(state.battles.empty());
            QCOMPARE(state.neutrals.size(), players);
            QCOMPARE(state.armies.size() - state.neutrals.size(), players + seed % 9);
            std::set<std::pair<Points, int>> strengths;
            for (const Player& player : state.players)
                strengths.emplace(pointsOf(state, armiesOf(state, player.id)), scoreOf(state, player.side));
            QCOMPARE(strengths.size(), 1U);
            const std::set<Hex> onRoads = joinedByRoad(state.map, (*state.settlements.begin()).hex);
            for (const Settlement& town : state.settlements)
                QVERIFY(onRoads.contains(town.hex));
        }
    }

    void riversRunDownhillToTheSea()
    {
        const RuleSet rules = emptyScenario("Test", "fantasy").state.rules();
        for (int seed = 0; seed < 10; ++seed) {
            Chance chance(seed);
            const Landscape land = makeLandscape(rules, 40, 30, chance);
            QCOMPARE(land.map.terrainIds().size() >= 7, true);
            int rivers = 0;
            for (int index = 0; index < land.map.size(); ++index) {
                const Hex hex = land.map.hexAt(index);
                if (land.map.cell(index).rivers == 0 || land.map.terrainAt(hex) == "water")
                    continue;
                ++rivers;
                const int below = land.downstream[index];
                QVERIFY(land.heights[below] < land.heights[index]);
                QVERIFY(hasSide(land.map.cell(index).rivers, directionTo(hex, land.map.hexAt(below)).value_or(7)));
            }
            QVERIFY(rivers > 20);
        }
    }

    void aSeedGivesOneCampaign()
    {
        QVERIFY(generated(20, 14, 3, 2) == generated(20, 14, 3, 2));
        QVERIFY(generated(20, 14, 3, 2).map != generated(20, 14, 3, 4).map);
    }

    void theLimitsHold()
    {
        QCOMPARE(generated(40, 40, 64, 1).players.size(), 64);
        QCOMPARE(generated(6, 8, 2, 1).players.size(), 2);
        REFUSED(generated(501, 20, 2, 1), "to 500 columns");
        REFUSED(generated(100, 100, 65, 1), "to 64 players");
        REFUSED(generated(8, 8, 6, 1), "at least 144 hexes");
    }

    void theCommandMakesAPlayableCampaign()
    {
        const Desk desk;
        CONTAINS(Desk::run({"new", desk.path(), "--generate", "24x16", "--players", "4", "--armies", "12"}), "Ready");
        Desk::run({"turn", desk.path()});
        Desk::run({"check", desk.path()});
        QCOMPARE(desk.state().armies.size(), 16);
        REFUSED(Desk::run({"new", desk.path("b"), "--generate", "big", "--players", "4"}), "40x30");
    }
};

SUITE(GeneratorTest)

} // namespace generator_test

#include "generator_test.moc"
