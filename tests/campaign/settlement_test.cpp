#include "model/lookup.h"
#include "reports/event_text.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace settlement_test {

Sketch winter()
{
    return Sketch{.season = "winter"}.town("Ashford", "0505", 6, "Elves");
}

class SettlementTest : public QObject {
    Q_OBJECT

private slots:
    void r1RaisesUpToTheValueInWinterOnly()
    {
        Game game(winter().army("Host", "Elves", "0505", "spears 250"));
        CONTAINS(game.tell("Elves", "Ashford: recruit 4 spears"), "(R1)");
        CONTAINS(game.tell("Elves", "Ashford: recruit 2 spears\nAshford: recruit 2 riders"), "Line 2 refused");
        game.order("Elves", "Ashford: recruit 1 spears, 1 hordes\nAshford: recruit 50 men for Spears\nAshford: recruit "
                            "1 riders into Host")
            .turn();
        QCOMPARE(game.men("Ashford Levy"), 200);
        QCOMPARE(game.men("Host", "Spears"), 300);
        QCOMPARE(game.men("Host"), 400);
        CONTAINS(game.tell("Elves", "Ashford: recruit 1 spears"), "only in winter");
    }

    void r1RecruitsJoinAnArmyThatArrivesInTime()
    {
        Game game(winter().army("Host", "Elves", "0507", "spears 100"));
        CONTAINS(game.tell("Elves", "Ashford: recruit 1 spears into Host"), "will not be in Ashford");
        QCOMPARE(game.order("Elves", "Ashford: recruit 1 spears into Host\nHost: move Ashford").turn().men("Host"),
                 200);
    }

    void t2LastWintersLevyIsRepeatedAsFarAsItCan()
    {
        Game game(winter());
        game.order("Elves", "Ashford: recruit 3 spears").turn().turn().turn().turn();
        Game idle = game;
        QCOMPARE(idle.order("Elves", "Ashford: hold").turn().state.armies.size(), 1);
        Settlement poorer = pickSettlement(game.state, "Ashford");
        poorer.value = 5;
        game.run(editProposal(poorer, "a fire"));
        QCOMPARE(game.turn().men("Ashford Levy 2"), 200);
    }

    void r2RestrictedTypesOnlyReplaceLosses()
    {
        Game game(winter()
                      .town("Second", "0909", 6, "Elves")
                      .army("Host", "Elves", "0101", "hero 100, spears 700")
                      .army("Foe", "Orcs", "0101", "spears 800"));
        game.result(1, {.winner = "attacker", .lost = {"A1"}, .dice = {{"casualty=1"}}});
        CONTAINS(game.tell("Elves", "Ashford: recruit 1 dragon"), "(R2)");
        CONTAINS(game.tell("Elves", "Ashford: recruit 2 hero"), "may replace 1 in all, and this would make 2");
        CONTAINS(game.tell("Elves", "Ashford: recruit 1 hero\nSecond: recruit 1 hero"), "Line 2 refused");
        QCOMPARE(game.turn().men("Ashford Levy"), 100);
        game.turn().turn().turn().turn();
        QVERIFY(!game.has("Ashford Levy 2"));
    }

    void r3WorkedExample()
    {
        const auto raises = [](const Sketch& sketch) {
            return Game(sketch).order("Elves", "Ashford: recruit 1 spears").turn().has("Ashford Levy");
        };
        QVERIFY(raises(winter().army("A", "Orcs", "0504", "spears 599")));
        QVERIFY(!raises(winter().army("A", "Orcs", "0504", "spears 300").army("B", "Aztecs", "0506", "spears 300")));
        QVERIFY(raises(winter().army("Folk", {}, "0504", "spears 900")));
        QVERIFY(!raises(
            Sketch{.season = "winter"}.fort("Ashford", "0505", 6, "Elves").army("A", "Orcs", "0505", "spears 50")));
    }

    void r3OnlyTheGmIsToldWhoIsInTheSettlement()
    {
        Game game(winter().army("Folk", {}, "0505", "spears 300"));
        game.order("Elves", "Ashford: recruit 1 spears").turn();
        CONTAINS(game.lastLog(), "Enemies in its own hex: Folk.");
        const QString told = logText(game.state, game.view("Elves").events);
        CONTAINS(told, "Ashford is blockaded");
        LACKS(told, "Folk");
    }

    void c3ADeputyPlacesTheLevyOrItIsKept()
    {
        const auto fighting = [](const QString& player) {
            return Game(Sketch{.season = "winter"}
                            .town("Ashford", "0505", 6, player)
                            .army("Host", player, "0101", "spears 300")
                            .army("Foe", "Orcs", "0101", "spears 300"));
        };
        Game allied = fighting("Elves");
        QCOMPARE(nameOf(allied.state,
                        allied.order("Dwarves", "Ashford: recruit 1 spears").turn().army("Ashford Levy").owner),
                 "Elves");
        Game alone = fighting("Aztecs");
        alone.turn().turn().result(1, {"draw"});
        QCOMPARE(alone.order("Aztecs", "Ashford: recruit 3 spears").turn().men("Ashford Levy"), 300);
        CONTAINS(alone.tell("Aztecs", "Ashford: recruit 1 spears"), "(R1)");
    }

    void r4TheLargestAllyThatStopsInATownTakesIt()
    {
        Game game(Sketch()
                      .town("Stop", "0503", 3, "Orcs")
                      .town("Passed", "0502", 3)
                      .army("Small", "Elves", "0501", "spears 100")
                      .army("Big", "Men", "0501", "spears 200"));
        game.order("Elves", "Small: move Stop").order("Men", "Big: move Stop").turn();
        QCOMPARE(game.owner("Stop") + u'/' + game.owner("Passed"), "Men/");
    }

    void r4ASiegeGainsOneEachTurnAndStartsAnewIfLifted()
    {
        const Sketch sketch = Sketch().fort("Keep", "0505", 6, "Orcs");
        QVERIFY(Game(Sketch(sketch).army("Host", "Elves", "0505", "spears 299")).turn().lastRolls("siege").empty());
        Game game(Sketch(sketch).army("Host", "Elves", "0505", "spears 300"));
        QCOMPARE(game.turn({"siege=4"}).turn({"siege=4"}).owner("Keep"), "Orcs");
        Game lifted = game;
        lifted.order("Elves", "Host: move 0506").turn().order("Elves", "Host: move 0505").turn({"siege=5"});
        QCOMPARE(lifted.owner("Keep"), "Orcs");
        QCOMPARE(game.turn({"siege:Keep=4"}).owner("Keep"), "Elves");
    }

    void s3WorkedExampleAndEveryRow()
    {
        const auto losses = [](const QString& season, int die) {
            Game game(Sketch{.season = season}
                          .town("Ashford", "0505", 6, "Elves")
                          .army("A", "Elves", "0505", "spears 2400")
                          .army("B", "Orcs", "0506", "spears 1200"));
            game.turn({fill("subsistence=%1", die)});
            return fill("%1+%2", 2400 - game.men("A"), 1200 - game.men("B"));
        };
        const QStringList expected{"800+400", "400+200", "400+200", "160+80", "160+80", "0+0"};
        for (int die = 1; die <= 6; ++die) {
            QCOMPARE(losses("spring", die), expected[die - 1]);
            QCOMPARE(losses("winter", die), expected[std::max(0, die - 2)]);
        }
    }

    void s3LossesSpareSinglesAndFollowPoints()
    {
        Game game(Sketch()
                      .town("Ashford", "0505", 1, "Elves")
                      .army("A", "Elves", "0505", "hero 100, spears 300, hordes 200"));
        game.turn({"subsistence=1"});
        QCOMPARE(fill("%1 %2 %3", game.men("A", "Hero"), game.men("A", "Spears"), game.men("A", "Hordes")),
                 "100 150 100");
        Game waived(Sketch().town("Ashford", "0505", 1, "Elves").army("A", "Elves", "0505", "hero 500, spears 10"));
        QCOMPARE(waived.turn({"subsistence=1"}).men("A"), 500);
    }

    void s3WhoCountsAndWhere()
    {
        const auto rolledFor = [](const Sketch& sketch) {
            const std::vector<Roll> rolls = Game(sketch).turn().lastRolls("subsistence");
            return rolls.empty() ? QString() : rolls.front().subjectName;
        };
        const Sketch towns = Sketch().town("Poor", "0505", 1, "Elves").town("Rich", "0506", 6, "Elves");
        QCOMPARE(rolledFor(Sketch(towns).army("A", "Elves", "0505", "spears 1200")), "");
        QCOMPARE(rolledFor(Sketch(towns).army("A", "Elves", "0505", "spears 1201")), "Rich");
        QCOMPARE(rolledFor(Sketch(towns).army("Folk", {}, "0507", "spears 5000")), "");
        QCOMPARE(
            rolledFor(Sketch(towns).army("A", "Elves", "0507", "spears 5000").army("B", "Orcs", "0507", "spears 5000")),
            "");
        QCOMPARE(rolledFor(Sketch().army("A", "Elves", "0101", "spears 9000")), "");
        QCOMPARE(rolledFor(Sketch()
                               .army("A", "Elves", "0101", "spears 600")
                               .rule("letter = \".\"", "letter = \".\", forage_limit = 10")),
                 "0101");
    }

    void anOrderThatWouldOverfillWarnsFromWhatIsKnown()
    {
        Game game(Sketch()
                      .town("Ashford", "0505", 6, "Elves")
                      .army("Host", "Elves", "0508", "spears 700")
                      .army("Hidden", "Orcs", "0504", "spears 900"));
        LACKS(game.tell("Elves", "Host: move Ashford"), "Warning");
        game.edit("Hidden", {.owner = "Men"});
        CONTAINS(game.tell("Elves", "Host: move Ashford"), "Ashford feeds 24 AP, and 32 AP");
    }

    void v1TwoThirdsWinsButNotInTheFirstWinter()
    {
        Game game(winter().town("Other", "0909", 3, "Orcs"));
        QVERIFY(!game.turn().turn().turn().turn().state.campaign.decidedTurn);
        CONTAINS(game.turn().lastLog(), "Victory for Good, with 6 of all 9 RV");
        LACKS(game.turn().turn().turn().turn().lastLog(), "Victory");
    }

    void v1TheBestScoreAfterTheLastYearMayBeShared()
    {
        Game game(Sketch().town("A", "0101", 4, "Elves").town("B", "0505", 4, "Orcs").town("C", "0909", 3, "Aztecs"));
        for (int turn = 1; turn < 12; ++turn)
            QVERIFY(!game.turn().state.campaign.decidedTurn);
        CONTAINS(game.turn().lastLog(), "Victory for Evil, Good");
    }
};

SUITE(SettlementTest)

} // namespace settlement_test

#include "settlement_test.moc"
