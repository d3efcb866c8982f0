#include "base/club_words.h"
#include "base/language.h"
#include "base/text_file.h"
#include "base/toml_text.h"
#include "forces/setup.h"
#include "io/generator/generator.h"
#include "io/tables/roster.h"
#include "io/tables/sheet.h"
#include "orders/order_text.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "reports/view_text.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace counting_test {

constexpr auto words = "[words]\nmen = 'yeomen'\nstands = 'companies'\nap = 'crowns'\nrv = 'rent'\n"
                       "diplomat = 'herald'\ncommander = 'emperor'";

Sketch counting(int menPerStand, const QString& count)
{
    return Sketch().with(fill("[scale]\nmen_per_stand = %1\ncount = '%2'", menPerStand, count));
}

// In winter, with stands of 50 men and 120 AP.
Sketch dear(const QString& count)
{
    Sketch sketch = counting(50, count)
                        .with("[troops]\nspears = { ap = 120 }")
                        .town("Ash", "0303", 500, "Elves")
                        .army("Host", "Elves", "0303", "spears 300");
    sketch.season = "winter";
    return sketch;
}

class CountingTest : public QObject {
    Q_OBJECT

private slots:
    void with600MenToAStand1800SpearsAre3StandsAnd6Ap()
    {
        Game game(counting(600, "men")
                      .army("Host", "Elves", "0303", "spears 1800")
                      .army("Horde", "Orcs", "0304", "spears 1500"));
        QCOMPARE(pointsOf(game.state.rules(), game.army("Host")), wholePoints(6));
        CONTAINS(viewText(game.view("Elves")), "Spears: 3 stands (1800 men)");
        game.order("Elves", "Host: move 0304").turn();
        game.run(tableOptionsProposal(1, {.isTrueSize = true}));
        const Setup setup = setupOf(game.state, 1);
        QCOMPARE(setup.attacker.stands.size(), 3);
        // B1: half a stand is missing.
        QCOMPARE(setup.defender.stands.back().men, 300);
        QCOMPARE(setup.defender.stands.back().hits, 2);
    }

    void theLastManIsWorthSomething()
    {
        const Game game(counting(10000, "stands").army("Host", "Elves", "0303", "hordes 1"));
        QCOMPARE(pointsOf(game.state.rules(), game.army("Host")), 1);
        CONTAINS(viewText(game.view("Elves")), "0.01 stands");
    }

    void aNumberInAnOrderIsOfWhatTheCampaignCounts_data()
    {
        QTest::addColumn<QString>("count");
        QTest::addColumn<QString>("order");
        QTest::addColumn<int>("men");
        QTest::newRow("men") << "men"
                             << "Host: split Van: Spears 100" << 100;
        QTest::newRow("stands") << "stands"
                                << "Host: split Van: Spears 3" << 150;
        QTest::newRow("points") << "points"
                                << "Host: split Van: Spears 240" << 100;
        QTest::newRow("men, said") << "points"
                                   << "Host: split Van: 50 men of Spears" << 50;
        QTest::newRow("points, said") << "men"
                                      << "Host: split Van: Spears 360 pts" << 150;
        QTest::newRow("a levy in stands") << "points"
                                          << "Ash: recruit 2 spears into Host" << 100;
        QTest::newRow("a levy in points") << "points"
                                          << "Ash: recruit 240 spears into Host" << 100;
        QTest::newRow("filling in points") << "points"
                                           << "Ash: recruit 60 pts for Spears" << 25;
        QTest::newRow("odd points") << "points"
                                    << "Ash: recruit 31 for Spears" << 12;
        QTest::newRow("filling in stands") << "stands"
                                           << "Ash: recruit 1 stand for Spears" << 50;
    }

    void aNumberInAnOrderIsOfWhatTheCampaignCounts()
    {
        QFETCH(QString, count);
        QFETCH(QString, order);
        QFETCH(int, men);
        Game game(dear(count));
        const Order given = *game.order("Elves", order).state.orders.begin();
        QCOMPARE(given.items.front().men, men);
        for (const QString& code : languages()) {
            const InLanguage language(code);
            Game again(dear(count));
            again.tell("Elves", orderText(game.view("Elves"), given));
            QVERIFY(again.state.orders == game.state.orders);
        }
    }

    void reportsCountInPoints()
    {
        Game game(dear("points"));
        CONTAINS(game.tell("Elves", "Host: split Van: Spears 100"), "whole stands of 120 AP each");
        game.order("Elves", "Host: split Van: Spears 240\nAsh: recruit 1 spears").turn();
        CONTAINS(game.lastLog(), "Host splits off 240 AP as Van");
        CONTAINS(game.lastLog(), "raises 120 AP (Spears)");
        LACKS(viewText(game.view("Elves")) + game.lastLog(), " men");
    }

    void aStandOfOneManIsNeverInDoubt()
    {
        Sketch sketch = counting(1, "men").town("Ash", "0303", 8, "Elves");
        sketch.season = "winter";
        QCOMPARE(Game(sketch).order("Elves", "Ash: recruit 3 spears").turn().men("Ash Levy"), 3);
    }

    void aCostMayBeUpTo10000()
    {
        const Game game(
            Sketch().with("[troops]\nspears = { ap = 10000 }").army("Host", "Elves", "0303", "spears 1000000"));
        QCOMPARE(pointsOf(game.state.rules(), game.army("Host")), wholePoints(100000000));
        REFUSED(Game(Sketch().with("[troops]\nspears = { ap = 10001 }")), "10000");
    }

    void rostersCountLikeTheCampaignAndReadBack_data()
    {
        QTest::addColumn<QString>("count");
        QTest::addColumn<QString>("table");
        QTest::addColumn<int>("men");
        const QString head = "player,army,hex,type,%1\nElves,Van,0505,spears,%2";
        QTest::newRow("elements") << "men" << head.arg("elements", "6") << 300;
        QTest::newRow("a bare quantity") << "stands" << head.arg("qty", "6") << 300;
        QTest::newRow("a part of a stand") << "stands" << head.arg("stands", "2.5") << 125;
        QTest::newRow("points beside figures") << "points" << head.arg("qty,pts", "20,240") << 100;
        QTest::newRow("a typed list") << "points"
                                      << "Van\n20 Spears (360 pts)" << 150;
    }

    void rostersCountLikeTheCampaignAndReadBack()
    {
        QFETCH(QString, count);
        QFETCH(QString, table);
        QFETCH(int, men);
        Game game(dear(count));
        game.run(rosterProposal(Roster::Forces, table, "list", {.player = "Elves", .hex = "0505"}));
        QCOMPARE(game.men("Van"), men);
        const std::vector<QStringList> rows = rosterRows(game.state, Roster::Forces);
        QCOMPARE(rows.front().back(), count);
        const State before = game.state;
        game.run(rosterProposal(Roster::Forces, decodeText(writeSheet(rows, u','), {}), "list", {.updates = true}));
        QVERIFY(game.state.armies == before.armies);
    }

    void aChangeOfScaleKeepsMenAndBeings()
    {
        Game game(Sketch()
                      .army("Host", "Elves", "0303", "spears 1800, hero 200")
                      .army("Horde", "Orcs", "0304", "spears 900"));
        const Proposal change =
            rulesProposal(withTomlValue(game.state.secrets.rulesText, {"scale", "men_per_stand"}, "600"), {});
        Game fighting = game;
        REFUSED(fighting.order("Elves", "Host: move 0304").turn().run(change), "while a battle is open");
        game.run(change);
        QCOMPARE(game.men("Host", "Spears"), 1800);
        QCOMPARE(game.men("Host", "Hero"), 1200);
    }

    void aGeneratedTownCanAffordTheTroops()
    {
        Scenario scenario = emptyScenario("Points", "warbands");
        generate(scenario.state, {20, 16, std::vector<Seat>(2), {}, "1"});
        for (const Settlement& town : scenario.state.settlements)
            QVERIFY(town.value >= scenario.state.rules().troop("rabble").cost);
    }

    void theClubsWordsReplaceOursButNoNames()
    {
        Game game(counting(100, "stands").with(words).army("Stands of Men", "Elves", "0303", "spears 300"));
        const InWords own(game.state.rules().words);
        const QString text = viewText(game.view("Elves"));
        for (const char* part :
             {"Stands of Men (Elves)", "6 crowns", "3 companies", "Herald at", "emperor at", "0 of 0 rent"})
            CONTAINS(text, part);
        QCOMPARE(Text::tr("%n stands", nullptr, 1), "1 company");
        QCOMPARE(Text::tr("%n men", nullptr, 1), "1 yeoman");
        CONTAINS(Text::tr("Something stands in hex %1, so %2 cannot become impassable."), "stands in");
        QCOMPARE(renamed("a commander, “men” and {stand} for a stand-in", game.state.rules().words),
                 "an emperor, “men” and {stand} for a stand-in");
        const InLanguage french("fr");
        QCOMPARE(renamed("le commandant, du commandant, d’hommes", game.state.rules().words),
                 "l’emperor, de l’emperor, de yeomen");
    }

    void theWordsEndWithTheirScope()
    {
        const Game game(Sketch().with(words));
        std::optional<InWords> first(game.state.rules().words);
        std::optional<InWords> second{ClubWords()};
        QCOMPARE(Text::tr("AP"), "AP");
        second.reset();
        QCOMPARE(Text::tr("AP"), "Crowns");
        first.reset();
        QCOMPARE(Text::tr("AP"), "AP");
    }

    void ordersUnderstandTheClubsWordsAndOurs()
    {
        Game game(dear("men").with(words));
        CONTAINS(game.tell("Elves", "the emperor: move 1203\nherald: move 1204"), "emperor: move 1203");
        game.order("Elves",
                   "Host: split Van: 1 company of Spears\nAsh: recruit 240 crowns of spears\ncommander: move 1202")
            .turn();
        QCOMPARE(game.men("Van"), 50);
        QCOMPARE(game.men("Ash Levy"), 100);
        QCOMPARE(game.commanderAt("Elves") + game.diplomatAt("Good"), "12021204");
    }

    void aWordThatOrdersUseOtherwiseIsNotWrittenInThem()
    {
        Game game(Sketch().with("[words]\ncommander = 'hold'"));
        CONTAINS(game.tell("Elves", "commander: move 1203"), "commander: move 1203");
    }

    void aWordIsOnlyAWord()
    {
        for (const QString word : {"<b>", "%1", "{n}", "a&b", "one/two/three"})
            REFUSED(Game(Sketch().with(fill("[words]\nmen = '%1'", word))), "own.toml, line 3: Write a word");
    }

    void aSizeThatTheReportGivesIsUnderstood()
    {
        Game game(counting(500, "stands").army("Host", "Elves", "0303", "spears 487, riders 1000, knights 500"));
        CONTAINS(game.tell("Elves", "Host: split Van: Riders 1.5"), "whole stands");
        game.order("Elves", "Host: split Van: Spears 0.97 stands").turn();
        QCOMPARE(game.men("Van"), 487);
        Game rounded(counting(500, "men")
                         .with("[words]\nstands = 'regiment'")
                         .army("Clan Host", "Elves", "0303", "spears 780, riders 500"));
        CONTAINS(rounded.tell("Elves", "detach half a regiment from Spears as Van"), "refused");
        rounded.order("Elves", "detach 2 regiments of spears from Clan Host as Van").turn();
        QCOMPARE(rounded.men("Van"), 780);
    }

    void aStandMayBeAskedForWithAnArticle()
    {
        QCOMPARE(Game(dear("stands")).order("Elves", "raise a stand of spears at Ash").turn().men("Ash Levy"), 50);
    }

    void eighthsAreNeverTakenForThousands()
    {
        QCOMPARE(readAmount("0.125", Count::Stands).number, 0.125);
        QCOMPARE(readAmount("2.375", Count::Men).number, 2375.0);
        REFUSED(readAmount("2.375", Count::Stands), "thousands or a fraction");
    }
};

SUITE(CountingTest)

} // namespace counting_test

#include "counting_test.moc"
