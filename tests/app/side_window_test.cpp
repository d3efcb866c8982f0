#include "cli/command_line.h"
#include "model/lookup.h"
#include "referee/corrections.h"
#include "sheets/side_game_reference.h"
#include "support/files.h"
#include "support/game.h"
#include "support/window_driver.h"
#include "window/side_games/solo_diagram.h"

#include <QBuffer>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace bg;
using namespace bg::test;

namespace side_window_test {

using namespace bg::solo;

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
        table.click("go");
        // Nine cards and a shuffle, for each turn of the head start.
        for (int i = 0; i < 30; ++i)
            table.press(Qt::Key_Return);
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
        table.act("charge", "4");
        table.act("melee", "6 1");
        CONTAINS(table.textOf("game-log"), "Killed: heavy cavalry of Men-at-arms");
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
        table.click("go");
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
        table.click("go");
        table.card("A♠");
        table.act("leave");
        table.click("do-result");
        table.click("confirm");
        QCOMPARE(table.men("D"), 200);
        QVERIFY(table.state().battles.empty());
        table.workspace().session().perform(reopenProposal(table.workspace().session(), 1, "wrong side"));
        QCOMPARE(table.men("D"), 400);
    }

    void aWholeBattleWithBeasts()
    {
        AtTheTable table{Sketch()};
        table.trigger("battle-beasts");
        table.click("real-dice");
        table.click("go");
        table.act("enter", "3 9");
        table.click("do-charge");
        table.choose("ask-target", "D1");
        table.click("ask-near-16");
        table.click("go");
        CONTAINS(table.textOf("game-log"), "D1 Spears runs a full move in two halves");
        for (int half = 0; half < 2; ++half) {
            table.click("do-overrun");
            table.choose("ask-unit", "D1");
            table.click("go");
        }

        table.restart();
        table.click("battle-1");
        table.trigger("battle-beasts");
        table.act("shoot");
        CONTAINS(table.textOf("problem"), "Cavalry cannot hurt a beast");
        table.choose("ask-unit", "A5");
        table.type("ask-shots", "5");
        table.click("go");
        table.throwDice("7 8 9 10 7");
        CONTAINS(table.textOf("game-log"), "Beast 1 is dead");
        table.click("do-end");
        table.click("ask-killed-D2");
        table.click("go");
        table.click("do-result");
        CONTAINS(table.textOf("outcomes"), "D1 (Spears) was routed by beasts");
        const int killed = table.textOf("outcomes").section("beasts: ", 1).section(u' ', 0, 0).toInt();
        table.click("confirm");
        QCOMPARE(table.men("D"), 300 - killed);
        QVERIFY(table.state().battles.empty() && pickArmy(table.state(), "A").prisoners.empty());
    }

    void aWholeBattleAgainstTheSoloOpponent()
    {
        AtTheTable table{Sketch()};
        table.trigger("battle-solo");
        table.click("real-dice");
        table.click("go");
        const Blind blind =
            dynamic_cast<Solo&>(openSolo(table.workspace().session().file(), 1).table->game()).state().blinds.at(0);
        auto& diagram = table.find<SoloDiagram>("diagram");
        const QPoint from = diagram.tableTransform().map(QPoint(blind.x, blind.y));
        QTest::mousePress(&diagram, Qt::LeftButton, {}, from);
        QTest::mouseMove(&diagram, from + QPoint(15, 0));
        QTest::mouseRelease(&diagram, Qt::LeftButton, {}, from + QPoint(15, 0));
        WindowDriver::settle();
        CONTAINS(table.textOf("game-log"), "Blind 1 is ");
        for (int i = 0; i < 4; ++i)
            table.act("spot", "5 1 1 1");
        table.act("general");
        table.act("turn");
        table.act("act", "1 6 6 1");
        CONTAINS(table.textOf("game-log"), "gone for good");

        table.restart();
        table.click("battle-1");
        table.trigger("battle-solo");
        table.act("act", "5 1 1");
        for (int i = 0; i < 5; ++i)
            table.act("destroy");
        CONTAINS(table.textOf("headline"), "The opponent is broken");
        table.act("end");
        table.click("do-result");
        QCOMPARE(table.textOf("outcomes").count("D6 shows"), 5);
        table.click("confirm");
        QVERIFY(table.state().battles.empty());
        QVERIFY(table.men("D") >= 150 && table.men("D") <= 275);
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
