#include "model/lookup.h"
#include "referee/balance.h"
#include "referee/simulation.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/window_driver.h"

#include <QProcess>

using namespace bg;
using namespace bg::test;

namespace bot_window_test {

const QString vale = fixture("vale.toml");

class BotWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theGmAppointsACaretaker()
    {
        WindowDriver gm(vale);
        gm.trigger("caretakers");
        gm.click("caretaker-Elves");
        gm.click("confirm");
        QVERIFY(pickPlayer(gm.state(), "Elves").hasCaretaker);
        gm.trigger("resolve");
        gm.click("confirm");
        CONTAINS(gm.textOf("log"), "No orders came from Elves");
    }

    void theAppPlaysTurns()
    {
        WindowDriver gm(vale);
        gm.trigger("simulate");
        gm.type("turns", "3");
        gm.click("play");
        QTRY_VERIFY_WITH_TIMEOUT(gm.dialog().isEmpty(), 120000);
        QCOMPARE(gm.state().campaign.turn, 4);
        CONTAINS(gm.textOf("notice"), "played 3 turns");
    }

    void battlesFoughtTogetherAreNotOfferedForAmending()
    {
        WindowDriver gm("big-game");
        Simulation(gm.workspace().session()).playTurn();
        WindowDriver::settle();
        QVERIFY(gm.state().campaign.nextBattle > 1);
        QVERIFY(!gm.findWidget("amend-result"));
        gm.trigger("amend");
        CONTAINS(gm.textOf("notice"), "fought in one step, use Undo");
    }

    void theBalanceReportChangesNothing()
    {
        WindowDriver gm(vale);
        const QByteArray before = bytesOf(gm.path());
        gm.trigger("balance");
        gm.type("runs", "3");
        gm.click("again");
        QTRY_VERIFY_WITH_TIMEOUT(gm.textOf("findings").contains("to the end 3 times"), 120000);
        CONTAINS(gm.textOf("findings"), "Battles in a turn");
        gm.press(Qt::Key_Escape);
        QCOMPARE(bytesOf(gm.path()), before);
    }

    void theCommands()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("a");
        Session::create(file, vale, "1");
        QCOMPARE(QProcess::execute(program(), {"caretaker", file, "elves"}), 0);
        QVERIFY(pickPlayer(Session(file).state(), "Elves").hasCaretaker);
        QCOMPARE(QProcess::execute(program(), {"balance", file, "--runs", "2", "--out", folder.filePath("b.pdf")}), 0);
        QVERIFY(bytesOf(folder.filePath("b.pdf")).startsWith("%PDF"));
        QCOMPARE(QProcess::execute(program(), {"simulate", file}), 2);
        QCOMPARE(QProcess::execute(program(), {"simulate", file, "--turns", "0"}), 1);
        QCOMPARE(QProcess::execute(program(), {"simulate", file, "--turns", "14"}), 0);
        const Session played(file);
        QCOMPARE(played.state().campaign.turn, 15);
        QVERIFY(played.state().battles.empty() && played.state().campaign.decidedTurn);
        QCOMPARE(QProcess::execute(program(), {"check", file}), 0);
        QCOMPARE(QProcess::execute(program(), {"balance", file}), 1);
    }

    void theBundledCampaignsAreBalanced()
    {
        for (const char* name : {"big-game", "outremer"}) {
            const Balance balance = finishedBalance(startBalance(balanceStart(name), usualBalanceRuns));
            for (const Balance::SideRecord& side : balance.sides)
                QVERIFY2(balance.winShare(side) > 0 && balance.winShare(side) <= 2 * balance.fairShare(),
                         qPrintable(side.id.key));
            QVERIFY(balance.battlesAt(0.5) >= 1 && balance.battlesAt(0.75) <= 4);
        }
    }
};

SUITE(BotWindowTest)

} // namespace bot_window_test

#include "bot_window_test.moc"
