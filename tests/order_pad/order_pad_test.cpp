#include "base/enum_names.h"
#include "base/split_mix.h"
#include "map/hex_number.h"
#include "map/map_drawing.h"
#include "post/packs/order_form.h"
#include "post/packs/order_pad.h"
#include "post/packs/order_pad/pad_data.h"
#include "rules/movement/march.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <algorithm>

using namespace bg;
using namespace bg::test;

// What can be tested of the pad without a browser. pad_test.mjs does the tapping.
namespace order_pad_test {

class Lots : SplitMix {
public:
    using SplitMix::SplitMix;

    int below(qsizetype limit) { return static_cast<int>(next() % static_cast<quint64>(limit)); }
    Hex hexOf(const HexMap& map)
    {
        const Hex hex = map.hexAt(below(map.size()));
        return map.contains(hex) ? hex : hexOf(map);
    }
};

// Every terrain, with lakes, holes, roads, causeways and rivers of both kinds.
HexMap roughMap(Layout layout, int columns, int rows, Lots& lots)
{
    const QStringList ground{"clear", "clear", "clear", "clear", "forest", "hills", "marsh", "mountains", "water"};
    HexMap map(layout, columns, rows);
    for (int index = 0; index < map.size(); ++index)
        setTerrain(map, map.hexAt(index), lots.below(25) == 0 ? QString() : ground[lots.below(ground.size())]);
    for (int lake = 0; lake < 6; ++lake) {
        const Hex centre = lots.hexOf(map);
        for (const Hex hex : map.within(centre, 1 + lake % 2))
            setTerrain(map, hex, "water");
    }
    for (int way = 0; way < map.size() / 10; ++way) {
        Hex hex = lots.hexOf(map);
        for (int step = 0; step < 4; ++step) {
            const Hex next = neighbour(hex, lots.below(hexSides));
            hex = setLink(map, hex, next, static_cast<Link>(way % 3)) ? next : hex;
        }
    }
    return map;
}

Sketch everyGait()
{
    Sketch sketch;
    for (const QString type : {"hordes", "spears", "knights", "riders", "flyers", "airboat"})
        sketch.army("Army of " + type, "Elves", "0101", type + " 100");
    sketch.army("Mixed", "Elves", "0101", "flyers 100, beasts 100");
    for (const QString hex : {"0303", "0406", "0508", "0704", "0809", "1006"})
        sketch.army("Folk of " + hex, "", hex, "spears 100");
    return sketch;
}

// Without waypoints, where the piece can get in a turn. Worded as routes.mjs words it.
QString appsAnswer(const World& world, Router& router, const Piece& piece, Hex from, const std::vector<Hex>& waypoints)
{
    const Mobility mobility = mobilityOf(world, piece);
    const std::set<Hex> avoided =
        avoidedHomes(world, piece.kind == PieceKind::Army ? ownerOf(world, piece) : std::nullopt);
    QStringList parts;
    if (waypoints.empty()) {
        std::vector<Hex> reach = router.reach(from, mobility, avoided);
        std::ranges::sort(reach, {}, [&](Hex hex) { return world.map.indexOf(hex); });
        for (const Hex hex : reach)
            parts << hexNumber(world.map, hex);
        return parts.join(u' ');
    }
    const std::optional<Route> route = router.route(from, waypoints, mobility, avoided);
    for (const RouteStep& step : route.value_or(Route()))
        parts << fill("%1/%2", hexNumber(world.map, step.hex), step.turn);
    return route ? parts.join(u' ') : "no way";
}

QJsonArray padsAnswers(const PlayerView& view, const QJsonArray& journeys)
{
    QProcess node;
    node.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    node.start("node", {fixture("../order_pad/routes.mjs")});
    node.write(QJsonDocument(QJsonObject{{"data", pad::padData(view)}, {"journeys", journeys}}).toJson());
    node.closeWriteChannel();
    node.waitForFinished(-1);
    return QJsonDocument::fromJson(node.readAllStandardOutput()).array();
}

class OrderPadTest : public QObject {
    Q_OBJECT

private slots:
    void routesAreTheApps_data()
    {
        QTest::addColumn<int>("variant");
        for (int variant = 0; variant < 11; ++variant)
            QTest::addRow("%s, %s costs", qPrintable(enumName(static_cast<Layout>(variant % 4))),
                          variant < 4   ? "usual"
                          : variant < 8 ? "other"
                                        : "classes'")
                << variant;
    }

    void routesAreTheApps()
    {
        QFETCH(int, variant);
        Sketch sketch = everyGait();
        if (variant >= 4)
            sketch.rule("road_cost = 1", "road_cost = 2")
                .rule("river_cost = 1", "river_cost = 3")
                .rule("flying_cost = 1", fill("flying_cost = %1", 2 + 3 * (variant % 2)));
        if (variant >= 8)
            sketch.with("[troops]\nknights = { class = 'heavy' }\nbeasts = { class = 'swimming' }")
                .with("[movement.classes]\nheavy = { marsh = false, hills = 4 }\nflying = { mountains = false, hills = "
                      "3 }")
                .with(variant == 10 ? "swimming = { water = 2, marsh = 1 }" : "swimming = { marsh = 1, mountains = 1 }")
                .with(fill("[calendar]\nturns = ['A', 'B', 'C']\nquarters = ['%1']", variant == 9 ? "A" : "B"));
        PlayerView view = Game(sketch).view("Elves");
        Lots lots(variant);
        view.map = roughMap(static_cast<Layout>(variant % 4), variant == 7 ? 30 : 19, 14, lots);
        view.map.setNumbering(
            readNumbering(QStringList{"0101", "0000", "1.1", "Y1", "095095"}.at(variant % 5), variant % 3 == 2));
        // The pieces are put where they can stand, and the homes where they are in the way.
        Router router(view.map, view.rules());
        const auto dryHex = [&] {
            Hex hex = lots.hexOf(view.map);
            while (!router.canStand(hex))
                hex = lots.hexOf(view.map);
            return hex;
        };
        for (Neutral& neutral : view.neutrals)
            neutral.home = dryHex();
        for (Army& army : view.armies)
            army.hex = dryHex();
        for (Commander& commander : view.commanders)
            commander.hex = dryHex();
        for (Diplomat& diplomat : view.diplomats)
            diplomat.hex = dryHex();

        QJsonArray journeys;
        QStringList expected;
        for (const FormEntry& entry : formEntries(view)) {
            for (int journey = 0; journey < 80; ++journey) {
                const Hex from = dryHex();
                std::vector<Hex> waypoints(journey < 8 ? 0 : journey < 60 ? 1 : 3);
                std::ranges::generate(waypoints, [&] { return journey % 20 == 0 ? lots.hexOf(view.map) : dryHex(); });
                journeys.append(QJsonObject{{"piece", pad::idOf(entry.piece)},
                                            {"from", view.map.indexOf(from)},
                                            {"waypoints", pad::indexesOf(view.map, waypoints)}});
                expected << appsAnswer(view, router, entry.piece, from, waypoints);
            }
        }
        QCOMPARE(expected.size(), 9 * 80);
        QVERIFY(expected.contains("no way") && expected.count("no way") < expected.size() / 2);
        const QJsonArray answers = padsAnswers(view, journeys);
        QCOMPARE(answers.size(), expected.size());
        for (qsizetype i = 0; i < answers.size(); ++i)
            QCOMPARE(answers[i].toString(), expected[i]);
    }

    void theScriptAndTheAppHaveTheSameWords()
    {
        QStringList used;
        for (const QRegularExpressionMatch& call :
             QRegularExpression(R"re(say\("(\w+)")re").globalMatch(orderPadScript()))
            used << call.captured(1);
        used.sort();
        used.removeDuplicates();
        QCOMPARE(used, pad::wordsData().keys());
    }

    void itIsSmallAndGrowsLittleWithTheMap()
    {
        PlayerView view = Game(everyGait()).view("Elves");
        Lots lots(1);
        const auto bytesAt = [&](int side) {
            const HexMap own = view.map;
            view.map = roughMap(Layout::FlatEven, side, side, lots);
            for (int index = 0; index < own.size(); ++index)
                setTerrain(view.map, own.hexAt(index), "clear");
            const qsizetype bytes = orderPadHtml(view).toUtf8().size();
            view.map = own;
            return bytes;
        };
        const qsizetype small = bytesAt(30);
        QVERIFY2(small < 150000, qPrintable(asText(small)));
        const qsizetype forEachHex = (bytesAt(130) - small) / (130 * 130 - 30 * 30);
        QVERIFY2(forEachHex < 5, qPrintable(asText(forEachHex)));
    }

    void itsStyleStaysWithinItsElement()
    {
        const QString style =
            orderPadHtml(Game(Sketch()).view("Elves")).section("</style>", 0, 0).section("<style>", 1);
        int selectors = 0;
        for (const QRegularExpressionMatch& rule : QRegularExpression(R"(([^{}]+)\{)").globalMatch(style)) {
            for (const QString& selector : rule.captured(1).split(u',')) {
                QVERIFY2(selector.contains(QRegularExpression(R"(^\s*(#pad|@media) )")), qPrintable(selector));
                ++selectors;
            }
        }
        QVERIFY(selectors > 50);
    }

    void itsMailGoesToTheCampaignsAddress()
    {
        Game game{Sketch()};
        game.state.campaign.replyTo = "gm@example.org";
        CONTAINS(orderPadHtml(game.view("Elves")), R"("address":"gm@example.org")");
    }

    void theFormListsOwnPiecesBeforeAnAllys()
    {
        Game game(Sketch()
                      .army("Axes", "Dwarves", "0101", "spears 300")
                      .army("Anvil", "Dwarves", "0505", "spears 300")
                      .army("Horde", "Orcs", "0102", "spears 300")
                      .army("Wardens", "Elves", "0808", "spears 300"));
        game.order("Dwarves", "Axes: move 0102").turn();
        CONTAINS(orderForm(game.view("Elves")), "\nWardens:\ncommander:\ndiplomat:\nDwarves/Anvil:");
    }
};

SUITE(OrderPadTest)

} // namespace order_pad_test

#include "order_pad_test.moc"
