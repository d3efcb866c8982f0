#include "edit/house_rules.h"
#include "io/scenario/scenario_export.h"
#include "referee/own_campaign.h"
#include "reports/view_json.h"
#include "reports/words.h"
#include "rules/topics.h"
#include "support/game.h"
#include "support/suite.h"

#include <QTemporaryDir>

using namespace bg;
using namespace bg::test;

namespace calendar_test {

constexpr auto named = "[calendar]\nturns = ['Thaw', 'High summer', 'Harvest', 'Snow']\n"
                       "recruit = ['High summer', 'Snow']\nquarters = ['Snow']";
constexpr auto dated = "[calendar]\nstart = 1813-08-17\ndays_per_turn = 8\nrecruit_every = 3";

QString dateOf(const Game& game)
{
    return viewJson(game.view("Elves"))["date"].toString();
}

Sketch inTurn(const QString& name)
{
    Sketch sketch = Sketch().with(named);
    sketch.season = name;
    return sketch;
}

class CalendarTest : public QObject {
    Q_OBJECT

private slots:
    void seasonsAreNamedAsEver()
    {
        Game game{Sketch()};
        QCOMPARE(dateOf(game.turn().turn()), "autumn of year 1");
        QCOMPARE(dateOf(Game(Sketch().with("[calendar]\nstart = 1066"))), "spring 1066");
    }

    void namedTurnsGoRoundTheYear()
    {
        Game game(Sketch().with(named));
        QStringList dates;
        for (int turn = 0; turn < 5; ++turn, game.turn())
            dates << dateOf(game);
        QCOMPARE(dates.join("; "),
                 "Thaw of year 1; High summer of year 1; Harvest of year 1; Snow of year 1; Thaw of year 2");
    }

    void troopsAreRaisedInEachRecruitingTurn()
    {
        Game game(Sketch().with(named).town("Ash", "0303", 4, "Elves"));
        CONTAINS(game.tell("Elves", "Ash: recruit 2 spears"), "The next levy is in turn 2 (High summer of year 1)");
        game.turn().order("Elves", "Ash: recruit 2 spears in High summer").turn();
        QCOMPARE(game.men("Ash Levy"), 200);
        QVERIFY(!game.turn().has("Ash Levy 2"));
        QCOMPARE(game.turn().men("Ash Levy 2"), 200);
    }

    void anOrderForAnotherTurnIsNotObeyed()
    {
        Game game(Sketch().with(named).army("Host", "Elves", "0303", "spears 300"));
        game.tell("Elves", "Host: move 0305 in Harvest");
        QVERIFY(game.state.orders.empty());
    }

    void inQuartersNoArmyMarchesButItsMarchIsKept()
    {
        Game game(inTurn("Snow").army("Host", "Elves", "0303", "spears 300"));
        CONTAINS(game.tell("Elves", "Host: move 0305\ncommander: move 1203"), "sets out in turn 2 (Thaw of year 2)");
        QCOMPARE(game.turn().at("Host"), "0303");
        CONTAINS(game.lastLog(), "Host is in quarters");
        QCOMPARE(game.commanderAt("Elves"), "1203");
        QCOMPARE(game.turn().at("Host"), "0305");
    }

    void quartersEndASiege()
    {
        Game game(inTurn("Harvest").fort("Keep", "0303", 2, "Orcs").army("Host", "Elves", "0303", "spears 300"));
        QCOMPARE((*game.turn({"siege=1"}).state.settlements.begin()).siegeTurns, 1);
        QVERIFY(!(*game.turn().state.settlements.begin()).besieger);
        QVERIFY(game.lastRolls("siege").empty());
        CONTAINS(game.lastLog(), "The siege of Keep ends");
        // It starts again without the bonus for earlier turns.
        QCOMPARE(game.turn({"siege=5"}).owner("Keep"), "Orcs");
    }

    void aDeclinedBattleFinishesTheMarchOfTheTurnBeforeQuarters()
    {
        Game game(
            inTurn("Harvest").army("Host", "Elves", "0303", "spears 300").army("Horde", "Orcs", "0304", "riders 300"));
        game.order("Elves", "Host: move 0306").turn();
        game.run(withdrawalProposal(1, Role::Defender, game.hex("0204")));
        QCOMPARE(game.at("Host"), "0306");
    }

    void datesAdvanceByDaysAndRecruitEverySoOften()
    {
        Game game(Sketch().with(dated).town("Ash", "0303", 4, "Elves"));
        QCOMPARE(dateOf(game), "17 August 1813");
        CONTAINS(game.tell("Elves", "Ash: recruit 1 spears"), "turn 3 (2 September 1813)");
        game.turn().turn().order("Elves", "Ash: recruit 1 spears").turn();
        QCOMPARE(game.men("Ash Levy"), 100);
        QCOMPARE(viewJson(game.view())["season"], "autumn");
        QCOMPARE(viewJson(game.view())["year"], 1813);
        QVERIFY(!game.turn().turn().has("Ash Levy 2"));
        QVERIFY(game.turn().has("Ash Levy 2"));
    }

    void hungerIsWorseInQuartersAndInTheWinterMonths_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("modifiers");
        QTest::newRow("August") << dated << 0;
        QTest::newRow("February") << QString(dated).replace("08-17", "02-28") << 1;
        QTest::newRow("quarters") << "[calendar]\nturns = ['A', 'B']\nquarters = ['A']" << 1;
        QTest::newRow("no quarters") << "[calendar]\nturns = ['A', 'B']" << 0;
    }

    void hungerIsWorseInQuartersAndInTheWinterMonths()
    {
        QFETCH(QString, rules);
        QFETCH(int, modifiers);
        Game game(Sketch().with(rules).town("Ash", "0303", 1, "Elves").army("Host", "Elves", "0303", "spears 900"));
        QCOMPARE(game.turn().lastRolls("subsistence").at(0).modifiers.size(), modifiers);
    }

    void theCampaignEndsOnTime_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("last");
        QTest::newRow("named years") << "[calendar]\nturns = ['A', 'B', 'C']\n[victory]\nyears = 2" << 6;
        QTest::newRow("a last turn") << dated + QString("\n[victory]\nturns = 5") << 5;
        QTest::newRow("a year of days") << QString(dated).replace("= 8", "= 100") + "\n[victory]\nyears = 1" << 4;
    }

    void theCampaignEndsOnTime()
    {
        QFETCH(QString, rules);
        QFETCH(int, last);
        Game game(Sketch().with(rules).town("Ash", "0303", 4, "Elves").town("Elm", "0808", 3, "Orcs"));
        for (int turn = 0; turn < 7; ++turn)
            game.turn();
        QCOMPARE(game.state.campaign.decidedTurn, last);
    }

    void theCalendarCanChangeInMidCampaign()
    {
        Game game{Sketch()};
        game.turn().turn();
        const auto change = [&](const CalendarRules& calendar) {
            game.run(rulesProposal(withCalendar(game.state.secrets.rulesText, calendar), {}));
            return dateOf(game);
        };
        QCOMPARE(change({1, 0, 4, 1066}), "autumn 1066");
        CONTAINS(game.lastLog(), "“Calendar”");
        QCOMPARE(change({1, 0, 4, 1066, {}, {{"Early"}, {"Late", true}}}), "Late 1066");
        QCOMPARE(change({1, 7, 4, {}, QDate(1815, 6, 1)}), "15 June 1815");
        QCOMPARE(change({1, 0, 4}), "summer 1815");
    }

    void anotherFirstYearGivesNoSecondLevy()
    {
        Sketch sketch = Sketch().rule("turns_per_season = 1", "turns_per_season = 2").town("Ash", "0303", 4, "Elves");
        sketch.season = "winter";
        Game game(sketch);
        game.order("Elves", "Ash: recruit 1 spears").turn();
        game.run(rulesProposal(withCalendar(game.state.secrets.rulesText, {2, 0, 4, 1066}), {}));
        CONTAINS(game.tell("Elves", "Ash: recruit 1 spears"), "has had its levy");
    }

    void anExportedScenarioStartsWhereTheCampaignStands()
    {
        for (const char* rules : {named, dated}) {
            const QTemporaryDir folder;
            Game game(Sketch().with(rules));
            exportScenario(game.turn().turn().state, folder.filePath("a.toml"));
            QCOMPARE(dateOf(Game(loadScenario(folder.filePath("a.toml")).state)), dateOf(game));
        }
    }

    void theGuideTellsTheCalendar()
    {
        CONTAINS(calendarText(Game(Sketch().with(named)).view("Elves").rules()),
                 "Troops are raised in: High summer, Snow. Armies are in quarters in: Snow.");
        CONTAINS(calendarText(Game(Sketch().with(dated)).view("Elves").rules()), "turns 3, 6, 9");
    }

    void aFaultyCalendarIsRefusedAtItsLine_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("cause");
        QTest::newRow("both") << "start = 1813-08-17\ndays_per_turn = 1\nturns = ['A']"
                              << "not both";
        QTest::newRow("no days") << "start = 1813-08-17"
                                 << "Add days_per_turn";
        QTest::newRow("no date") << "days_per_turn = 2"
                                 << "need a first date";
        QTest::newRow("German date") << "start = 17.8.1813"
                                     << "year-month-day";
        QTest::newRow("date in words") << "start = '17 August 1813'"
                                       << "as in 1813-08-17";
        QTest::newRow("unknown turn") << "recruit = ['Snwo']\nturns = ['Thaw', 'Snow']"
                                      << "Snow";
        QTest::newRow("no turns") << "quarters = ['winter']"
                                  << "List those too";
        QTest::newRow("twice") << "turns = ['Snow', 'snow']"
                               << "Two turns";
    }

    void aFaultyCalendarIsRefusedAtItsLine()
    {
        QFETCH(QString, lines);
        QFETCH(QString, cause);
        const QString refusal = refusalOf([&] { Game(Sketch().with("[calendar]\n" + lines)); });
        CONTAINS(refusal, "own.toml, line 3");
        CONTAINS(refusal, cause);
    }

    void leavingTheDatesKeepsTheMonthAndTheWintersLevy()
    {
        Game game(Sketch().with("[calendar]\nstart = 1862-04-20\ndays_per_turn = 7").town("Ash", "0303", 4, "Elves"));
        game.turn().turn().turn().turn();
        Game monthly = game;
        monthly.run(rulesProposal(
            Game(Sketch().with("[calendar]\nturns = ['April', 'May', 'June', 'Winter']")).state.secrets.rulesText, {}));
        CONTAINS(turnName(monthly.state.rules().calendar, monthly.state.campaign), "May");
        game.run(rulesProposal(ruleSetText("fantasy"), {}));
        QCOMPARE(game.state.campaign.season, Season::Spring);
        game.turn().turn().turn().order("Elves", "Ash: recruit 1 spears");
        REFUSED(Game(Sketch().with("[calendar]\nturns = ['Snow']\nquarters = ['Snow']")), "never march");
    }
};

SUITE(CalendarTest)

} // namespace calendar_test

#include "calendar_test.moc"
