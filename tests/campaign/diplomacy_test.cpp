#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace diplomacy_test {

Sketch court()
{
    Sketch sketch;
    sketch.diplomats = {{"Good", "0504"}, {"Evil", "0506"}, {"Aztecs", "0405"}};
    return sketch.army("Folk", {}, "0505", "shooters 400").town("Fen", "0505", 6, "Folk");
}

QString master(const Game& game)
{
    return nameOf(game.state, game.army("Folk").owner);
}

class DiplomacyTest : public QObject {
    Q_OBJECT

private slots:
    void d1FiveHexesWhateverTheGround()
    {
        Sketch sketch;
        sketch.diplomats["Good"] = "0101";
        sketch.commanders["Elves"] = "1212";
        Game game(sketch.paint("0102 0103", u'm'));
        QCOMPARE(game.order("Elves", "diplomat: move 0112").turn().diplomatAt("Good"), "0106");
        QCOMPARE(game.turn().diplomatAt("Good"), "0111");
    }

    void d1PriorityPassesRoundByName()
    {
        Game game(court());
        for (const char* expected : {"0501", "0502", "0503", "0501"}) {
            game.order("Men", "diplomat: move 0503")
                .order("Dwarves", "diplomat: move 0501")
                .order("Elves", "diplomat: move 0502");
            QCOMPARE(game.turn().diplomatAt("Good"), expected);
        }
    }

    void d2AFourWinsForGoodButNotForAnIndependent()
    {
        Game good(court());
        QCOMPARE(master(good.order("Elves", "diplomat: envoy Folk").turn({"diplomacy=4"})), "Elves");
        QCOMPARE(good.owner("Fen"), "Elves");
        Game independent(court());
        QCOMPARE(master(independent.order("Aztecs", "diplomat: envoy Folk").turn({"diplomacy=4"})), "");
    }

    void d2ARefusalShutsTheDoorForFourTurns()
    {
        Game game(court());
        game.order("Aztecs", "diplomat: envoy Folk").turn({"diplomacy=1"});
        for (int turn = 0; turn < 4; ++turn)
            QCOMPARE(master(game.order("Aztecs", "diplomat: envoy Folk").turn({"diplomacy=6"})), "");
        QCOMPARE(master(game.order("Aztecs", "diplomat: envoy Folk").turn({"diplomacy=6"})), "Aztecs");
    }

    void d2HigherTotalWinsAndATieLeavesItFree()
    {
        Game game(court());
        const auto compete = [&](const QStringList& dice) {
            return master(
                game.order("Elves", "diplomat: envoy Folk for Men").order("Orcs", "diplomat: envoy Folk").turn(dice));
        };
        QCOMPARE(compete({"diplomacy=5"}), "");
        QCOMPARE(compete({"diplomacy=5", "diplomacy:Good=6"}), "Men");
    }

    void d2AnEnvoyTravelsByHimselfAndTriesOnce()
    {
        Sketch sketch = court();
        sketch.diplomats["Good"] = "0512";
        Game game(sketch);
        QVERIFY(game.order("Elves", "diplomat: envoy Folk").turn().lastRolls("diplomacy").empty());
        QCOMPARE(game.turn({"diplomacy=2"}).lastRolls("diplomacy").size(), 1);
        QVERIFY(game.turn().lastRolls("diplomacy").empty());
    }

    void d2AWonOrAbsentNeutralHearsNobody()
    {
        Game won(court());
        won.order("Elves", "diplomat: envoy Folk").turn({"diplomacy=6"});
        CONTAINS(won.order("Orcs", "diplomat: envoy Folk").turn({"diplomacy=6"}).lastLog(), "no hearing");
        Game away(court());
        away.order({}, "Folk: move 0705").order("Orcs", "diplomat: envoy Folk").turn({"diplomacy=6"});
        QCOMPARE(away.at("Folk") + master(away), "0705");
    }

    void d3FlightIsToTheNearestSafeSettlement()
    {
        Sketch sketch;
        sketch.diplomats["Good"] = "0505";
        sketch.army("Foe", "Orcs", "0504", "riders 100")
            .army("Besieger", "Trolls", "0605", "spears 10")
            .fort("Invested", "0605", 9, "Elves");
        Game game(
            sketch.town("Poor", "0502", 2, "Elves").town("Rich", "0508", 4, "Men").town("Far", "0512", 9, "Elves"));
        game.order("Orcs", "Foe: move 0506").turn();
        QCOMPARE(game.diplomatAt("Good") + game.at("Foe"), "05080506");
    }

    void d3WithoutASettlementHeGoesToAnArmyOrLeavesTheMap()
    {
        Sketch sketch;
        sketch.diplomats["Good"] = "0505";
        Game game(sketch.army("Foe", "Orcs", "0504", "spears 100"));
        QCOMPARE(game.order("Orcs", "Foe: move 0505").turn().diplomatAt("Good"), "off");
        CONTAINS(game.tell("Elves", "diplomat: move 0101"), "(D3)");
        game.edit("New", {.add = true, .owner = "Men", .hex = "0909", .units = {"Pikes=spears:100"}});
        QCOMPARE(game.diplomatAt("Good"), "0909");
    }

    void d3HeIsSafeWithAFriendUntilItLosesAndWithANeutral()
    {
        Sketch sketch = court();
        sketch.diplomats = {{"Good", "0101"}, {"Evil", "0505"}};
        Game game(sketch.army("Host", "Elves", "0101", "spears 200")
                      .army("Foe", "Orcs", "0101", "spears 300")
                      .town("Haven", "0909", 3, "Elves"));
        QCOMPARE(game.turn().diplomatAt("Good") + game.diplomatAt("Evil"), "01010505");
        game.result(1, {"attacker"});
        QCOMPARE(game.diplomatAt("Good"), "0909");
    }

    void d4ABeatenNeutralGoesHomeWithItsSettlement()
    {
        Game game(court().army("Foe", "Orcs", "0705", "spears 400"));
        game.order("Elves", "diplomat: envoy Folk").turn({"diplomacy=6"});
        CONTAINS(game.tell("Elves", "Folk: split Half: Shooters 200"), "(D4)");
        game.order("Elves", "Folk: move 0705").turn().result(1, {"defender"});
        QCOMPARE(game.at("Folk") + master(game) + game.owner("Fen"), "0505");
        QCOMPARE(master(game.order("Men", "diplomat: envoy Folk").turn({"diplomacy=6"})), "Men");
    }

    void d4WithItsHomeOccupiedItWaitsNearbyAndReturns()
    {
        Game game(court().army("Foe", "Orcs", "0605", "spears 400"));
        game.order("Orcs", "Foe: move 0505").turn().result(1, {"attacker"});
        QCOMPARE(game.owner("Fen"), "Orcs");
        QCOMPARE(game.at("Folk"), "0404");
        QCOMPARE(game.order("Orcs", "Foe: move 0805").turn().at("Folk"), "0505");
    }

    void aFreeNeutralThatWithdrewGoesBackByItself()
    {
        Game game(court().army("Foe", "Orcs", "0605", "spears 400"));
        game.order("Orcs", "Foe: move 0505").turn().run(withdrawalProposal(1, Role::Defender));
        QCOMPARE(game.order("Orcs", "Foe: move 0805").turn().at("Folk"), "0505");
    }

    void m6ABrushedNeutralHasLost()
    {
        Game game(court().army("Foe", "Orcs", "0905", "spears 2400"));
        game.order("Elves", "diplomat: envoy Folk")
            .turn({"diplomacy=6"})
            .order("Elves", "Folk: move 0905")
            .turn()
            .turn();
        QCOMPARE(game.at("Folk") + master(game), "0505");
    }
};

SUITE(DiplomacyTest)

} // namespace diplomacy_test

#include "diplomacy_test.moc"
