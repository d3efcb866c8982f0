#include "field/legality.h"
#include "forces/setup_builder.h"
#include "referee/battle_report.h"
#include "referee/game_night.h"
#include "reports/event_text.h"
#include "result/own_result.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/suite.h"

#include <QJsonDocument>

using namespace bg;
using namespace bg::test;

namespace own_game_test {

constexpr auto ownGame = "[battle]\nsystem = 'mine'\n[systems.mine]\nname = 'Our rules'";

Sketch facing(const QString& moreRules = {}, const QString& from = "0303")
{
    return Sketch()
        .with(ownGame)
        .with(moreRules)
        .army("Host", "Elves", from, "spears 60000, riders 1000, hero 100")
        .army("Horde", "Orcs", "0304", "warband 50000, riders 1000");
}

Game atWar(const QString& moreRules = {}, const QString& from = "0303")
{
    return Game(facing(moreRules, from)).order("Elves", "Host: move 0304").turn();
}

class OwnGameTest : public QObject {
    Q_OBJECT

private slots:
    void eachUnitIsOneLineAtTrueSize()
    {
        const Game game = atWar();
        const Setup setup = setupOf(game.state, 1);
        QCOMPARE(setup.attacker.stands.size(), 3);
        QCOMPARE(setup.attacker.stands.front().men, 60000);
        QVERIFY(setupFromJson(setupToJson(setup)) == setup);
        QCOMPARE(setupJson(game.state, setup)["system"], "mine");
        CONTAINS(setupText(game.state, setup), "under Our rules, on a board of 1800 × 1200 mm");
        LACKS(setupText(game.state, setup), "Breaks");
    }

    void aFreshListHasAnAllowance()
    {
        const Game game = atWar("lists = 'points'");
        QCOMPARE(scaleText(setupOf(game.state, 1), Role::Defender), "Picks a fresh list of up to 1020 AP.");
    }

    void theFieldFillsAnOblongBoardAndStaysLegal()
    {
        for (const QString from : {"0303", "0204", "0404"}) {
            Game game = atWar({}, from);
            for (int roll = 0; roll < 15; ++roll) {
                game.run(rerollFieldProposal(1));
                const Field field = setupOf(game.state, 1).field;
                QCOMPARE(legalityOf(field).faults, QStringList());
                const QSizeF zone = field.zoneOf(Role::Attacker).size();
                QCOMPARE(std::max(zone.width(), zone.height()), 1800);
                QCOMPARE(field.board().width * field.board().height, 1800 * 1200);
            }
        }
    }

    void enteredLossesAreTakenExactly()
    {
        const Desk desk;
        createCampaign(desk.path(), {Game(facing()).state});
        Session(desk.path()).receiveOrders(PlayerId{"player/Elves"}, "Host: move 0304");
        Desk::run({"turn", desk.path()});
        const auto warband = [&] {
            const Game game(desk.state());
            return fill("%1 %2", game.men("Horde", "Warband"),
                        game.army("Host").prisoners.empty() ? 0 : game.army("Host").prisoners.front().men);
        };
        Desk::run({"result", desk.path(), "1", "--winner", "attacker", "--killed", "Warband=400", "--captured",
                   "Warband=150"});
        QCOMPARE(warband(), "49450 150");
        QCOMPARE(Game(desk.state()).men("Host"), 61100);
        Desk::run({"amend", desk.path(), "1", "--killed", "D1=1,400", "--reason", "a slip"});
        QCOMPARE(warband(), "48450 150");
        Desk::run({"amend", desk.path(), "1", "--winner", "attacker", "--margin", "narrow", "--reason", "a slip"});
        QCOMPARE(warband(), "42500 0");
        Desk::run({"amend", desk.path(), "1", "--margin", "crushing", "--reason", "a slip"});
        QCOMPARE(warband(), "30000 0");
        Desk::run({"check", desk.path()});
    }

    void otherwiseTheMarginSetsThem_data()
    {
        QTest::addColumn<QString>("winner");
        QTest::addColumn<QString>("margin");
        QTest::addColumn<QString>("left"); // spears, the hero, warband, prisoners
        QTest::newRow("narrow") << "attacker"
                                << "narrow"
                                << "58800 100 48000 0";
        QTest::newRow("none given") << "attacker"
                                    << ""
                                    << "54000 100 37500 0";
        QTest::newRow("crushing") << "attacker"
                                  << "crushing"
                                  << "57000 100 20000 15300";
        QTest::newRow("a hero goes with half") << "defender"
                                               << "crushing"
                                               << "24000 0 47500 0";
        QTest::newRow("draw") << "draw"
                              << ""
                              << "54000 100 45000 0";
    }

    void otherwiseTheMarginSetsThem()
    {
        QFETCH(QString, winner);
        QFETCH(QString, margin);
        QFETCH(QString, left);
        Game game = atWar("[systems.mine.losses]\nnarrow = [2, 4]\ncrushing = { loser = 60, captured = 50 }");
        game.result(1, {.winner = winner, .margin = margin});
        int prisoners = 0;
        for (const Prisoners& held : game.army("Host").prisoners)
            prisoners += held.men;
        QCOMPARE(fill("%1 %2 %3 %4", game.men("Host", "Spears"), findUnit(game.army("Host"), "Hero") ? 100 : 0,
                      game.men("Horde", "Warband"), prisoners),
                 left);
    }

    void aSidesLossIsSharedOut()
    {
        Game game = atWar();
        game.result(1, {.winner = "attacker", .killed = {"defender=102 AP; Host/Riders=2 stands"}});
        QCOMPARE(game.men("Horde", "Warband"), 45000);
        QCOMPARE(game.men("Horde", "Riders"), 900);
        QCOMPARE(game.men("Host", "Riders"), 800);
    }

    void aFaultyResultIsRefused()
    {
        Game game = atWar();
        const auto refusal = [&](const QStringList& killed, const QStringList& captured = {}) {
            return refusalOf([&] { game.result(1, {.winner = "attacker", .killed = killed, .captured = captured}); });
        };
        CONTAINS(refusal({"Riders=5"}), "A2 (Host), D2 (Horde)");
        CONTAINS(refusal({"D2=900"}, {"D2=200"}), "cannot lose 1100 men: it has 1000 men");
        CONTAINS(refusal({"Hero=50"}), "cannot be divided");
        CONTAINS(refusal({}, {"Spears=50"}), "Only a beaten side");
        CONTAINS(refusal({"Spears"}), "UNIT=NUMBER");
        CONTAINS(refusal({"Spears=5", "A1=6"}), "named twice");
        CONTAINS(refusal({"Spears=5 cows"}), "no amount");
        CONTAINS(refusal({"attacker=61000", "Hero=100"}), "somebody left");
        CONTAINS(refusal({"defender=60000"}), "only 51000 men");
        REFUSED(game.result(1, {.winner = "draw", .margin = "clear"}), "no margin");
        REFUSED(game.result(1, {.winner = "attacker", .lost = {"D1"}}), "your own rules");
        game.run(tableOptionsProposal(1, {}));
        CONTAINS(refusal({"D1=5"}), "Name the stands");
    }

    void theAppSettlesItByTheRatioOfAp_data()
    {
        QTest::addColumn<int>("men");
        QTest::addColumn<int>("facesWon");
        for (const auto& [men, faces] :
             {std::pair(1200, 6), {1490, 6}, {1500, 7}, {1800, 8}, {2400, 10}, {3600, 12}, {960, 5}, {600, 2}})
            QTest::addRow("%d against 1200", men) << men << faces;
    }

    void theAppSettlesItByTheRatioOfAp()
    {
        QFETCH(int, men);
        QFETCH(int, facesWon);
        Game game(Sketch()
                      .with(ownGame)
                      .army("Host", "Elves", "0303", fill("spears %1", men))
                      .army("Horde", "Orcs", "0304", "spears 1200"));
        game.order("Elves", "Host: move 0304").turn();
        QCOMPARE(ownOddsJson(describedBattle(game.state, 1))["attacker"].toDouble(), facesWon / 12.0);
        int won = 0;
        for (int face = 1; face <= 12; ++face) {
            Game fought = game;
            fought.run(fightProposal(1, {}, {{{"battle", {}, face}}}));
            won += fought.at("Host") == "0304" ? 1 : 0;
        }
        QCOMPARE(won, facesWon);
    }

    void wallsHelpTheDefender()
    {
        Game game(facing().fort("Keep", "0304", 2, "Orcs"));
        game.order("Elves", "Host: move 0304").turn();
        CONTAINS(ownOddsText(describedBattle(game.state, 1)), "−2 for the walls");
    }

    void aBattleKeepsTheGameOfItsSheet()
    {
        Game game = atWar();
        game.run(rulesProposal(ruleSetText("fantasy"), {}));
        REFUSED(game.run(fightProposal(1)), "no longer have");
        game.result(1, {.winner = "attacker", .margin = "narrow"});
        QCOMPARE(game.men("Horde", "Warband"), 42500);
    }

    void aGameCanBeAddedToARunningCampaign()
    {
        Game game(Sketch().army("Host", "Elves", "0303", "spears 300").army("Horde", "Orcs", "0304", "spears 300"));
        QVERIFY(!game.state.rules().tables.contains("club-battle"));
        game.order("Elves", "Host: move 0304").turn();
        game.run(rulesProposal(withOwnGame(game.state.secrets.rulesText, {.id = "ours", .name = "Ours"}), {}));
        game.run(tableChangesProposal(game.state, 1, {.system = "ours"}).value_or(Proposal()));
        QCOMPARE(setupOf(game.state, 1).field.frontMm, 1800);
        game.run(fightProposal(1));
        QVERIFY(game.state.battles.empty());
    }

    void aFaultyGameIsRefusedAtItsLine()
    {
        REFUSED(Game(Sketch().with("[battle]\nsystem = 'mine'")), "needs a section [systems.mine]");
        REFUSED(atWar("board_mm = [1800, 1200, 3]"), "two sides");
        REFUSED(atWar("board_mm = [6, 4]"), "from 300 to 5000");
        REFUSED(atWar("losses.clear = 25"), "{ winner = 10, loser = 25 }");
        REFUSED(atWar("losses.close = [1, 2]"), "Unknown key");
    }

    void onlyItsHolderHasTheWalls()
    {
        for (const QString owner : {"Orcs", "Elves"}) {
            const Game game = Game(facing().fort("Keep", "0304", 900, owner)).order("Elves", "Host: move 0304").turn();
            QCOMPARE(std::ranges::any_of(setupOf(game.state, 1).field.features, &Feature::isWalls), owner == "Orcs");
        }
    }

    void theGuideKnowsTheGameHoweverItIsSpelt()
    {
        const Game game(Sketch().with("[battle]\nsystem = 'Mine'\n[systems.mine]\nname = 'Ours'"));
        QVERIFY(game.view("Elves").rules().ownGame);
    }
};

SUITE(OwnGameTest)

} // namespace own_game_test

#include "own_game_test.moc"
