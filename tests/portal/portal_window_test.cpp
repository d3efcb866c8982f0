#include "bots/bot.h"
#include "orders/order_text.h"
#include "portal/club_night.h"
#include "post/remembered_packs.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QTextBrowser>

using namespace bg;
using namespace bg::test;

namespace portal_window_test {

int freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

// Leaves the dialog open.
int openPortal(WindowDriver& gm)
{
    const int port = freePort();
    gm.trigger("portal");
    gm.type("port", QString::number(port));
    gm.click("switch");
    return port;
}

void chooseReader(WindowDriver& gm, const QString& name)
{
    auto& list = gm.find<QListWidget>("readers");
    const QListWidgetItem* item = list.findItems(name, Qt::MatchExactly).at(0);
    list.scrollToItem(item);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(item).center());
}

// As a phone's camera reads it from the screen.
QString scannedPath(WindowDriver& gm, const QString& name)
{
    chooseReader(gm, name);
    gm.top()->grab().save(gm.folder() + "/dialog.png");
    QProcess scanner;
    scanner.start("zbarimg", {"--raw", "--quiet", "--nodbus", gm.folder() + "/dialog.png"});
    scanner.waitForFinished(120'000);
    return QUrl(scanner.readAllStandardOutput().trimmed()).path();
}

QString orderOf(WindowDriver& gm, const QString& player)
{
    const PlayerView view = gm.workspace().session().view(pickPlayer(gm.state(), player).id);
    return orderText(view, botOrders(view).at(0));
}

class PortalWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aClubNightInMidCampaign()
    {
        WindowDriver gm("big-game");
        Desk::run({"simulate", gm.path(), "--turns", "7"});
        gm.restart();
        QVERIFY(!gm.findWidget("portal-sign"));
        const int port = openPortal(gm);
        CONTAINS(gm.textOf("status"), fill("open at http://127.0.0.1:%1", port));
        CONTAINS(gm.textOf("status"), "packs are due");
        gm.click("cards");
        CONTAINS(gm.textOf("portal"), "would work on no phone");
        gm.click("issue");
        LACKS(gm.textOf("status"), "packs are due");
        const QString elves = scannedPath(gm, "Elves");
        const QString orcs = scannedPath(gm, "Orcs");
        gm.press(Qt::Key_Escape);
        CONTAINS(gm.textOf("portal-sign"), "is open");
        CONTAINS(Call(port, getting(elves)).answer().body(), "Turn 8");

        const auto ticks = [&] { return gm.textOf("turn").count(QRegularExpression("✓ [0-9]+ order")); };
        const auto send = [&](const QString& link, const QString& text) {
            return Call(port, posting(link + "orders", text.toUtf8())).answer();
        };
        QCOMPARE(ticks(), 0);
        QCOMPARE(statusesOf(send(elves, orderOf(gm, "Elves"))), "understood");
        QTRY_COMPARE_WITH_TIMEOUT(ticks(), 1, 60'000);
        CONTAINS(gm.textOf("turn"), "Packs are written");

        // The log is only added to, and must read as if it were written anew.
        send(elves, "commander: hold");
        QTRY_VERIFY_WITH_TIMEOUT(gm.find<QTextBrowser>("log").toPlainText().contains("commander: hold"), 60'000);
        const QString log = gm.find<QTextBrowser>("log").toPlainText();
        gm.choose("view-as", "Orcs");
        gm.choose("view-as", "the GM");
        QCOMPARE(gm.find<QTextBrowser>("log").toPlainText(), log);

        // An order that comes while the GM reads the preview is neither lost nor resolved unseen.
        gm.click("resolve-turn");
        CONTAINS(gm.textOf("awaited"), "Orcs");
        QCOMPARE(statusesOf(send(orcs, orderOf(gm, "Orcs"))), "understood");
        QTest::mouseClick(&gm.find("confirm"), Qt::LeftButton);
        WindowDriver::settle();
        QCOMPARE(gm.state().campaign.turn, 8);
        CONTAINS(gm.textOf("preview"), "made anew");
        LACKS(gm.textOf("awaited"), "Orcs");
        QCOMPARE(statusesOf(send(orcs, "commander: move Atlantis")), "refused");
        QTest::mouseClick(&gm.find("confirm"), Qt::LeftButton);
        CONTAINS(gm.textOf("unsettled"), "Atlantis");
        gm.click("confirm");
        QCOMPARE(gm.state().campaign.turn, 9);
        CONTAINS(gm.textOf("portal-sign"), "waits for this turn's packs");
        QCOMPARE(send(elves, "commander: hold").status(), 409);

        gm.click("write-packs");
        CONTAINS(gm.textOf("portal-sign"), "is open");
        CONTAINS(Call(port, getting(elves)).answer().body(), "Turn 9");

        gm.trigger("undo");
        gm.click("write-packs");
        CONTAINS(gm.textOf("portal-sign"), "is open");

        gm.window().openCampaign(gm.path());
        WindowDriver::settle();
        gm.click("portal-sign");
        chooseReader(gm, "Elves");
        gm.click("replace");
        gm.click("confirm");
        QCOMPARE(Call(port, getting(elves)).answer().status(), 404);
        gm.click("copy");
        QCOMPARE(Call(port, getting(QUrl(QApplication::clipboard()->text()).path())).answer().status(), 200);
        gm.click("switch");
        REFUSED(Call(port, {}), "No connection");
    }

    void ordersDoNotDisturbAResultBeingEntered()
    {
        WindowDriver gm(fixture("../order_pad/fells.toml"));
        const QString orders = gm.folder() + "/orders.txt";
        writeBytes(orders, "Green Host: move 0603\ncommander: join Green Host");
        Desk::run({"orders", gm.path(), "--player", "Elves", orders});
        Desk::run({"turn", gm.path()});
        gm.restart();
        const int port = openPortal(gm);
        gm.click("issue");
        const QString orcs = scannedPath(gm, "Orcs");
        gm.press(Qt::Key_Escape);
        const auto write = [&](const QByteArray& words) {
            return statusesOf(Call(port, posting(orcs + "orders", "to GM: " + words)).answer());
        };
        const auto fallen = [&] {
            const QList<QCheckBox*> boxes = gm.top()->findChildren<QCheckBox*>();
            return *std::ranges::find(boxes, "Elves (★ A1)", &QCheckBox::text);
        };
        gm.click("battle-1");
        QTest::mouseClick(fallen(), Qt::LeftButton, {}, {8, fallen()->height() / 2});
        QCOMPARE(write("one"), "understood");
        gm.workspace().session().refresh();
        QVERIFY(fallen()->isChecked());
        gm.click("winner-defender");
        gm.click("preview");
        QCOMPARE(gm.dialog(), "preview");
        QCOMPARE(write("two"), "understood");
        gm.click("confirm");
        QVERIFY(gm.state().battles.empty());
        QCOMPARE(gm.state().notes.size(), 2);
    }

    void saysWhatIsWrongWithItsSettings()
    {
        WindowDriver gm(fixture("ashford.toml"));
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        gm.trigger("portal");
        gm.type("port", QString::number(taken.serverPort()));
        gm.click("switch");
        CONTAINS(gm.textOf("portal"), "is in use");
        gm.type("proxy", "my club");
        CONTAINS(gm.textOf("status"), "no web address");
        QVERIFY(gm.find<QLabel>("code").pixmap().isNull());
        gm.type("proxy", "https://club.example.org/");
        CONTAINS(gm.find<QLineEdit>("url").text(), "https://club.example.org/p/");
        gm.click("cards");
        QCOMPARE(gm.dialog(), "pages");
        gm.press(Qt::Key_Escape);

        gm.type("proxy", "");
        gm.press(Qt::Key_Escape);
        gm.trigger("portal");
        CONTAINS(gm.find<QLineEdit>("url").text(), "http://127.0.0.1");

        // Chosen, but never opened.
        LACKS(gm.textOf("status"), "not encrypted");
        gm.find<QComboBox>("reach").addItem("A network", "192.0.2.1");
        gm.choose("reach", "A network");
        CONTAINS(gm.textOf("status"), "not encrypted");
    }

    void rememberedPacksAreNeverStale()
    {
        const Desk desk;
        Session::create(desk.path(), fixture("ashford.toml"), "1");
        Session session(desk.path());
        RememberedPacks remembered;
        const auto states = [](const std::vector<PackStatus>& packs) {
            QString text;
            for (const PackStatus& pack : packs)
                text += QString::number(static_cast<int>(pack.state));
            return text;
        };
        QStringList seen;
        const auto orders = [&](const QByteArray& text) {
            return QStringList{"orders", "--player", "Elves", desk.write(QString::number(qHash(text)), text)};
        };
        const QStringList packs{"packs", "--out", desk.path("packs")};
        for (QStringList command :
             {orders("to Orcs: Hello"), packs, orders("Silver Host: move 0303"), orders("to Orcs: cancel"), packs,
              orders("Silver Host: delegate Dwarves"), QStringList{"undo"}, QStringList{"note", "Rain.", "--news"},
              packs, QStringList{"turn"}}) {
            command.insert(1, desk.path());
            Desk::run(command);
            session.refresh();
            seen << states(packStatuses(session));
            QCOMPARE(states(remembered.of(session)), seen.back());
        }
        seen.removeDuplicates();
        QVERIFY(seen.size() >= 3);
    }
};

SUITE(PortalWindowTest)

} // namespace portal_window_test

#include "portal_window_test.moc"
