#include "rules/losses/truth/retreat.h"
#include "rules/movement/march.h"
#include "rules/topics.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace movement_class_test {

Sketch withClasses()
{
    return Sketch()
        .with(
            "[troops]\nartillery = { class = 'wheeled' }\nlurkers = { class = 'light' }\nriders = { class = 'flying' }")
        .with("[movement.classes.wheeled]\nmarsh = false\nforest = 4")
        .with("[movement.classes.light]\nmarsh = 1\nforest = 1\n[movement.classes.flying]\nmountains = 2");
}

class MovementClassTest : public QObject {
    Q_OBJECT

private slots:
    void artilleryGoesRoundMarsh()
    {
        const auto pathOf = [](const QString& units) {
            const Game game(
                withClasses().paint("0304 0305 0204 0205 0404 0405", u's').army("Host", "Elves", "0303", units));
            Router router(game.state.map, game.state.rules());
            QStringList terrains;
            for (const RouteStep& step :
                 routeThrough(game.state, router, pieceOf(game.army("Host").id), {game.hex("0306")}).value_or(Route()))
                terrains << game.state.map.terrainAt(step.hex);
            return terrains;
        };
        QCOMPARE(pathOf("lurkers 100").count("marsh"), 2);
        QCOMPARE(pathOf("lurkers 100, artillery 100").count("marsh"), 0);
        QVERIFY(pathOf("lurkers 100, artillery 100").size() > 3);
    }

    void anArmyPaysTheHighestCostOfItsTypes_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<QString>("costs"); // forest, marsh, mountains, water
        QTest::newRow("usual") << "spears 100"
                               << "2 3 3 0";
        QTest::newRow("one class") << "lurkers 100"
                                   << "1 1 3 0";
        QTest::newRow("with usual troops") << "lurkers 100, spears 100"
                                           << "2 3 3 0";
        QTest::newRow("two classes") << "lurkers 100, artillery 100"
                                     << "4 0 3 0";
        QTest::newRow("flying") << "flyers 100"
                                << "1 1 2 1";
        QTest::newRow("flying by class") << "riders 100"
                                         << "1 1 2 1";
        QTest::newRow("flyers hold nobody back") << "flyers 100, lurkers 100"
                                                 << "1 1 3 0";
    }

    void anArmyPaysTheHighestCostOfItsTypes()
    {
        QFETCH(QString, units);
        QFETCH(QString, costs);
        QStringList found;
        for (const QChar letter : QStringView(u"fsm~")) {
            const Game game(withClasses().paint("0304", letter).army("Host", "Elves", "0303", units));
            const Mobility mobility = mobilityOf(game.state.rules(), game.army("Host"));
            const int side = directionTo(game.hex("0303"), game.hex("0304")).value_or(0);
            found << asText(Router(game.state.map, game.state.rules())
                                .stepCost(game.hex("0303"), side, mobility.gait, mobility.costs)
                                .value_or(0));
        }
        QCOMPARE(found.join(u' '), costs);
    }

    void theRefusalNamesTheTroopsThatCannotGo()
    {
        Game game(withClasses().paint("0305", u's').army("Host", "Elves", "0303", "spears 100, artillery 100"));
        CONTAINS(game.tell("Elves", "Host: move 0305"), "for these troops: Artillery.");
        game.order("Elves", "Host: split Foot: Spears\nFoot: move 0305").turn().turn();
        QCOMPARE(game.at("Foot"), "0305");
    }

    void aRoadTakesItThrough()
    {
        Sketch sketch = withClasses().paint("0304", u's').army("Host", "Elves", "0303", "artillery 100");
        sketch.mapKeys = "roads = ['0303-0304']";
        QCOMPARE(Game(sketch).order("Elves", "Host: move 0304").turn().at("Host"), "0304");
    }

    void itDoesNotRetreatWhereItCannotGo()
    {
        const Game game(
            withClasses().paint("0302 0202 0203 0402 0403", u's').army("Host", "Elves", "0303", "artillery 100"));
        Draft draft(game.state, {});
        QCOMPARE(retreatOptions(draft, game.army("Host")), std::vector{game.hex("0304")});
    }

    void aClassMayEnterWhatOthersCannot()
    {
        Game game(Sketch()
                      .with("[troops]\nbeasts = { class = 'swimming' }\n[movement.classes.swimming]\nwater = 1")
                      .paint("0304", u'~')
                      .army("Otters", "Elves", "0303", "beasts 100")
                      .army("Host", "Elves", "0303", "spears 100"));
        CONTAINS(game.tell("Elves", "Host: move 0304"), "no way");
        QCOMPARE(game.order("Elves", "Otters: move 0304").turn().at("Otters"), "0304");
    }

    void falseMeansImpassableAlsoOverAnInheritedCost()
    {
        const Desk desk;
        const QString path = desk.write("own.toml", "extends = 'musket'\n[movement.classes.wheeled]\nforest = false");
        const RuleSet rules = readRuleSet(ruleSetText(path), path);
        QCOMPARE(rules.classCost(rules.troop("foot-artillery"), "forest"), 0);
    }

    void faultsAreNamed()
    {
        REFUSED(Game(Sketch().with("[troops]\nartillery = { class = 'wheeled' }")), "no [movement.classes.wheeled]");
        REFUSED(Game(Sketch().with("[movement.classes.wheeled]\nmarsch = false")), "marsh");
        REFUSED(Game(Sketch().with("[movement.classes.wheeled]\nmarsh = 0")), "false for impassable");
    }

    void theGuideListsTheCosts()
    {
        QStringList cells;
        const Guide guide = movementTopic().guide(Game(withClasses()).view("Elves").rules());
        for (const QStringList& row : guide.front().rows)
            cells << row.join(u'|');
        CONTAINS(cells.join(u'\n'), "Marsh|3|light: 1, wheeled: impassable");
    }

    void aFlyersOwnCostLimitsItsCrossing()
    {
        Sketch sketch =
            Sketch().with("[movement.classes.flying]\nwater = 5").army("Wyrm", "Elves", "0105", "dragon 100");
        for (int row = 1; row <= 12; ++row)
            sketch.paint(QString::asprintf("02%02d 03%02d", row, row), u'~');
        CONTAINS(Game(sketch).tell("Elves", "Wyrm: move 0405"), "no way");
    }

    void aTerrainThatIsRemovedLeavesTheClasses()
    {
        const QTemporaryDir folder;
        writeBytes(folder.filePath("dry.toml"),
                   "extends = 'musket'\n[terrain]\nmarsh = false\n[field.terrain]\nmarsh = false");
        const RuleSet rules = readRuleSet(ruleSetText(folder.filePath("dry.toml")), "dry");
        QCOMPARE(rules.movement.classes.at("wheeled"), TerrainCosts({{"forest", 3}, {"mountains", 0}}));
    }

    void withoutFogAnEnemyOnTheWayIsPointedOut()
    {
        Game game(Sketch()
                      .with("[scouting]\nenabled = false")
                      .army("Host", "Elves", "0101", "spears 300")
                      .army("Foe", "Orcs", "0102", "spears 300"));
        CONTAINS(game.tell("Elves", "Host: move 0103"), "through 0102, where an enemy stands");
    }
};

SUITE(MovementClassTest)

} // namespace movement_class_test

#include "movement_class_test.moc"
