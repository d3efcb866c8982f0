#include "map/hex_number.h"
#include "map_view/map_geometry.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace map_test {

QString neighboursOf(Layout layout, const QString& number)
{
    const HexMap map(layout, 5, 5);
    QStringList numbers;
    for (int direction = 0; direction < hexSides; ++direction)
        numbers << hexNumber(map, neighbour(parseHexNumber(map, number).value_or(Hex()), direction));
    numbers.sort();
    return numbers.join(u' ');
}

int stepCost(const Game& game, const QString& from, const QString& to, Gait gait = Gait::Marching)
{
    return Router(game.state.map, game.state.rules())
        .stepCost(game.hex(from), directionTo(game.hex(from), game.hex(to)).value_or(0), gait)
        .value_or(-1);
}

QString routeText(const Game& game, const QString& from, const QString& to, Mobility mobility)
{
    QStringList steps;
    for (const RouteStep& step : Router(game.state.map, game.state.rules())
                                     .route(game.hex(from), {game.hex(to)}, mobility, {})
                                     .value_or(Route()))
        steps << fill("%1/%2", hexNumber(game.state.map, step.hex), step.turn + 1);
    return steps.join(u' ');
}

// Relaxes every edge until nothing improves: slow, and plainly right.
std::map<Hex, int> costsFrom(const Game& game, Hex start)
{
    const Router router(game.state.map, game.state.rules());
    std::map<Hex, int> costs{{start, 0}};
    for (std::map<Hex, int> before; before != costs;) {
        before = costs;
        for (const auto& [hex, cost] : before) {
            for (int direction = 0; direction < hexSides; ++direction) {
                if (const auto step = router.stepCost(hex, direction, Gait::Marching)) {
                    int& best = costs.try_emplace(neighbour(hex, direction), cost + *step).first->second;
                    best = std::min(best, cost + *step);
                }
            }
        }
    }
    return costs;
}

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void eachLayoutHasItsNeighbours()
    {
        QCOMPARE(neighboursOf(Layout::FlatEven, "0202"), "0102 0103 0201 0203 0302 0303");
        QCOMPARE(neighboursOf(Layout::FlatOdd, "0202"), "0101 0102 0201 0203 0301 0302");
        QCOMPARE(neighboursOf(Layout::PointyEven, "0202"), "0102 0201 0203 0301 0302 0303");
        QCOMPARE(neighboursOf(Layout::PointyOdd, "0202"), "0101 0102 0103 0201 0203 0302");
    }

    void pointsAndPlacesRoundTripInEachLayout()
    {
        for (const Layout layout : {Layout::FlatEven, Layout::FlatOdd, Layout::PointyEven, Layout::PointyOdd}) {
            const HexMap map(layout, 7, 6);
            const MapGeometry geometry(map, 20, {5, 9});
            for (int index = 0; index < map.size(); ++index) {
                const Hex hex = map.hexAt(index);
                QCOMPARE(map.indexOf(hex), index);
                QVERIFY(hexOfCode(hexCode(hex)) == hex);
                for (const QPointF& nearCorner : geometry.outline(hex, 0.95))
                    QVERIFY(geometry.hexAt(nearCorner) == hex && geometry.bounds().contains(nearCorner));
            }
        }
    }

    void hexNumbersAreReadInEveryForm()
    {
        const HexMap map(Layout::FlatEven, 20, 20);
        for (const char* typed : {"0507", "507", "05.07", "5,7", " 5, 7 "})
            QVERIFY2(parseHexNumber(map, typed) == map.hexAt({4, 6}), typed);
        for (const char* typed : {"57", "05070", "B7", ""})
            QVERIFY2(!parseHexNumber(map, typed), typed);
        const HexMap wide(Layout::FlatEven, 100, 20);
        QCOMPARE(hexNumber(wide, wide.hexAt({99, 6})), "100007");
        QVERIFY(parseHexNumber(wide, "5007") == wide.hexAt({4, 6}));
    }

    void m2TerrainCosts()
    {
        Sketch sketch;
        sketch.paint("0102", u'f')
            .paint("0103", u'h')
            .paint("0104", u'd')
            .paint("0105", u's')
            .paint("0106", u'm')
            .paint("0107", u'~');
        const Game game(sketch);
        QCOMPARE(stepCost(game, "0102", "0101"), 1);
        const std::array costs{2, 2, 2, 3, 3, -1};
        for (int i = 0; i < 6; ++i)
            QCOMPARE(stepCost(game, fill("010%1", i + 1), fill("010%1", i + 2)), costs.at(i));
        QCOMPARE(stepCost(game, "0106", "0107", Gait::Flying), 1);
        QCOMPARE(stepCost(game, "0105", "0106", Gait::Envoy), 1);
        QCOMPARE(stepCost(game, "0106", "0107", Gait::Envoy), -1);
    }

    void m2RiversAndRoads()
    {
        Sketch sketch;
        sketch.mapKeys = "rivers = ['0301-0302-0303']\nriver_sides = ['0505/0506']\nroads = ['0202-0303-0403']";
        const Game game(sketch.paint("0303", u'm'));
        QCOMPARE(stepCost(game, "0201", "0302"), 2);
        QCOMPARE(stepCost(game, "0301", "0302"), 1);
        QCOMPARE(stepCost(game, "0302", "0201"), 1);
        QCOMPARE(stepCost(game, "0505", "0506"), 2);
        QCOMPARE(stepCost(game, "0506", "0505"), 2);
        QCOMPARE(stepCost(game, "0202", "0303"), 1);
        QCOMPARE(stepCost(game, "0203", "0303"), 4);
    }

    void m2FlyersCrossOnlyWaterThatTheyCanClearInOneTurn()
    {
        Sketch sketch;
        sketch.terrain = "..~~~.~~~~..\n";
        const Game game(sketch);
        QCOMPARE(routeText(game, "0101", "0601", {4, Gait::Flying}), "0201/1 0301/2 0401/2 0501/2 0601/2");
        QCOMPARE(routeText(game, "0101", "1101", {4, Gait::Flying}), "");
        CONTAINS(routeText(game, "0101", "1101", {6, Gait::Flying}), "0601/1 0701/2");
        QCOMPARE(routeText(game, "0101", "0301", {6, Gait::Flying}), "");
    }

    void m3RoutesAreCheapestAndKeepToThemselves()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Game game(RandomPlay(seed).sketch());
            Router router(game.state.map, game.state.rules());
            const Hex start = game.hex("1204");
            for (const auto& [goal, cheapest] : costsFrom(game, start)) {
                const Route route = router.route(start, {goal}, {3}, {}).value_or(Route());
                int cost = 0;
                Hex here = start;
                for (size_t i = 0; i < route.size(); ++i) {
                    QVERIFY(router.route(here, {goal}, {3}, {}).value_or(Route()).at(0).hex == route[i].hex);
                    cost +=
                        router.stepCost(here, directionTo(here, route[i].hex).value_or(0), Gait::Marching).value_or(99);
                    here = route[i].hex;
                }
                QCOMPARE(cost, cheapest);
            }
        }
    }

    void reachIsWhereAnOrderArrivesThisTurn()
    {
        const Game game(Sketch().paint("0102", u'm').paint("0201", u'f'));
        const std::vector<Hex> reach = Router(game.state.map, game.state.rules()).reach(game.hex("0101"), {2}, {});
        QVERIFY(std::ranges::is_permutation(reach, std::vector{game.hex("0102"), game.hex("0201")}));
    }
};

SUITE(MapTest)

} // namespace map_test

#include "map_test.moc"
