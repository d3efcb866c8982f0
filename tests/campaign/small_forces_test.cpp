#include "bots/bot.h"
#include "games/pursuit/pursuit_campaign.h"
#include "model/lookup.h"
#include "reports/event_text.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace small_forces_test {

using namespace bg::pursuit;

// R2, R4, S3 and L5: what a token force cannot do to a large one.
void withdraw(Game& game, Role role)
{
    game.run(withdrawalProposal((*game.state.battles.begin()).id, role));
}

QString toldTo(const Game& game, const QString& player)
{
    return logText(game.state, game.view(player).events);
}

// 46 AP at 0505, with 8 AP of flyers next door.
Sketch harried(Sketch sketch = {}, const QString& raiders = "flyers 400")
{
    return sketch.army("Host", "Elves", "0505", "spears 2300").army("Gnats", "Orcs", "0605", raiders);
}

// The armies of the Orcs at 0505 are in a battle, with one more enemy in each hex around.
Sketch ringed(const QString& units)
{
    Sketch sketch = Sketch().army("Hammer", "Elves", "0505", "spears 1500");
    for (const QString hex : {"0504", "0506", "0404", "0405", "0604", "0605"})
        sketch.army("Picket " + hex, "Men", hex, units);
    return sketch;
}

// A dragon of the Elves has been taken by Foe, and it is winter.
Game dragonTaken(const QString& dragons = "dragon 100")
{
    Game game(Sketch{.season = "winter"}
                  .town("Ashford", "0909", 6, "Elves")
                  .army("Host", "Elves", "0101", dragons + ", spears 800")
                  .army("Foe", "Orcs", "0101", "spears 800"));
    game.result(1,
                {.winner = "defender", .lost = {dragons == "dragon 100" ? "A1" : "A1,A2"}, .dice = {{"casualty=4"}}});
    return game;
}

int dragonsIn(const Game& game)
{
    int men = 0;
    for (const Army& army : game.state.armies) {
        for (const Unit& unit : army.units)
            men += unit.type == "dragon" ? unit.men : 0;
    }
    return men / usualMenPerStand;
}

class SmallForcesTest : public QObject {
    Q_OBJECT

private slots:
    void l5RaidersCannotPinAnArmy_data()
    {
        QTest::addColumn<QString>("raiders");
        QTest::addColumn<int>("left");
        QTest::newRow("flyers pay each time") << "flyers 500" << 405;
        QTest::newRow("dragons have no tenth to lose") << "dragon 200" << 200;
    }

    void l5RaidersCannotPinAnArmy()
    {
        QFETCH(QString, raiders);
        QFETCH(int, left);
        Game game(harried({}, raiders));
        game.order("Elves", "Host: move 0512");
        for (const QString halt : {"0508", "0511"}) {
            game.edit("Gnats", {.hex = "06" + game.at("Host").right(2)});
            game.order("Orcs", "Gnats: move " + game.at("Host")).turn();
            withdraw(game, Role::Attacker);
            QCOMPARE(game.at("Host"), halt);
        }
        QCOMPARE(game.men("Gnats"), left);
        QCOMPARE(game.turn().at("Host"), "0512");
    }

    void l5RaidersWhoFallBackAlongTheRoadAreMetAgain()
    {
        Game game(Sketch().army("Host", "Elves", "0505", "spears 2300").army("Gnats", "Orcs", "0506", "flyers 500"));
        game.order("Elves", "Host: move 0512").order("Orcs", "Gnats: move 0505").turn();
        withdraw(game, Role::Attacker);
        QCOMPARE(game.battle(2), "0506: Host v Gnats");
        for (int battles = 0; battles < 3 && !game.state.battles.empty(); ++battles)
            withdraw(game, Role::Defender);
        QCOMPARE(game.at("Host"), "0508");
        QCOMPARE(game.men("Gnats"), 450);
    }

    void l5TheMarchKeepsItsWaypointsAndGainsNothing()
    {
        const auto haltAfter = [](const QString& order, const QString& metAt) {
            Game game(Sketch().army("Host", "Elves", "0505", "spears 2300").army("Gnats", "Orcs", metAt, "flyers 400"));
            game.order("Elves", "Host: " + order).turn().turn();
            game.run(withdrawalProposal(1, Role::Defender, neighbour(game.hex(metAt), 0)));
            return game.at("Host");
        };
        QCOMPARE(haltAfter("move 0512", "0506"), "0508");
        QCOMPARE(haltAfter("move 0512", "0508"), "0508");
        QCOMPARE(haltAfter("move 0512 via 0512", "0508"), "0508");
        QCOMPARE(haltAfter("move 0507", "0506"), "0507");
        QCOMPARE(haltAfter("move 0501 via 0507", "0506"), "0506");
    }

    void l5ARepeatedWaypointFromAnEarlierReleaseIsNoHalt()
    {
        Game game(Sketch().army("Host", "Elves", "0505", "spears 2300").army("Gnats", "Orcs", "0508", "flyers 400"));
        game.state.armies.at(game.army("Host").id).march = {game.hex("0512"), game.hex("0512")};
        game.turn().run(withdrawalProposal(1, Role::Defender, game.hex("0608")));
        QCOMPARE(game.at("Host"), "0508");
    }

    void l5NoViewShowsTheMarchThatIsKept()
    {
        Game game(harried());
        game.order("Elves", "Host: move 0512").order("Orcs", "Gnats: move 0505").turn();
        QVERIFY(!game.army("Host").march.empty());
        for (const QString viewer : {"", "Elves", "Men", "Orcs"})
            QVERIFY(pickArmy(game.view(viewer), "Host").march.empty());
    }

    void l5ABattleThatIsFoughtEndsTheMarch()
    {
        Game game(harried());
        game.order("Elves", "Host: move 0512").order("Orcs", "Gnats: move 0505").turn().result(1, {"defender"});
        QCOMPARE(game.turn().at("Host"), "0505");
    }

    void l5TheResumedMarchTakesTheTownAtItsEnd()
    {
        Game game(harried(Sketch().town("Prize", "0507", 20, "Orcs")));
        game.order("Elves", "Host: move Prize").order("Orcs", "Gnats: move 0505").turn();
        withdraw(game, Role::Attacker);
        QCOMPARE(game.owner("Prize"), "Elves");
        // Both have left the field, but only one of them fled (U10).
        QCOMPARE(chaseAfter(game.state, 1).value().pursuers, std::vector{game.army("Host").id});
    }

    void l5AMarchThatEndsInASecondDeclinedBattleHasItsSiege()
    {
        Game game(harried(Sketch().fort("Prize", "0507", 4, "Orcs").army("Guard", "Orcs", "0507", "spears 800")));
        game.order("Elves", "Host: move Prize").order("Orcs", "Gnats: move 0505").turn();
        withdraw(game, Role::Attacker);
        QCOMPARE(game.battle(2), "0507: Host v Guard");
        withdraw(game, Role::Defender);
        QCOMPARE(game.lastRolls("siege").size(), 1);
    }

    void l5AnAttackerWhoIsBrushedAsidePaysHoweverFast()
    {
        Game game(harried({}, "flyers 300"));
        QCOMPARE(game.order("Orcs", "Gnats: move 0505").turn().men("Gnats"), 270);
        QCOMPARE(game.order("Elves", "Host: move 0605").turn().men("Gnats"), 270);
    }

    void l5ADeclinedBattleSparesNobodyTheHunger_data()
    {
        QTest::addColumn<QString>("season");
        QTest::newRow("in spring") << "spring";
        QTest::newRow("in winter") << "winter";
        QTest::newRow("on the eve of winter") << "autumn";
    }

    void l5ADeclinedBattleSparesNobodyTheHunger()
    {
        QFETCH(QString, season);
        // The same armies are in the pool whether or not the dragons attack, and dragons pay no tenth.
        const Sketch sketch = harried(Sketch{.season = season}.town("Ashford", "0505", 6, "Elves"), "dragon 200")
                                  .army("Guard", "Men", "0504", "spears 500");
        int lost = 0;
        for (const QString seed : {"1", "2", "3", "4"}) {
            Game quiet(sketch, seed);
            Game raided(sketch, seed);
            quiet.turn();
            raided.order("Orcs", "Gnats: move 0505").turn();
            withdraw(raided, Role::Attacker);
            QCOMPARE(raided.men("Host"), quiet.men("Host"));
            QCOMPARE(raided.men("Guard"), quiet.men("Guard"));
            lost += 2300 - raided.men("Host");
        }
        QVERIFY(lost > 0);
    }

    void l5AnArmyCannotWithdrawOutOfItsHungerNorStarveInPassing()
    {
        const auto rollsAfter = [](const QString& order, Role role) {
            Game game(harried(Sketch().town("Poor", "0504", 2, "Elves")));
            game.order("Elves", order).order("Orcs", "Gnats: move 0505").turn();
            game.run(withdrawalProposal(1, role, game.hex(role == Role::Defender ? "0506" : "0605")));
            return logText(game.state, game.last.events);
        };
        CONTAINS(rollsAfter("Host: hold", Role::Defender), "feeds 8 AP, and 49.4 AP");
        CONTAINS(rollsAfter("Host: hold", Role::Attacker), "feeds 8 AP, and 53.2 AP");
        LACKS(rollsAfter("Host: move 0512", Role::Attacker), "feeds 8 AP");
    }

    void l5ABattleThatNoTurnHasSeenOwesNothing()
    {
        Game game(Sketch()
                      .fort("Keep", "0505", 1, "Orcs")
                      .army("Host", "Elves", "0505", "spears 2300")
                      .army("Gnats", "Orcs", "0505", "flyers 400"));
        withdraw(game, Role::Defender);
        QVERIFY(game.lastRolls("subsistence").empty() && game.lastRolls("siege").empty());
    }

    void l5RaidersCannotBreakASiege()
    {
        Game game(harried(Sketch().fort("Keep", "0505", 20, "Orcs")));
        game.turn({"siege=1"}).order("Orcs", "Gnats: move 0505").turn();
        Game besiegersLeave = game;
        Proposal proposal = withdrawalProposal(1, Role::Attacker);
        proposal.hand.realDice = {{"siege", {}, 4}};
        game.run(proposal);
        QCOMPARE(game.lastRolls("siege").size(), 1U);
        QCOMPARE(game.owner("Keep"), "Orcs");
        QCOMPARE(game.turn({"siege=4"}).owner("Keep"), "Elves");

        withdraw(besiegersLeave, Role::Defender);
        QVERIFY(!pickSettlement(besiegersLeave.state, "Keep").besieger);
    }

    void t3TheGmsDieCountsInTheSiegeAfterAWithdrawal()
    {
        const Desk desk;
        const QString file = desk.path();
        const Sketch sketch = harried(Sketch().fort("Keep", "0505", 20, "Orcs"));
        Desk::run({"new", file, "--from", desk.write("raid.toml", sketch.toml().toUtf8()), "--seed", "1"});
        Desk::run({"orders", file, "--player", "Orcs", desk.write("orders.txt", "Gnats: move 0505")});
        Desk::run({"turn", file});
        const auto withdrawWith = [&](const QString& die) {
            return Desk::run({"result", file, "1", "--withdraw", "attacker", "--die", die});
        };
        CONTAINS(withdrawWith("siege=5"), "Keep holds out");
        Desk::run({"undo", file});
        REFUSED(withdrawWith("siege=7"), "cannot show 7");
        CONTAINS(withdrawWith("siege=6"), "Keep is taken by Elves");
        CONTAINS(Desk::run({"check", file}), "sound");
    }

    void l5RaidersCannotStopALevy_data()
    {
        QTest::addColumn<int>("turnsOpen");
        QTest::addColumn<QString>("garrison");
        QTest::newRow("declined at once") << 0 << "Elves";
        QTest::newRow("declined a turn later") << 1 << "Elves";
        QTest::newRow("the owner is not fighting") << 1 << "Men";
    }

    void l5RaidersCannotStopALevy()
    {
        QFETCH(int, turnsOpen);
        QFETCH(QString, garrison);
        Game game(Sketch{.season = "winter"}
                      .fort("Keep", "0505", 22, "Elves")
                      .army("Host", garrison, "0505", "spears 1000")
                      .army("Wyrm", "Orcs", "0605", "dragon 100"));
        game.order("Elves", "Keep: recruit 11 spears").order("Orcs", "Wyrm: move 0505").turn();
        for (int turn = 0; turn < turnsOpen; ++turn)
            game.turn();
        QVERIFY(!game.has("Keep Levy"));
        CONTAINS(toldTo(game, "Elves"), "if the battle is declined");
        Game fought = game;
        Game abandoned = game;

        withdraw(game, Role::Attacker);
        QCOMPARE(game.men("Keep Levy"), 1100);
        QVERIFY(!game.turn().has("Keep Levy 2"));
        fought.result(1, {"defender"});
        QVERIFY(!fought.turn().has("Keep Levy"));
        withdraw(abandoned, Role::Defender);
        CONTAINS(abandoned.lastLog(), "Enemies in its own hex: Wyrm.");
    }

    void l5ADeclinedBattleLiftsNoBlockadeFromNextDoor()
    {
        Game game(Sketch{.season = "winter"}
                      .fort("Keep", "0505", 6, "Elves")
                      .army("Host", "Elves", "0505", "spears 300")
                      .army("Ring", "Trolls", "0504", "spears 600")
                      .army("Wyrm", "Orcs", "0605", "dragon 100"));
        game.order("Elves", "Keep: recruit 3 spears").order("Orcs", "Wyrm: move 0505").turn();
        CONTAINS(game.lastLog(), "Enemies next to it: 12 AP.");
        game.edit("Ring", {.remove = true});
        withdraw(game, Role::Attacker);
        QVERIFY(!game.has("Keep Levy"));
    }

    void l5AHexThatTheGmPicksIsLoggedAsSuch()
    {
        const auto logAfter = [](const QString& hex) {
            Game game(harried());
            game.order("Orcs", "Gnats: move 0505").turn().run(withdrawalProposal(1, Role::Attacker, game.hex(hex)));
            return game.lastLog();
        };
        CONTAINS(logAfter("0405"), "the GM's choice: by the rules it would go to 0605");
        LACKS(logAfter("0605"), "the GM's choice");
    }

    void l5PicketsBlockNoRetreat()
    {
        Game game(ringed("spears 100").army("Anvil", "Orcs", "0505", "spears 600"));
        Game declined = game;
        game.result(1, {"attacker"});
        QCOMPARE(game.men("Anvil"), 600);
        CONTAINS(game.lastLog(), "brushed aside");
        QVERIFY(game.state.battles.empty());
        // After its rearguard it would be short of six to one.
        REFUSED(withdraw(declined, Role::Defender), "nowhere");

        Game held(ringed("spears 101").army("Anvil", "Orcs", "0505", "spears 600"));
        held.result(1, {"attacker"});
        QVERIFY(!held.has("Anvil"));
    }

    void l5AlliesBreakOutTogether()
    {
        Game game(ringed("hero 100")
                      .army("Left", "Orcs", "0505", "spears 600")
                      .army("Right", "Trolls", "0505", "spears 600"));
        game.result(1, {"attacker"});
        QCOMPARE(game.at("Left"), game.at("Right"));
        QVERIFY(game.state.battles.empty());
    }

    void l5AForceBrushedAsideBrushesASmallerInTurn()
    {
        Game game(Sketch()
                      .paint("0404 0405 0604 0605", u'~')
                      .army("Host", "Elves", "0504", "spears 3600")
                      .army("Few", "Orcs", "0505", "riders 600")
                      .army("Rear", "Men", "0504", "spears 3600")
                      .army("Fewer", "Men", "0506", "spears 50"));
        game.order("Elves", "Host: move 0505").turn();
        QCOMPARE(game.at("Few"), "0506");
        QVERIFY(game.at("Fewer") != "0506");
    }

    void r4UnderOnePointTakesNothing()
    {
        const auto after = [](const Sketch& sketch) { return Game(sketch).turn({"siege=6"}); };
        const Sketch town = Sketch().town("City", "0505", 9, "Orcs");
        const Game failed =
            after(Sketch(town).army("A", "Elves", "0505", "spears 49").army("B", "Elves", "0505", "spears 49"));
        QCOMPARE(failed.owner("City"), "Orcs");
        CONTAINS(toldTo(failed, "Elves"), "too small to take City");
        QCOMPARE(after(Sketch(town).army("A", "Elves", "0505", "spears 50")).owner("City"), "Elves");
        QCOMPARE(after(Sketch().fort("Ruin", "0505", 0, "Orcs").army("A", "Elves", "0505", "spears 49")).owner("Ruin"),
                 "Orcs");
        QCOMPARE(
            after(Sketch(town).army("A", "Elves", "0505", "spears 1").rule("smallest_army = 1", "smallest_army = 0"))
                .owner("City"),
            "Elves");
        // A rule set from before the key has the same limit.
        QCOMPARE(
            after(Sketch(town).army("A", "Elves", "0505", "spears 49").rule("smallest_army = 1", "")).owner("City"),
            "Orcs");

        Game won(Sketch(town).army("A", "Elves", "0505", "spears 40").army("D", "Orcs", "0505", "spears 30"));
        won.result(1, {"attacker"});
        QCOMPARE(won.owner("City"), "Orcs");
    }

    void r4UnderOnePointStopsNoLevy()
    {
        const auto raises = [](const QString& units) {
            Game game(Sketch{.season = "winter"}.fort("Keep", "0505", 6, "Elves").army("A", "Orcs", "0505", units));
            return game.order("Elves", "Keep: recruit 3 spears").turn().has("Keep Levy");
        };
        QVERIFY(raises("spears 49"));
        QVERIFY(!raises("spears 50"));
    }

    void r4TheOwnerIsToldOfASiege()
    {
        Game game(Sketch().fort("Keep", "0505", 6, "Orcs").army("Host", "Elves", "0505", "spears 300"));
        CONTAINS(toldTo(game.turn({"siege=1"}), "Orcs"), "Keep is besieged by Good");
        QVERIFY(pickSettlement(game.view("Orcs"), "Keep").besieger);
        LACKS(toldTo(game, "Aztecs"), "siege");
        QVERIFY(!pickSettlement(game.view("Aztecs"), "Keep").besieger);
    }

    void r4ABotRelievesASiegeThatItsScoutsHaveMissed()
    {
        Game game(Sketch()
                      .fort("Keep", "0505", 6, "Orcs")
                      .army("Host", "Elves", "0505", "spears 300")
                      .army("Relief", "Orcs", "0508", "spears 1500")
                      .army("Rear", "Orcs", "0502", "spears 1500"));
        const auto marchesToTheKeep = [&] {
            return std::ranges::any_of(botOrders(game.view("Orcs")), [&](const Order& order) {
                return order.piece == pieceOf(game.army("Relief").id)
                       && order.waypoints == std::vector{game.hex("0505")};
            });
        };
        QVERIFY(!marchesToTheKeep());
        QVERIFY(game.turn({"siege=1", "scouting=2"}).state.sightings.empty());
        QVERIFY(marchesToTheKeep());
    }

    void s3GuestsGoHungryBeforeTheirHosts()
    {
        const auto losses = [](int hosts, const QString& guests, int enemies = 0) {
            Sketch sketch = Sketch().town("Ashford", "0505", 6, "Elves");
            sketch.army("Host", "Men", "0505", fill("spears %1", hosts)).army("Guest", "Aztecs", "0506", guests);
            if (enemies > 0)
                sketch.army("Foe", "Orcs", "0504", fill("spears %1", enemies));
            Game game(sketch);
            game.truce("Good", "Aztecs");
            const int before = game.men("Guest");
            game.turn({"subsistence=1"});
            return fill("%1 %2 %3", hosts - game.men("Host"), before - game.men("Guest"),
                        enemies > 0 ? enemies - game.men("Foe") : 0);
        };
        // Ashford feeds 1,200 spears, and a 1 costs half of the excess.
        QCOMPARE(losses(1200, "spears 2400"), "0 1200 0");
        QCOMPARE(losses(1000, "spears 400"), "0 100 0");
        QCOMPARE(losses(1600, "spears 400"), "200 200 0");
        QCOMPARE(losses(1200, "hero 900"), "0 0 0");
        QCOMPARE(losses(600, "spears 600", 1200), "0 300 300");
    }

    void r2ACaptiveWhoHasBeenReplacedNeverComesHome()
    {
        Game game = dragonTaken();
        Game unreplaced = game;
        game.order("Elves", "Ashford: recruit 1 dragon").turn();
        Game destroyed = game;
        QCOMPARE(dragonsIn(game.order("Orcs", "Foe: release Elves").turn()), 1);
        CONTAINS(toldTo(game, "Elves"), "never comes home");
        destroyed.edit("Foe", {.remove = true});
        QCOMPARE(dragonsIn(destroyed), 1);
        // Released in the turn of the levy, it comes home and is not replaced.
        unreplaced.order("Elves", "Ashford: recruit 1 dragon").order("Orcs", "Foe: release Elves");
        QCOMPARE(dragonsIn(unreplaced.turn()), 1);

        Game pair = dragonTaken("dragon 200");
        pair.order("Elves", "Ashford: recruit 1 dragon").turn().order("Orcs", "Foe: release Elves").turn();
        QCOMPARE(dragonsIn(pair), 2);
    }
};

SUITE(SmallForcesTest)

} // namespace small_forces_test

#include "small_forces_test.moc"
