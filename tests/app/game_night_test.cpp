#include "base/language.h"
#include "cli/command_line.h"
#include "field/outline.h"
#include "model/lookup.h"
#include "sheets/battle_sheet.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paper.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/dialogs/dialogs.h"
#include "window/game_night/field_board.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QListWidget>
#include <QTableWidget>

using namespace bg;
using namespace bg::test;

namespace game_night_test {

const QString vale = fixture("vale.toml");

struct Run {
    int status = 0;
    QString out;
    QString err;

    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

Run run(const QStringList& arguments)
{
    Run done;
    QBuffer in;
    QTextStream out(&done.out);
    QTextStream err(&done.err);
    done.status = runCommandLine(arguments, {in, out, err});
    return done;
}

void makeContact(Session& session)
{
    session.receiveOrders(pickPlayer(session.state(), "Orcs").id, "Grey Horde: move 0202");
    session.perform(turnProposal(session.state()));
}

void openFirstBattle(WindowDriver& driver)
{
    showBattle(driver.workspace(), 1, &driver.window());
    WindowDriver::settle();
}

QString sheetWords(const State& state, Measure measure = Measure::Centimetres)
{
    WordsOnPaper paper;
    paintBattleSheet(paper, describedBattle(state, 2), measure);
    return paper.texts().join(u' ').simplified();
}

Game contactBeside(const QString& bystanders)
{
    Sketch sketch;
    sketch.army("<b>A %1", "Elves", "0504", "knights 450, artillery 100").army("D", "Orcs", "0505", "shooters 800");
    sketch.army("Hidden", "Elves", "0909", bystanders).army("Other", "Trolls", "0910", "spears 300");
    Game game(sketch);
    return game.order("Elves", "<b>A %1: move 0505\nHidden: move 0910").turn();
}

class GameNightTest : public QObject {
    Q_OBJECT

private slots:
    void theSheetAnswersThePlayersQuestions()
    {
        Game game = contactBeside("spears 100");
        const QString words = sheetWords(game.state);
        for (const char* part : {"Battle 2: Elves against Orcs", "revision 1", "90 cm", "deploy within 32.5 cm",
                                 "enters by the north edge", "Breaks at 2 stands left", "A8", "D11", "<b>A %1: A1–A8",
                                 "Arc: 45°", "Charge: ", "Flank: ", "Withdrawal: ", "Longbow, 12 cm", "Overrun",
                                 "Result slip", "may not direct or advise"})
            CONTAINS(words, part);
        CONTAINS(sheetWords(game.state, Measure::Inches), "Longbow, 4.7 in");
        QCOMPARE(sheetWords(contactBeside("spears 1500").state), words);
        game.run(tableOptionsProposal(2, {System::Hott}));
        const QString hott = sheetWords(game.state);
        for (const char* part :
             {"Breaks on losing 6.5 AP", "6 elements", "60 cm", "★ A1: general", "★ D1: general", "Stronghold"})
            CONTAINS(hott, part);
        for (const char* word : {"Longbow", "Mini-AMW", "stand", "Stand", "Hits", "morale"})
            LACKS(hott, word);
    }

    void theSheetShowsWallsAndCommanders()
    {
        Sketch sketch;
        sketch.commanders["Orcs"] = "0505";
        sketch.fort("Keep", "0505", 4, "Orcs").army("D", "Orcs", "0505", "artillery 100, spears 700");
        Game game(sketch.army("A", "Elves", "0504", "riders 800"));
        game.order("Elves", "A: move 0505").turn();
        WordsOnPaper paper;
        paintBattleSheet(paper, describedBattle(game.state, 1), Measure::Centimetres);
        const QString words = paper.texts().join(u' ').simplified();
        for (const char* part :
             {"1 Walls", "Walls: a stand behind them", "★ D2: commander of Orcs", "May withdraw 10 cm"})
            CONTAINS(words, part);
        LACKS(words, "Built-up area");
    }

    void aSheetIsTwoPagesOnEitherPaper()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("sheet.pdf");
        const QString many = "hero, magician, dragon, artillery, 4 riders, 4 knights, 4 shooters, 4 warband, 4 lurkers";
        const QString others = "god, behemoth, cleric, airboat, 4 flyers, 4 beasts, 4 blades, 4 spears, 4 hordes";
        for (const QString& language : languages()) {
            const InLanguage reader(language);
            for (const auto& [own, enemy] : {std::pair(many, others), {"spears", "blades"}}) {
                const auto battle = quickBattleOf(readQuickBattle({own, enemy, "forest", "fantasy", true, true, true}));
                for (const QPageSize::PageSizeId paper : {QPageSize::A4, QPageSize::Letter}) {
                    writeBattleSheet(pdf, battle, Measure::Centimetres, paper);
                    QCOMPARE(bytesOf(pdf).count("/Type /Page\n"), 2);
                    QCOMPARE(bytesOf(pdf).contains("612.0"), paper == QPageSize::Letter);
                }
            }
        }
    }

    void commands()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("c.biggame");
        const QString pdf = folder.filePath("out.pdf");
        Session::create(file, vale, "1");
        {
            Session session(file);
            makeContact(session);
        }
        const QByteArray before = bytesOf(file);
        const QJsonObject field = run({"battle", file, "1", "--json", "--sheet", pdf}).json()["field"].toObject();
        QCOMPARE(field["size_mm"], 900);
        QCOMPARE(field["features"][0]["going"], "road");
        QVERIFY(field["features"][0]["outline"][2][1].isDouble());
        QVERIFY(bytesOf(pdf).startsWith("%PDF"));
        const QJsonObject odds = run({"odds", file, "1", "--runs", "200", "--json"}).json();
        QCOMPARE(odds["attacker"].toDouble() + odds["defender"].toDouble() + odds["draw"].toDouble(), 1.0);
        CONTAINS(run({"plan", file, "--coming", "Dwarves,Orcs", "--out", pdf}).out, "Dwarves for Elves");
        QCOMPARE(bytesOf(pdf).count("/Type /Page\n"), 3);
        QCOMPARE(run({"matchups", "medieval", "--runs", "4", "--json"}).json()["forces"].toArray().size(), 13);
        CONTAINS(run({"matchups", file, "--armies", "--runs", "4"}).out, "Grey Horde: ");
        QCOMPARE(run({"battle", file, "1", "--sheet", file}).status, 1);
        QCOMPARE(run({"odds", file, "1", "--runs", "-1"}).status, 1);
        QCOMPARE(run({"odds", file, "2"}).status, 1);
        QCOMPARE(run({"result", file, "1", "--auto", "--winner", "draw"}).status, 2);
        const QString preview = run({"result", file, "1", "--auto", "--preview"}).out;
        QCOMPARE(bytesOf(file), before);
        const Run fought = run({"result", file, "1", "--auto"});
        CONTAINS(fought.out, "The app fights battle 1");
        CONTAINS(preview, fought.out);
        QCOMPARE(run({"check", file}).status, 0);

        const Run quick =
            run({"quick-battle", "6 knights", "3 hordes", "--terrain", "golden", "--runs", "100", "--json"});
        QVERIFY(quick.json()["odds"].toObject()["attacker"].toDouble() > 0.8);
        QCOMPARE(quick.json()["field"].toObject()["procedure"].toString(), "region");
        CONTAINS(run({"quick-battle", "knights", "hordes", "--terrain", "forrest"}).err, "forest");
    }

    void theGmArrangesTheField()
    {
        WindowDriver driver(vale);
        makeContact(driver.workspace().session());
        openFirstBattle(driver);
        driver.click("D2");
        driver.click("edit-field");
        driver.click("reroll");
        QCOMPARE(setupOf(driver.state(), 1).field.rerolls, 1);
        auto& board = driver.find<FieldBoard>("board");
        const auto middleOf = [&](size_t index) {
            return board.pointOf(centreOf(board.field().features.at(index).outline));
        };
        const QPoint home = middleOf(2);
        QTest::mousePress(&board, Qt::LeftButton, {}, home);
        QTest::mouseMove(&board, middleOf(1));
        CONTAINS(driver.textOf("legality"), "overlap");
        QTest::mouseRelease(&board, Qt::LeftButton, {}, middleOf(1));
        driver.click("confirm");
        CONTAINS(driver.textOf("problem"), "overlap");
        driver.click("remove");
        driver.click("reroll");
        CONTAINS(driver.textOf("legality"), "is legal");

        const size_t count = board.field().features.size();
        driver.choose("kind", "Pond");
        driver.click("add");
        const Outline added = board.field().features.back().outline;
        QTest::keyClick(&board, Qt::Key_R);
        QVERIFY(board.field().features.back().outline != added);
        QTest::keyClick(&board, Qt::Key_R, Qt::ShiftModifier);
        QVERIFY(movedBy(board.field().features.back().outline, added[0] - board.field().features.back().outline[0])
                == added);
        driver.click("add");
        QTest::keyClick(&board, Qt::Key_Delete);
        const Feature road = board.field().features.at(0);
        QCOMPARE(road.going, Going::Road);
        const QPoint grip = board.pointOf((road.outline.at(2) + road.outline.at(63)) / 2);
        QTest::mousePress(&board, Qt::LeftButton, {}, grip);
        QTest::mouseMove(&board, grip + QPoint(30, 30));
        QTest::mouseRelease(&board, Qt::LeftButton, {}, grip + QPoint(30, 30));
        QTest::keyClick(&board, Qt::Key_Delete);
        driver.click("confirm");
        QCOMPARE(setupOf(driver.state(), 1).field.features.at(0).going, Going::Road);
        QVERIFY(setupOf(driver.state(), 1).field.features.at(0).outline != road.outline);
        QCOMPARE(setupOf(driver.state(), 1).field.features.size(), count + 1);
        CONTAINS(driver.textOf("tally-defender"), "11 of 12");
        driver.click("sheet");
        QCOMPARE(driver.dialog(), "pages");
        driver.choose("measure", "inches");
        QVERIFY(!driver.findWidget("problem"));
    }

    void theGmSeesTheOddsAndWatchesTheAppFight()
    {
        WindowDriver driver(vale);
        makeContact(driver.workspace().session());
        openFirstBattle(driver);
        driver.click("show-odds");
        QTRY_VERIFY_WITH_TIMEOUT(driver.textOf("summary").contains("Drawn:"), 30000);
        driver.click("close");
        driver.click("app-fights");
        QTRY_VERIFY(driver.textOf("caption").startsWith("Turn"));
        QTest::keyClick(&driver.find("moment"), Qt::Key_End);
        const QString turns = driver.textOf("caption").section("after ", 1).section(u'.', 0, 0);
        driver.click("confirm");
        CONTAINS(driver.textOf(driver.dialog()), "lasts " + turns + u'.');
        driver.click("confirm");
        QVERIFY(driver.state().battles.empty());
    }

    void thePlanner()
    {
        WindowDriver driver(vale);
        makeContact(driver.workspace().session());
        driver.trigger("plan-night");
        CONTAINS(driver.textOf("order"), "Table 1: battle 1");
        const auto untick = [&](const QString& player) {
            auto& list = driver.find<QListWidget>("coming");
            list.setCurrentItem(list.findItems(player, Qt::MatchStartsWith).at(0));
            QTest::keyClick(&list, Qt::Key_Space);
        };
        untick("Elves");
        driver.click("name-stand-ins");
        CONTAINS(driver.textOf("order"), "Orcs against Dwarves");
        LACKS(driver.textOf("order"), "Stand-ins");
        untick("Orcs");
        CONTAINS(driver.textOf("order"), "played by the solo opponent against Dwarves");
        untick("Dwarves");
        driver.click("fight-rest");
        driver.click("confirm");
        CONTAINS(driver.textOf("order"), "No battle is open");
    }

    void aQuickBattleNeedsNoCampaign()
    {
        WindowDriver driver;
        driver.trigger("quick-battle");
        driver.choose("rules", "medieval");
        CONTAINS(driver.textOf("problem"), "spears");
        driver.type("attacker", "3 turcopoles");
        driver.type("defender", "2 elephants");
        driver.choose("terrain", "desert");
        for (const char* name : {"river", "open-umpire", "do-start", "do-advance", "close", "close"})
            driver.click(name);
        driver.restart();
        driver.trigger("quick-battle");
        CONTAINS(driver.textOf("summary"), "3 stands");
        driver.click("open-umpire");
        CONTAINS(driver.textOf("game-log"), "go straight ahead");
    }

    void matchupsInTheWindow()
    {
        WindowDriver driver(vale);
        driver.trigger("matchups");
        driver.choose("forces", "The players");
        const auto& table = driver.find<QTableWidget>("pairings");
        QTRY_VERIFY_WITH_TIMEOUT(table.rowCount() > 1, 30000);
        QCOMPARE(table.columnCount(), table.rowCount() + 1);
        QVERIFY(table.item(0, 2)->text().toInt() + table.item(1, 1)->text().toInt() > 50);
    }
};

SUITE(GameNightTest)

} // namespace game_night_test

#include "game_night_test.moc"
