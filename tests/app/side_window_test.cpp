#include "cli/command_line.h"
#include "edit/setup_edits.h"
#include "model/lookup.h"
#include "referee/corrections.h"
#include "referee/own_campaign.h"
#include "sheets/side_game_reference.h"
#include "support/files.h"
#include "support/game.h"
#include "support/window_driver.h"
#include "window/side_games/road_picture.h"
#include "window/side_games/table_board.h"

#include <QApplication>
#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QJsonDocument>
#include <QRadioButton>
#include <QStandardPaths>

using namespace bg;
using namespace bg::test;

namespace side_window_test {

// The window, on a campaign in which A has attacked D, with that battle's dialog open.
class AtTheTable : public WindowDriver {
public:
    AtTheTable() = default;
    explicit AtTheTable(Sketch sketch) : WindowDriver(scenarioOf(sketch))
    {
        Session& session = workspace().session();
        session.receiveOrders(pickPlayer(state(), "Elves").id, "A: move 0505");
        session.perform(turnProposal(state()));
        settle();
        click("battle-1");
    }

    void throwDice(const QString& dice)
    {
        type("dice", dice);
        press(Qt::Key_Return);
    }
    // With the answers that are proposed.
    void act(const QString& action, const QString& dice = {})
    {
        click("do-" + action);
        if (findWidget("go"))
            click("go");
        if (!dice.isEmpty())
            throwDice(dice);
    }
    void card(const QString& name)
    {
        click("do-card");
        choose("ask-card", name);
        click("go");
    }
    // As the game was last saved.
    QPoint placeOf(const QString& id)
    {
        const OpenedGame saved = openTable(workspace().session().file(), 1);
        const Marker& marker = dynamic_cast<TableGame&>(saved.table->game()).top().marker(id);
        return find<TableBoard>("board").tableTransform().map(QPoint(marker.x, marker.y));
    }
    void pick(const QString& id)
    {
        QTest::mouseClick(&find("board"), Qt::LeftButton, {}, placeOf(id));
        settle();
    }
    void dragOn(const QString& widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&find(widget), Qt::LeftButton, {}, from);
        QTest::mouseMove(&find(widget), to);
        QTest::mouseRelease(&find(widget), Qt::LeftButton, {}, to);
        settle();
    }
    void begin()
    {
        choose("ask-first", "The attacker");
        click("do-start");
    }
    int men(const QString& army) { return menOf(pickArmy(state(), army)); }

private:
    static QString scenarioOf(Sketch& sketch)
    {
        static const QTemporaryDir folder;
        sketch.army("A", "Elves", "0504", "riders 200, shooters 200").army("D", "Orcs", "0505", "spears 400");
        QString text = sketch.toml();
        QString rules = ruleSetText("fantasy");
        for (const auto& [from, to] : sketch.ruleChanges)
            rules.replace(from, to);
        writeBytes(folder.filePath("rules.toml"), rules.toUtf8());
        writeBytes(folder.filePath("sketch.toml"), text.replace("'fantasy'", "'rules.toml'").toUtf8());
        return folder.filePath("sketch.toml");
    }
};

QString commandLine(const QString& words)
{
    QBuffer in;
    QString said;
    QTextStream out(&said);
    const ExitStatus status = runCommandLine(words.split(u' '), {in, out, out});
    return fill("%1 %2", status, said);
}

class SideWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aWholePursuitWithoutACampaign()
    {
        AtTheTable table;
        table.trigger("play-pursuit");
        const QPoint first = table.find<RoadPicture>("road").counterOf(0).center().toPoint();
        table.dragOn("road", first, first + QPoint(table.find("road").width() / 12, 0));
        CONTAINS(table.textOf("game-log"), "Men-at-arms is 96″ from the far end");
        table.click("do-start");
        for (int turn = 1; turn <= 3; ++turn)
            table.press(Qt::Key_Return);
        QVERIFY(table.find<RoadPicture>("road").counterOf(0).center().x()
                > first.x() + table.find("road").width() / 3.0);
        CONTAINS(table.textOf("headline"), "Turn 4: the pursuers roll");
        table.click("real-dice");
        table.act("reinforce", "7");
        CONTAINS(table.textOf("problem"), "A D6 cannot show 7. Give a number from 1 to 6. (U3)");
        table.throwDice("six");
        CONTAINS(table.textOf("problem"), "not a number");
        table.click("face-6");
        table.type("ask-heavy-cavalry", "2");
        table.type("ask-archers", "4");
        table.click("go");
        CONTAINS(table.textOf("problem"), "too many archers");
        table.type("ask-archers", "3");
        table.click("go");
        table.card("A♥");

        table.restart();
        table.trigger("play-pursuit");
        CONTAINS(table.textOf("headline"), "Pursuers 1 to act");
        table.act("charge", "4 4");
        table.click("do-melee");
        table.type("ask-own-count", "1");
        table.type("ask-foe-count", "1");
        table.click("go");
        table.throwDice("61");
        CONTAINS(table.textOf("game-log"), "Men-at-arms loses 1 × heavy cavalry.\n");
        table.click("game-undo");
        LACKS(table.textOf("game-log"), "Killed");
        table.act("cart", "2");
        table.click("go");
        table.act("carry-off");
        table.card("2♠");
        table.act("leave");
        CONTAINS(table.textOf("headline"), "the leader got away");
        CONTAINS(table.textOf("hints"), "Carts carried off: 1");
        table.click("game-restart");
        table.click("confirm");
        CONTAINS(table.textOf("headline"), "Set out the column");
    }

    void aPursuitIsOfferedAndReturnsItsResult()
    {
        AtTheTable table(Sketch().rule("offered = false", "offered = true"));
        table.click("withdraw-defender");
        table.click("confirm");
        QTRY_COMPARE(table.dialog(), "offer-pursuit");
        table.click("confirm");
        QTRY_COMPARE(table.dialog(), "side-game");
        table.click("do-start");
        table.card("2♠");
        table.act("leave");

        table.restart();
        table.trigger("pursue");
        table.click("confirm");
        QTRY_COMPARE(table.dialog(), "side-game");
        table.card("A♠");
        table.act("leave");
        table.click("do-result");
        CONTAINS(table.textOf("outcomes"), "A pursues D");
        QCOMPARE(table.men("D"), 360);
        table.click("confirm");
        // Ten figures of six men got away, and half of the other 300.
        QCOMPARE(table.men("D"), 210);
        QCOMPARE(table.dialog(), "");
        QVERIFY(chasesOnOffer(table.workspace().session().file()).empty());
        REFUSED(reopenProposal(table.workspace().session(), 1, "again"), "Undo the pursuit first");
        table.workspace().session().undo();
        QCOMPARE(countOf(chasesOnOffer(table.workspace().session().file())), 1);
    }

    void aWithdrawalFoughtOutAsAPursuit()
    {
        AtTheTable table{Sketch()};
        table.trigger("pursue-defender");
        table.click("do-start");
        table.card("A♠");
        table.act("leave");
        table.click("do-result");
        table.click("confirm");
        QCOMPARE(table.men("D"), 200);
        QVERIFY(table.state().battles.empty());
        table.workspace().session().perform(reopenProposal(table.workspace().session(), 1, "wrong side"));
        QCOMPARE(table.men("D"), 400);
    }

    void theUmpireRunsAGameThroughARestart()
    {
        AtTheTable table{Sketch()};
        table.click("open-umpire");
        table.begin();
        table.dragOn("board", table.placeOf("A1"), table.placeOf("D1"));
        CONTAINS(table.textOf("game-log"), "A1 Riders charges the front of D1 Spears");
        table.click("real-dice");
        table.press(Qt::Key_Return);
        CONTAINS(table.textOf("die-wanted"), "Throw a D6. A1 on D1: to hit");
        table.throwDice("6");
        table.click("face-1");
        table.throwDice("1");
        CONTAINS(table.textOf("die-wanted"), "Throw 2 D6. D1 on A1");
        table.throwDice("111");
        CONTAINS(table.textOf("problem"), "too many dice: this takes 2");
        CONTAINS(table.textOf("dice-given"), "6 1 1");
        table.click("close");
        CONTAINS(table.textOf("problem"), "not saved yet");
        table.throwDice("11");
        CONTAINS(table.textOf("game-log"), "D1 Spears takes 2 casualties");
        table.click("real-dice");
        table.click("close");
        table.click("close");

        table.restart();
        table.click("battle-1");
        table.click("open-umpire");
        table.pick("D1");
        CONTAINS(table.textOf("card"), "Move 4 cm · Save 6+ · Morale 3+");
        CONTAINS(table.textOf("card"), "2 of 4 hits · in melee with A1");
        table.click("measure");
        CONTAINS(table.textOf("card"), "Move 1.6 in");
        table.click("measure");
        table.click("do-add-hit");
        table.click("do-destroy");
        table.pick("D1");
        table.click("do-surround");
        for (int stand = 2; stand <= 6; ++stand) {
            table.pick(fill("D%1", stand));
            table.click("do-destroy");
        }
        CONTAINS(table.textOf("headline"), "The attacker wins");
        table.click("confirm");
        QVERIFY(table.find<QRadioButton>("winner-attacker").isChecked());
        CONTAINS(table.find("D1").accessibleName(), "Surrounded: taken");
        table.click("preview");
        CONTAINS(table.textOf("doubts"), "D1 carries 50 men, and costs 100");
        table.click("confirm");
        QTRY_COMPARE(table.dialog(), "preview");
        table.click("confirm");
        QVERIFY(table.state().battles.empty());
    }

    void aResultIsQueriedAndAmendedFromWhatWasEntered()
    {
        AtTheTable table{Sketch()};
        for (const char* name : {"A1", "A2", "A3", "A4", "A5", "A6", "winner-attacker", "preview"})
            table.click(name);
        CONTAINS(table.textOf("doubts"), "The attacker is marked as the winner, but its losses have broken it");
        for (const char* name : {"close", "winner-defender", "D3", "preview", "confirm"})
            table.click(name);
        table.trigger("amend");
        table.type("reason", "a slip");
        table.click("confirm");
        QTRY_COMPARE(table.dialog(), "battle");
        QVERIFY(table.find<QRadioButton>("winner-defender").isChecked());
        CONTAINS(table.textOf("tally-attacker"), "2 of 8 left");
        CONTAINS(table.find("D3").accessibleName(), "Destroyed");

        const auto run = [&](const QString& words) {
            return commandLine(words.section(u' ', 0, 0) + u' ' + table.path() + u' ' + words.section(u' ', 1));
        };
        CONTAINS(run("result 1 --winner attacker --lost A1,D1 --surrounded D2=killed --retreat 0405"),
                 "D2 carries 50 men");
        Session renaming(table.path());
        renaming.perform(
            setupProposal("Elves", [](Draft& draft) { restylePlayer(draft, {"player/Elves"}, "Sidhe", "#336633"); }));
        CONTAINS(run("amend 1 --surrounded D3=killed --reason slip --preview"), "Stand D2");
        const QString amended = run("amend 1 --lost D4 --reason slip");
        for (const char* part : {"victory for Sidhe", "Stand D4", "D2 (Spears) was surrounded", "to 0405"})
            CONTAINS(amended, part);
        LACKS(amended, "Stand A1");
    }

    void aSelectionDoesNotOutlastARefusal()
    {
        AtTheTable table{Sketch()};
        table.click("open-umpire");
        table.begin();
        table.dragOn("board", table.placeOf("A5"), table.placeOf("A5") + QPoint(0, 20));
        table.pick("A5");
        table.pick("D1");
        table.click("do-shoot");
        CONTAINS(table.textOf("problem"), "A5 may not shoot after moving");
        QVERIFY(!table.findWidget("card") && !table.findWidget("do-shoot"));
        table.pick("A6");
        table.pick("D2");
        table.click("do-shoot");
        CONTAINS(table.textOf("game-log"), "A6 shoots at D2");
    }

    void aTurnWithAMeleeLeftEndsOnlyOnASecondClick()
    {
        AtTheTable table{Sketch()};
        table.click("open-umpire");
        table.begin();
        table.dragOn("board", table.placeOf("A1"), table.placeOf("D1"));
        table.pick("A1");
        QVERIFY(table.findWidget("do-fight") && !table.findWidget("do-fight-all"));
        table.click("do-turn");
        CONTAINS(table.textOf("caution"), "Melees not yet fought: 1");
        CONTAINS(table.textOf("headline"), "the attacker");
        table.click("go");
        CONTAINS(table.textOf("headline"), "the defender");
    }

    void theWheelLeavesAFieldAsItIs()
    {
        AtTheTable table{Sketch()};
        table.click("open-umpire");
        auto& box = table.find<QComboBox>("ask-first");
        QWheelEvent down({5, 5}, box.mapToGlobal(QPoint(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&box, &down);
        QCOMPARE(box.currentIndex(), 0);
    }

    void theTableWorksByKeys()
    {
        AtTheTable table{Sketch()};
        table.click("open-umpire");
        table.find("board").setFocus();
        const QPoint start = table.placeOf("A2");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Up, Qt::Key_R})
            table.press(key);
        QVERIFY(table.placeOf("A2").y() < start.y());
        CONTAINS(table.textOf("game-log"), "A2 Riders turns");
        table.press(Qt::Key_Escape);
        table.press(Qt::Key_Escape);
        QVERIFY(table.dialog() == "table" && !table.findWidget("card"));
        table.press(Qt::Key_Return);
        CONTAINS(table.textOf("headline"), "Turn 1");
    }

    void aWholeBattleWithBeasts()
    {
        AtTheTable table{Sketch()};
        table.trigger("battle-beasts");
        table.click("go");
        table.begin();
        table.click("real-dice");
        table.act("enter", "3 4");
        // Nothing but the dice has a box to tick.
        const auto boxes = table.top()->findChildren<QCheckBox*>();
        QCOMPARE(std::ranges::count_if(boxes, &QWidget::isVisible), 1);
        LACKS(table.textOf("ticked-near"), "D1");
        table.trigger("ask-near-D1");
        CONTAINS(table.textOf("ticked-near"), "D1");
        table.click("real-dice");
        table.click("do-beast-charge");
        if (table.findWidget("do-hold"))
            table.click("do-hold");

        table.restart();
        table.click("battle-1");
        table.click("open-umpire");
        table.pick("D1");
        table.click("do-overrun");
        CONTAINS(table.textOf("problem"), "A unit among rocks cannot be overrun");
        for (const char* action : {"do-rocks", "do-overrun"}) {
            table.pick("D1");
            table.click(action);
        }
        CONTAINS(table.textOf("tally-defender"), "7 of 8 left");
        for (const char* name : {"confirm", "winner-attacker", "preview"})
            table.click(name);
        CONTAINS(table.textOf("outcomes"), "D1 (Spears) was routed by beasts");
        table.click("confirm");
        QVERIFY(table.state().battles.empty() && pickArmy(table.state(), "A").prisoners.empty());
    }

    void aWholeBattleAgainstTheSoloOpponent()
    {
        AtTheTable table{Sketch()};
        table.trigger("battle-solo");
        table.click("go");
        table.dragOn("board", table.placeOf("?1"), table.placeOf("?1") + QPoint(15, 0));
        CONTAINS(table.textOf("game-log"), "?1 moves");
        table.begin();
        // The people walk forward until they see the blinds, and take whatever is proposed.
        for (int i = 0; i < 600 && !table.textOf("headline").contains("broken"); ++i) {
            if (i < 40 && table.findWidget("do-advance"))
                table.click("do-advance");
            table.press(Qt::Key_Return);
        }
        CONTAINS(table.textOf("headline"), "has broken");
        const bool peopleWon = table.textOf("headline").contains("The attacker wins");
        table.press(Qt::Key_Return);
        QVERIFY(table.find<QRadioButton>(peopleWon ? "winner-attacker" : "winner-defender").isChecked());
    }

    void aDamagedSavedGameIsReported()
    {
        AtTheTable table;
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        folder.mkpath(".");
        writeBytes(folder.filePath("solo.json"), R"({"version": 2})");
        table.trigger("play-solo");
        CONTAINS(table.textOf("problem"), "newer release");
        table.click("go");
        CONTAINS(table.textOf("headline"), "Turn 1");
    }

    void eachReferenceIsOnePage()
    {
        const QTemporaryDir folder;
        for (const SideGameKind kind : {SideGameKind::Solo, SideGameKind::Pursuit, SideGameKind::Beasts}) {
            writeSideGameReference(folder.filePath("page.pdf"), kind, rulesTextOf({}));
            QCOMPARE(bytesOf(folder.filePath("page.pdf")).count("/Type /Page\n"), 1);
        }
    }

    void rollLooksUpAnyTable()
    {
        const auto json = [](const QString& words) {
            const QJsonObject roll = QJsonDocument::fromJson(commandLine(words + " --json").mid(2).toUtf8()).object();
            return fill("%1 %2 %3", roll["die"].toInt(), roll["total"].toInt(), roll["result"].toString());
        };
        QCOMPARE(json("roll solo-action --die 5 --with elite"), "5 6 fervour");
        QCOMPARE(json("roll solo-return --die 6 --with gone --with gone --with destroyed"), "6 3 blind");
        QCOMPARE(json("roll pursuit-shot-long --die 1 --with armour"), "1 2 hit");
        QCOMPARE(json("roll subsistence --die 6 --with winter --rules medieval"), "6 5 loss");
        CONTAINS(commandLine("roll diplomacy"), "0 diplomacy: D6 shows");
        CONTAINS(commandLine("roll solo-blind --die 7"), "1 A D6 cannot show 7. Give a number from 1 to 6. (O2)");
        CONTAINS(commandLine("roll solo-acton"), "solo-action");
        CONTAINS(commandLine("roll solo-action --with elit"), "no modifier “elit”");
        CONTAINS(commandLine("tables"), "pursuit-first (U3): D6: 1–4 light, 5–6 heavy");
    }
};

SUITE(SideWindowTest)

} // namespace side_window_test

#include "side_window_test.moc"
