#include "model/lookup.h"
#include "referee/typed_input.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "window/workspace.h"

#include <QListWidget>
#include <QTreeWidget>

using namespace bg;
using namespace bg::test;

namespace wider_war_window_test {

Game gameOf(WindowDriver& gm)
{
    return Game(gm.state());
}

class WiderWarWindowTest : public QObject {
    Q_OBJECT

private slots:
    void anEventIsSprung()
    {
        WindowDriver gm("big-game");
        const int men = gameOf(gm).men("Royal Army");
        gm.trigger("spring-event");
        gm.choose("target", "Royal Army");
        QCOMPARE(gm.textOf("struck").trimmed(), "Royal Army");
        gm.click("confirm");
        CONTAINS(gm.textOf("event"), "Say what happens");
        gm.type("text", "Fever.");
        gm.type("loss", "10");
        gm.click("halt");
        gm.click("confirm");
        QVERIFY(gameOf(gm).men("Royal Army") < men && gameOf(gm).army("Royal Army").isHalted);
    }

    void anEventIsToldToTheTickedPlayers()
    {
        WindowDriver gm("big-game");
        gm.trigger("spring-event");
        QVERIFY(!gm.findWidget("readers"));
        gm.type("text", "A comet.");
        gm.choose("told", "Only");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "Tick the players");
        auto& readers = gm.find<QListWidget>("readers");
        readers.setCurrentItem(readers.findItems("Aztecs", Qt::MatchStartsWith).at(0));
        QTest::keyClick(&readers, Qt::Key_Space);
        gm.click("confirm");
        CONTAINS(gm.textOf("notice"), "go to: Aztecs.");
        CONTAINS(Desk::run({"preview", gm.path(), "--as", "Aztecs"}), "A comet.");
        LACKS(Desk::run({"preview", gm.path(), "--as", "Orcs"}), "A comet.");
    }

    void allThatAnEventStrikesCanBeRead()
    {
        WindowDriver gm("big-game");
        gm.trigger("spring-event");
        gm.choose("victim", "All that is in");
        gm.choose("target", "The Spine");
        const QWidget& struck = gm.find("struck");
        QVERIFY(struck.height() >= struck.heightForWidth(struck.width()));
        QVERIFY(struck.height() >= 2 * struck.fontMetrics().height());
    }

    void aSumIsEnteredAndPaidOn()
    {
        WindowDriver gm("ember-crown");
        const PlayerId player = gameOf(gm).player("Highlanders");
        gm.trigger("ledgers");
        gm.choose("player", "Highlanders");
        gm.type("sum", "50");
        gm.type("reason", "a ransom");
        gm.click("enter");
        QCOMPARE(sumOf(gm.state().players.at(player), "gold"), 350);
        gm.press(Qt::Key_Escape);
        gm.workspace().select(commanderPiece(player));
        WindowDriver::settle();
        gm.click("pay");
        gm.type("sum", "20");
        gm.click("confirm");
        QCOMPARE(gm.state().orders.begin()->sum, 20);
    }

    void aPactAndAGiftAreOrdered()
    {
        WindowDriver gm("big-game");
        gm.workspace().select(commanderPiece(gameOf(gm).player("Elves")));
        WindowDriver::settle();
        gm.click("pact");
        gm.choose("terms", "Offer a truce to Aztecs");
        gm.click("confirm");
        gm.clickMap(gm.pointOf(pieceOf(gameOf(gm).army("Royal Army").id)));
        gm.click("cede");
        gm.choose("heir", "Elves");
        gm.click("confirm");
        gm.click("resolve-turn");
        gm.click("confirm");
        QCOMPARE(gm.state().offers.size(), 1);
        QCOMPARE(gameOf(gm).army("Royal Army").owner, gameOf(gm).player("Elves"));
    }

    void peopleChangeSidesAndQuitAfterAPreview()
    {
        WindowDriver gm("big-game");
        gm.trigger("player-changes-side");
        gm.choose("player", "Arabs");
        gm.choose("side", "Good");
        gm.click("next");
        CONTAINS(gm.find<QListWidget>("effects").item(0)->text(), "Arabs goes over to Good");
        QCOMPARE(gm.state().sides.size(), 4);
        gm.click("confirm");
        QCOMPARE(gm.state().sides.size(), 3);
        gm.trigger("player-quits");
        gm.choose("player", "Arabs");
        gm.choose("heir", "Elves");
        gm.click("next");
        gm.click("confirm");
        QCOMPARE(gm.state().players.size(), 7);
    }

    void aNewcomerGetsWhatIsTicked()
    {
        WindowDriver gm("big-game");
        gm.trigger("player-joins");
        auto& tree = gm.find<QTreeWidget>("portion");
        tree.setCurrentItem(tree.findItems("Centaurs", Qt::MatchRecursive).constFirst());
        QTest::keyClick(&tree, Qt::Key_Space);
        gm.type("name", "Horsemen");
        gm.click("next");
        gm.click("confirm");
        QCOMPARE(gameOf(gm).army("Centaurs").owner, gameOf(gm).player("Horsemen"));
    }
};

SUITE(WiderWarWindowTest)

} // namespace wider_war_window_test

#include "wider_war_window_test.moc"
