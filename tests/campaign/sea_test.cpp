#include "base/toml_text.h"
#include "knowledge/view_builder.h"
#include "referee/own_campaign.h"
#include "referee/simulation.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace sea_test {

// Row 4 is a strait from the west edge to column 11.
Sketch strait(const QString& seaRules = {})
{
    return Sketch()
        .with("[subsistence]\nenabled = false\n[sea]\nenabled = true\n" + seaRules)
        .paint("0104 0204 0304 0404 0504 0604 0704 0804 0904 1004 1104", u'~')
        .town("Haven", "0103", 3, "Elves")
        .army("Host", "Elves", "0103", "spears 500");
}

class SeaTest : public QObject {
    Q_OBJECT

private slots:
    void anArmySailsEightHexesATurnWithItsCommander()
    {
        Sketch sketch = strait();
        sketch.commanders["Elves"] = "0103";
        Game game(sketch);
        game.order("Elves", "Host: sail 1105").turn({"storm=2"});
        QVERIFY(game.army("Host").isAtSea);
        QCOMPARE(game.at("Host"), "0804");
        QCOMPARE(game.commanderAt("Elves"), "0804");
        QCOMPARE(game.men("Host"), 500);
        game.turn();
        QCOMPARE(game.at("Host"), "1105");
        QVERIFY(!game.army("Host").isAtSea && game.lastRolls("storm").empty());
    }

    void itIsReadInThreeLanguages()
    {
        for (const char* text : {"Host sails to 0305", "Host sails from Haven and lands at 0305",
                                 "Host: segle nach 0305", "Host : naviguer vers 0305"})
            QCOMPARE(Game(strait()).order("Elves", text).turn().at("Host"), "0305");
    }

    void aStormTakesATenthAndWinterMakesItLikelier()
    {
        Sketch sketch = strait();
        QCOMPARE(Game(sketch).order("Elves", "Host: sail 1105").turn({"storm=1"}).men("Host"), 450);
        sketch.season = "winter";
        QCOMPARE(Game(sketch).order("Elves", "Host: sail 1105").turn({"storm=3"}).men("Host"), 450);
        QCOMPARE(Game(sketch).order("Elves", "Host: sail 1105").turn({"storm=4"}).men("Host"), 500);
    }

    void whatCannotSailIsToldWhy()
    {
        Game game(strait().army("Inland", "Elves", "0101", "spears 100").army("Throng", "Elves", "0103", "spears 700"));
        CONTAINS(game.tell("Elves", "Inland: sail 0305"), "only from a port");
        CONTAINS(game.tell("Elves", "Throng: sail 0305"), "Haven ships 12 AP");
        CONTAINS(game.tell("Elves", "Host: sail 0304"), "Nothing can land");
        CONTAINS(game.tell("Elves", "Host: sail 0309"), "No ship can reach");
        CONTAINS(Game(Sketch().army("Host", "Elves", "0103", "spears 500")).tell("Elves", "Host: sail 0305"),
                 "no ships");
    }

    void splittingDoesNotGetRoundTheLimitOfAPort()
    {
        Game game(strait().army("Second", "Elves", "0103", "spears 300"));
        game.order("Elves", "Host: sail 0305\nSecond: sail 0305").turn();
        QCOMPARE(game.at("Host") + game.at("Second"), "03050103");
        QCOMPARE(game.turn().at("Second"), "0305");
    }

    void atSeaNobodyMeetsOrSeesItAndItNeedsNoRange()
    {
        Sketch sketch = strait()
                            .town("Den", "0805", 3, "Orcs")
                            .army("Foe", "Orcs", "0805", "riders 500")
                            .army("Watch", "Orcs", "0803", "riders 900");
        sketch.commanders["Elves"] = "0101";
        Game game(sketch);
        game.order("Elves", "Host: sail 1105").turn({"storm=6", "scouting=6"});
        QVERIFY(game.state.battles.empty());
        QVERIFY(std::ranges::count(game.view("Orcs").sightings, game.army("Host").hex, &Sighting::hex) == 0);
        CONTAINS(game.tell("Elves", "Host: move 0905"), "refused");
        QCOMPARE(game.order("Elves", "Host: sail 0905").turn().at("Host"), "0905");
    }

    void anArmyThatHasOutgrownItsPortIsToldSo()
    {
        Game game(strait());
        game.order("Elves", "Host: sail 0305");
        game.state.settlements.at(game.state.settlements.begin()->id).value = 1;
        QCOMPARE(game.turn().at("Host"), "0103");
        QVERIFY(game.army("Host").march.empty());
    }

    void aBeatenLandingTakesShipAgain()
    {
        Game game(strait().army("Foe", "Orcs", "0305", "spears 500"));
        game.order("Elves", "Host: sail 0305").turn();
        QCOMPARE(game.battle(1), "0305: Host v Foe");
        game.result(1, {.winner = "defender", .lost = {"A1", "A2", "A3"}, .overrideReason = "a test"});
        QVERIFY(game.army("Host").isAtSea);
        CONTAINS(game.lastLog(), "takes ship again");
    }

    void aDiplomatSailsFromAnybodysPort()
    {
        Sketch sketch = strait();
        sketch.town("Freeport", "0303", 1).diplomats["Evil"] = "0303";
        QCOMPARE(Game(sketch).order("Orcs", "diplomat: sail 0705").turn().diplomatAt("Evil"), "0705");
    }

    void switchingItOffPutsEverybodyAshore()
    {
        Game game(strait());
        game.order("Elves", "Host: sail 1105").turn({"storm=6"});
        game.run(rulesProposal(withTomlValue(game.state.secrets.rulesText, {"sea", "enabled"}, "false"), "rules"));
        QVERIFY(!game.army("Host").isAtSea && game.army("Host").march.empty());
    }

    void aBotCrossesToWhatItCannotWalkTo()
    {
        Game game(strait().paint("1204", u'~').town("Prize", "0305", 8));
        game.run(caretakersProposal({game.player("Elves")}));
        QCOMPARE(game.turn().turn().owner("Prize"), "Elves");
    }
};

SUITE(SeaTest)

} // namespace sea_test

#include "sea_test.moc"
