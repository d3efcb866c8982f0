#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace result_test {

// A has come from 0504 to attack D at 0505.
Game contact(const QString& attacker = "spears 800", const QString& defender = "spears 800", Sketch sketch = {})
{
    Game game(sketch.army("A", "Elves", "0504", attacker).army("D", "Orcs", "0505", defender));
    return game.order("Elves", "A: move 0505").turn();
}

int prisoners(const Game& game)
{
    int men = 0;
    for (const Captives& captives : game.view().captives)
        men += captives.men;
    return men;
}

biggame::DiceChoices casualty(int die)
{
    return {{fill("casualty=%1", die)}};
}

Sketch peninsula()
{
    return Sketch().paint("0404 0405 0506 0604 0605", u'~');
}

class ResultTest : public QObject {
    Q_OBJECT

private slots:
    void l1EveryRow()
    {
        const QStringList expected{"100 100 0", "100 100 0", "50 100 0", "50 100 100", "25 50 0", "0 50 0"};
        for (int die = 1; die <= 6; ++die) {
            Game game = contact();
            game.result(1, {.winner = "attacker", .lost = {"A1,d1"}, .dice = casualty(die)});
            QCOMPARE(fill("%1 %2 %3", 800 - game.men("A"), 800 - game.men("D"), prisoners(game)), expected[die - 1]);
        }
        Game drawn = contact();
        drawn.result(1, {.winner = "draw", .lost = {"A1,D1"}, .dice = casualty(4)});
        QCOMPARE(drawn.men("A") + drawn.men("D"), 1500);
    }

    void l1HalvesRoundUpAndSinglesGoWholeOrNotAtAll()
    {
        Game game = contact("hero 200, spears 725");
        game.result(1, {.winner = "attacker", .lost = {"A1,A2,A10"}, .dice = {{"casualty=3", "casualty:A2=5"}}});
        QCOMPARE(game.men("A", "Hero"), 100);
        QCOMPARE(game.men("A", "Spears"), 712);
    }

    void l2SurroundedStandsSkipTheRoll()
    {
        Game game = contact();
        game.result(1, {.winner = "attacker", .lost = {"D3"}, .surrounded = {"D3=captured,D4=killed"}});
        QVERIFY(game.lastRolls("casualty").empty());
        QCOMPARE(game.men("D"), 600);
        QCOMPARE(prisoners(game), 100);
    }

    void l3WorkedExampleAndItsSettings()
    {
        const auto left = [](const QString& setting) {
            Game game =
                contact("spears 400", "spears 400", Sketch().rule("losses = \"mixed\"", "losses = '" + setting + "'"));
            game.result(1,
                        {.winner = "attacker", .lost = {"D1,D2"}, .surrounded = {"D3=captured"}, .dice = casualty(1)});
            return fill("%1 %2", prisoners(game), game.men("D"));
        };
        QCOMPARE(left("mixed"), "100 200");
        QCOMPARE(left("hundred"), "100 100");
        QCOMPARE(left("carried"), "50 250");
    }

    void l3SurroundedFirstAndNoMoreThanIsLeft()
    {
        Game game = contact("spears 150", "spears 150");
        game.result(
            1, {.winner = "attacker", .lost = {"D1"}, .surrounded = {"D7=captured,D8=captured"}, .dice = casualty(1)});
        QCOMPARE(prisoners(game), 150);
        QVERIFY(!game.has("D"));
    }

    void l4PrisonersAreReleasedOrFreedToTheNearestSettlement()
    {
        Game game = contact("spears 800", "spears 800",
                            Sketch().town("Near", "0909", 6, "Orcs").town("Far", "1212", 9, "Orcs"));
        game.result(1, {.winner = "attacker", .surrounded = {"D1=captured"}});
        QCOMPARE(pointsOf(game.state.rules(), game.army("A")), wholePoints(16));
        QCOMPARE(nameOf(game.state, game.view("Orcs").captives.at(0).heldBy), "Elves");
        QVERIFY(game.view("Aztecs").captives.empty());
        Game destroyed = game;
        destroyed.edit("A", {.remove = true});
        QCOMPARE(destroyed.at("Freed Men"), "0909");
        CONTAINS(game.tell("Elves", "A: release Trolls"), "(L4)");
        QCOMPARE(game.order("Elves", "A: release Orcs").turn().men("Orcs/Freed Men"), 100);
        QCOMPARE(prisoners(game), 0);
    }

    void l5RetreatIsBackOrTowardsHomeOrWhereTheGmSays()
    {
        const Game game = contact("spears 800", "spears 800",
                                  Sketch().town("Home", "0509", 6, "Trolls").army("Folk", {}, "0605", "spears 200"));
        const auto after = [&](const biggame::BattleResult& result) {
            Game copy = game;
            copy.result(1, result);
            return copy.at("A") + u' ' + copy.at("D");
        };
        QCOMPARE(after({"defender"}), "0504 0505");
        QCOMPARE(after({"draw"}), "0504 0505");
        QCOMPARE(after({"attacker"}), "0505 0506");
        QCOMPARE(after({.winner = "attacker", .retreat = "0404"}), "0505 0404");
        REFUSED(after({.winner = "attacker", .retreat = "0605"}), "(L5)");
        REFUSED(after({.winner = "attacker", .retreat = "0507"}), "0506");
    }

    void l5WithNowhereToGoAnArmySurrendersAndCannotWithdraw()
    {
        Game game = contact("spears 800", "spears 800", peninsula().army("Cork", "Men", "0504", "spears 200"));
        REFUSED(game.run(withdrawalProposal(1, Role::Defender)), "nowhere");
        game.result(1, {"attacker"});
        QCOMPARE(prisoners(game), 800);
        QVERIFY(!game.has("D"));
    }

    void l5WithdrawalIsFreeOnlyForTheFaster()
    {
        Game fast = contact("spears 800", "riders 800");
        fast.run(withdrawalProposal(1, Role::Defender));
        QCOMPARE(fast.men("D"), 800);
        Game slow = contact("spears 800", "spears 255, hero 100");
        slow.run(withdrawalProposal(1, Role::Defender));
        QCOMPARE(slow.men("D"), 329);
        QVERIFY(slow.at("D") != "0505" && slow.state.battles.empty());
    }

    void r4TheWinnerTakesTheTownAtOnce()
    {
        Game game = contact("spears 800", "spears 800", Sketch().town("Prize", "0505", 9, "Orcs"));
        QCOMPARE(game.owner("Prize"), "Orcs");
        game.result(1, {"attacker"});
        QCOMPARE(game.owner("Prize"), "Elves");
    }

    void casualtyDiceDoNotDependOnTheNightOfPlay()
    {
        Game soon = contact();
        Game late = contact().turn().turn();
        for (Game* game : {&soon, &late})
            game->result(1, {.winner = "attacker", .lost = {"D1,D2,D3,D4,D5,D6"}});
        QVERIFY(soon.lastRolls("casualty") == late.lastRolls("casualty"));
    }

    void faultyResultsAreRefused()
    {
        Game game = contact();
        REFUSED(game.result(1, {.winner = "attacker", .lost = {"D9"}}), "no stand “D9”");
        REFUSED(game.result(1, {.winner = "attacker", .revision = 2}), "revision 2");
        REFUSED(game.result(1, {.winner = "attacker", .lost = {"A1 A2 A3 A4 A5 A6 A7 A8"}}), "a stand left");
        REFUSED(game.result(1, {.winner = "attacker", .surrounded = {"A1=killed"}}), "(L2)");
        REFUSED(game.result(1, {.winner = "draw", .surrounded = {"D1=killed"}}), "(L2)");
        REFUSED(game.result(1, {.winner = "attacker", .surrounded = {"D1"}}), "D1=killed");
        REFUSED(game.result(2, {"draw"}), "no battle 2");
        game.result(1, {.winner = "draw", .revision = 1});
        REFUSED(game.result(1, {"draw"}), "closed");
    }
};

SUITE(ResultTest)

} // namespace result_test

#include "result_test.moc"
