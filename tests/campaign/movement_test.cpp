#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace movement_test {

Sketch column()
{
    // Column 1 is cut off, so that marches down it have no choice of route.
    Sketch sketch;
    for (int row = 1; row <= 12; ++row)
        sketch.paint(QString::asprintf("02%02d", row), u'~');
    return sketch;
}

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void p3PointsAreExact()
    {
        const Game game(Sketch().army("Host", "Elves", "0101", "spears 250, hordes 1"));
        QCOMPARE(pointsText(pointsOf(game.state.rules(), game.army("Host"))), "5.01");
    }

    void m1SlowestElementSetsThePace()
    {
        Game game(column().army("Host", "Elves", "0101", "riders 100, hordes 100"));
        QCOMPARE(game.order("Elves", "Host: move 0109").turn().at("Host"), "0103");
    }

    void m2SpearsCrossClearThenForestAndStop()
    {
        Game game(column().paint("0103", u'f').army("Host", "Elves", "0101", "spears 100"));
        QCOMPARE(game.order("Elves", "Host: move 0109").turn().at("Host"), "0103");
    }

    void m2HordesMayEnterOneMountain()
    {
        Game game(column().paint("0102 0104", u'm').army("Host", "Elves", "0101", "hordes 100"));
        QCOMPARE(game.order("Elves", "Host: move 0109").turn().at("Host"), "0102");
        QCOMPARE(game.turn().at("Host"), "0103");
    }

    void m3MarchGoesOnThroughWaypointsAndLosesSparePoints()
    {
        Game game(column().paint("0104", u'f').army("Host", "Elves", "0101", "spears 100"));
        QCOMPARE(game.order("Elves", "Host: move 0101 via 0105").turn().at("Host"), "0103");
        QCOMPARE(game.turn().at("Host"), "0105");
        QCOMPARE(game.turn().at("Host"), "0103");
        QCOMPARE(game.turn().at("Host"), "0101");
        QVERIFY(game.army("Host").march.empty());
    }

    void m3MarchMayLoopBackThroughItsDestination()
    {
        Game game(column().army("Host", "Elves", "0101", "riders 100"));
        QCOMPARE(game.order("Elves", "Host: move 0102 via 0104").turn().at("Host"), "0102");
        QVERIFY(game.army("Host").cameFrom == game.hex("0103"));
    }

    void m3RoutesGoRoundNeutralsUnlessSentThere()
    {
        const Sketch sketch =
            Sketch().army("Host", "Elves", "0501", "riders 300").army("Folk", {}, "0503", "spears 300");
        Game past(sketch);
        QCOMPARE(past.order("Elves", "Host: move 0505").turn().at("Host"), "0505");
        Game at(sketch);
        QCOMPARE(at.order("Elves", "Host: move 0503").turn().battle(1), "0503: Host v Folk");
    }

    void t2HoldEndsAMarch()
    {
        Game game(column().army("Host", "Elves", "0101", "spears 100"));
        game.order("Elves", "Host: move 0112").turn().order("Elves", "Host: hold").turn().turn();
        QCOMPARE(game.at("Host"), "0104");
    }

    void m4WorkedExample()
    {
        Game game(column().army("Riders", "Elves", "0101", "riders 300").army("Spears", "Orcs", "0105", "spears 300"));
        game.order("Elves", "Riders: move 0105").order("Orcs", "Spears: move 0101").turn();
        QCOMPARE(game.battle(1), "0104: Riders v Spears");
        for (const PlayerView view = game.view(); const Army& army : view.armies)
            QVERIFY(army.march.empty());
        game.result(1, {"draw"});
        QVERIFY(game.army("Riders").march.empty() && game.army("Spears").march.empty());
    }

    void m4SmallerOfTwoArrivalsDefends()
    {
        Game game(column().army("Big", "Elves", "0101", "spears 400").army("Small", "Orcs", "0103", "spears 300"));
        QCOMPARE(game.order("Elves", "Big: move 0102").order("Orcs", "Small: move 0102").turn().battle(1),
                 "0102: Big v Small");
    }

    void m4SwappersMeetInTheSmallersHexBySideTotals()
    {
        Game game(column()
                      .army("One", "Elves", "0101", "spears 200")
                      .army("Two", "Dwarves", "0101", "spears 200")
                      .army("Foe", "Orcs", "0102", "spears 300"));
        game.order("Elves", "One: move 0103").order("Dwarves", "Two: move 0103").order("Orcs", "Foe: move 0101").turn();
        QCOMPARE(game.battle(1), "0102: One+Two v Foe");
    }

    void m4ADieDecidesBetweenEquals()
    {
        QStringList outcomes;
        for (const QString die : {"contact=1", "contact=6"}) {
            Game game(column().army("A", "Elves", "0101", "spears 300").army("B", "Orcs", "0102", "spears 300"));
            outcomes << game.order("Elves", "A: move 0102").order("Orcs", "B: move 0101").turn({die}).battle(1);
            QCOMPARE(game.lastRolls("contact").size(), 1);
        }
        QCOMPARE(outcomes, QStringList({"0102: A v B", "0101: B v A"}));
    }

    void m4AnArmyThatHasLeftIsNotCaught()
    {
        Game game(column().army("Slow", "Elves", "0101", "spears 300").army("Fast", "Orcs", "0102", "riders 300"));
        QCOMPARE(game.order("Elves", "Slow: move 0104").order("Orcs", "Fast: move 0107").turn().battle(1), "none");
    }

    void m4NoContactOverWater()
    {
        Sketch sketch;
        sketch.terrain = ".~~~........\n";
        Game game(sketch.army("A", "Elves", "0101", "flyers 300").army("B", "Orcs", "0501", "flyers 200"));
        game.order("Elves", "A: move 0501").order("Orcs", "B: move 0101").turn();
        QCOMPARE(game.battle(1) + game.at("A") + game.at("B"), "none05010101");
    }

    void m5BattleStaysOpenAndTakesReinforcements()
    {
        Game game(column()
                      .army("A", "Elves", "0101", "spears 400")
                      .army("B", "Orcs", "0102", "spears 400")
                      .army("Help", "Trolls", "0107", "spears 200"));
        game.order("Elves", "A: move 0102").order("Trolls", "Help: move 0101").turn();
        QCOMPARE(setupOf(game.state, 1).revision, 1);
        QCOMPARE(game.turn().battle(1), "0102: A v B+Help");
        QCOMPARE(setupOf(game.state, 1).revision, 2);
        QCOMPARE(setupOf(game.turn().state, 1).revision, 2);
    }

    void m5ThirdSideWaitsAndThenAttacksTheHolder()
    {
        Game game(Sketch()
                      .army("A", "Elves", "0504", "spears 500")
                      .army("B", "Orcs", "0506", "spears 400")
                      .army("C", "Aztecs", "0405", "spears 300"));
        game.order("Elves", "A: move 0505").order("Orcs", "B: move 0505").order("Aztecs", "C: move 0505").turn();
        QCOMPARE(game.battle(1), "0505: A v B");
        QVERIFY(!game.army("C").battle);
        game.result(1, {"attacker"});
        QCOMPARE(game.battle(2), "0505: C v A");
    }

    void m6SixToOneBrushesAside()
    {
        Game game(Sketch().army("Big", "Elves", "0501", "spears 600").army("Small", "Orcs", "0502", "spears 100"));
        game.order("Elves", "Big: move 0504").turn();
        QCOMPARE(game.battle(1), "none");
        QCOMPARE(game.at("Big"), "0504");
        QCOMPARE(game.men("Small"), 90);
        QCOMPARE(distance(game.army("Small").hex, game.hex("0502")), 1);

        Game nearly(Sketch().army("Big", "Elves", "0501", "spears 599").army("Small", "Orcs", "0502", "spears 100"));
        QCOMPARE(nearly.order("Elves", "Big: move 0504").turn().battle(1), "0502: Big v Small");
    }

    void p6TruceLetsArmiesMeetAndItsEndIsAContact()
    {
        Game game(column().army("A", "Elves", "0101", "spears 400").army("B", "Orcs", "0102", "spears 300"));
        game.truce("Good", "Evil");
        QCOMPARE(game.order("Elves", "A: move 0102").turn().battle(1), "none");
        game.truce("Evil", "Good", false);
        QCOMPARE(game.battle(1), "0102: A v B");
        game.truce("Good", "Evil");
        CONTAINS(game.lastLog(), "called off");
    }

    void t4SplitGiveJoinAndMarchInOneTurn()
    {
        Game game(Sketch()
                      .army("Host", "Elves", "0101", "spears 250, riders 300, shooters 200")
                      .army("Tail", "Elves", "0101", "spears 50"));
        game.order("Elves",
                   "Host: split Van: Riders, Spears 100\nHost: give Van: Shooters\nTail: join Host\nVan: move 0104")
            .turn();
        QCOMPARE(game.men("Van"), 600);
        QCOMPARE(game.at("Van"), "0104");
        QCOMPARE(game.men("Host", "Spears"), 200);
        QVERIFY(!game.has("Tail"));
    }

    void t4Refusals()
    {
        Game game(Sketch().army("Host", "Elves", "0101", "spears 250").army("Far", "Elves", "0102", "spears 100"));
        CONTAINS(game.tell("Elves", "Host: split Van: Spears 150"), "whole stands");
        CONTAINS(game.tell("Elves", "Host: split Van: Spears 300"), "only 250");
        CONTAINS(game.tell("Elves", "Host: split far: Spears 100"), "P7");
        CONTAINS(game.tell("Elves", "Host: join Far"), "not in one hex");
        QVERIFY(game.state.orders.empty());
    }

    void t1TheCalendarTurns()
    {
        Game game(Sketch().rule("turns_per_season = 1", "turns_per_season = 2"));
        QVERIFY(game.turn().state.campaign.season == Season::Spring);
        QVERIFY(game.turn().state.campaign.season == Season::Summer);
        for (int i = 0; i < 6; ++i)
            game.turn();
        QCOMPARE(game.state.campaign.year, 2);
        QCOMPARE(game.state.campaign.turn, 9);
    }
};

SUITE(MovementTest)

} // namespace movement_test

#include "movement_test.moc"
