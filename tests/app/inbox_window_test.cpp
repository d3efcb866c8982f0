#include "model/lookup.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/screen_critic.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>

using namespace bg;
using namespace bg::test;

namespace inbox_window_test {

const QString chat =
    "[19:01] Elves: Green Host: move 0302\n[19:02] Orcs: Grey Horde: move 0303\n[19:03] rocky: Iron Band: hold";

class InboxWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedChatHasAReplyForEachAndAsksWhoTheStrangerIs()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.paste(chat);
        QTRY_VERIFY(gm.textOf("status").contains("From Elves, Orcs"));
        QVERIFY(gm.state().orders.empty());
        gm.click("accept");
        QCOMPARE(gm.state().orders.size(), 2);
        gm.clickLink("answer", "copy:1");
        CONTAINS(QApplication::clipboard()->text(), "Grey Horde");
        LACKS(QApplication::clipboard()->text(), "Green Host");
        CONTAINS(gm.textOf("turn"), "who rocky is");

        gm.clickLink("answer", "senders:");
        QCOMPARE(faultsOf(*gm.top()), QStringList());
        gm.choose("sender-rocky", "Dwarves");
        gm.click("confirm");
        CONTAINS(gm.textOf("status"), "Accepted from Dwarves");
        QCOMPARE(gm.state().orders.size(), 3);
        QVERIFY(!gm.findWidget("show-loose-ends"));

        gm.type("text", chat);
        QTRY_VERIFY(gm.textOf("status").contains("No new orders"));
        gm.click("read-old");
        CONTAINS(gm.textOf("status"), "From Elves, Orcs, Dwarves");
    }

    void aDroppedChatIsSorted()
    {
        WindowDriver gm(fixture("vale.toml"));
        writeBytes(gm.folder() + "/chat.txt", chat.toUtf8());
        gm.click("paste-orders");
        gm.drop("inbox", {"chat.txt"});
        QCOMPARE(gm.textOf("late"), "No orders yet from: Dwarves, Aztecs.");
        CONTAINS(gm.textOf("answer"), "They would fit Dwarves");
    }

    void aFormReturnedUnchangedIsAnAnswerInTheTurnPanelToo()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.paste("# from Dwarves\nturn 1\nIron Band:");
        gm.click("accept");
        LACKS(gm.textOf("late"), "Dwarves");
        QCOMPARE(gm.textOf("turn").count("no orders yet"), 3);
        CONTAINS(gm.textOf("turn"), "carries on");
    }

    void ignoredLinesHaveTheirReasonsAndLongRunsAreFolded()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.paste("Hi!\nNice day\nThanks\nGreen Host: hold\n> Dear all\n> lovely weather\n> # see you\n"
                 "> Green Host: move 0302");
        gm.click("accept");
        for (const char* part : {"Nice day — It names no piece", "Lines 5 to 7 ignored",
                                 "Green Host: move 0302 — It is quoted, and another line"})
            CONTAINS(gm.textOf("answer"), part);
        LACKS(gm.textOf("answer"), "lovely");
    }

    void manyLooseEndsHideNeitherThePlayersNorEachOther()
    {
        WindowDriver gm(fixture("vale.toml"));
        QString text = "# from Orcs";
        for (int hex = 9901; hex <= 9912; ++hex)
            text += "\nGreen Host: move " + QString::number(hex);
        gm.workspace().session().receiveOrders(PlayerId{"player/Elves"}, "Green Host: move 9900");
        gm.paste(text);
        gm.choose("sender", "Elves");
        gm.click("accept");
        const QString panel = gm.textOf("turn");
        CONTAINS(panel, "Loose ends: 14");
        QVERIFY(panel.lastIndexOf("no orders yet") < panel.indexOf("is refused"));
        gm.click("resolve-turn");
        QCOMPARE(gm.textOf("unsettled").count("is refused"), 13);
        CONTAINS(gm.textOf("unsettled").section(u'\n', 0, 0), "headed as from Orcs");
        QCOMPARE(faultsOf(*gm.top()), QStringList());
    }

    void looseEndsOutlastARestartAndAreHiddenFromPlayers()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.paste("# from Orcs\nGreen Host: move 9999");
        gm.choose("sender", "Elves");
        CONTAINS(gm.textOf("answer"), "headed as from Orcs");
        gm.click("accept");
        gm.restart();
        CONTAINS(gm.textOf("turn"), "Elves: “Green Host: move 9999” is refused.");
        gm.click("resolve-turn");
        for (const char* part : {"9999", "headed as from Orcs"})
            CONTAINS(gm.textOf("unsettled"), part);
        gm.click("close");
        gm.choose("view-as", "Elves");
        LACKS(gm.textOf("turn"), "9999");
        QVERIFY(!gm.findWidget("show-loose-ends"));
        gm.workspace().setViewer({});

        gm.workspace().sendTo(pieceOf(pickArmy(gm.state(), "Green Host").id),
                              gm.state().commanders.at({"player/Dwarves"}).hex.value(), false);
        WindowDriver::settle();
        LACKS(gm.textOf("turn"), "9999");
        gm.click("show-loose-ends");
        QCOMPARE(faultsOf(*gm.top()), QStringList());
        gm.click("dismiss");
        QCOMPARE(gm.dialog(), "");
        QVERIFY(!gm.findWidget("show-loose-ends"));
    }
};

SUITE(InboxWindowTest)

} // namespace inbox_window_test

#include "inbox_window_test.moc"
