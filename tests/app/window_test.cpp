#include "model/lookup.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "window/campaign_files.h"
#include "window/map/map_widget.h"

#include <QMessageBox>
#include <QScopeGuard>
#include <QSettings>

using namespace bg;
using namespace bg::test;

namespace window_test {

const QString vale = fixture("vale.toml");

Piece army(WindowDriver& gm, const QString& name)
{
    return pieceOf(pickArmy(gm.workspace().planned(), name).id);
}

void select(WindowDriver& gm, const QString& name)
{
    gm.clickMap(gm.pointOf(army(gm, name)));
}

void resolve(WindowDriver& gm)
{
    gm.click("resolve-turn");
    gm.click("confirm");
}

qsizetype marks(WindowDriver& gm, MarkKind kind)
{
    return std::ranges::count(gm.workspace().scene().marks, kind, &Mark::kind);
}

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void fileDialogsDoNotBeginInTheProgramsFolder()
    {
        const QTemporaryDir campaigns;
        QSettings().setValue("folder", campaigns.path());
        const auto putBack = qScopeGuard([start = QDir::currentPath()] {
            QDir::setCurrent(start);
            QSettings().remove("folder");
        });
        const auto leaving = [](const QString& start) {
            QDir::setCurrent(start);
            leaveProgramFolder();
            return QDir::current();
        };
        QCOMPARE(leaving(QCoreApplication::applicationDirPath()), QDir(campaigns.path()));
        QCOMPARE(leaving(QDir::rootPath()), QDir(campaigns.path()));
        QCOMPARE(leaving(QDir::tempPath()), QDir::temp());
    }

    void ordersByKeyboardWaypointAndRefusal()
    {
        WindowDriver gm(vale);
        select(gm, "Green Host");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            gm.press(key);
        gm.clickMap(gm.pointOf("0305"), Qt::RightButton, Qt::ShiftModifier);
        CONTAINS(gm.textOf("inspector"), "move 0305 via 0303");
        gm.clickMap(gm.pointOf("0504"), Qt::RightButton);
        CONTAINS(gm.textOf("notice"), "impassable");
        gm.click("cancel");
        QVERIFY(gm.state().orders.empty());
    }

    void splitMarchEnvoyAndTheGmsDie()
    {
        WindowDriver gm(vale);
        select(gm, "Green Host");
        gm.click("reorganise");
        gm.type("men-Scouts", "150");
        gm.type("name", "Van");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "whole stands");
        gm.type("men-Scouts", "200");
        gm.click("confirm");
        gm.drag(gm.pointOf(army(gm, "Van")), gm.pointOf("0201"));
        gm.drag(gm.pointOf(diplomatPiece({"side/Good"})), gm.pointOf("0105"));
        gm.drag(gm.pointOf(army(gm, "Jaguar Host")), gm.pointOf("0506"));
        gm.click("resolve-turn");
        gm.click("show-dice");
        gm.clickLink("outcomes", "reroll:0");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "reason");
        gm.type("reason", "it fell off the table");
        gm.click("confirm");
        CONTAINS(gm.textOf("outcomes"), "it fell off the table");
        gm.clickLink("outcomes", "die:0");
        gm.type("die", "6");
        gm.click("confirm");
        gm.click("confirm");
        const Game game(gm.state());
        QCOMPARE(game.at("Van"), "0201");
        QVERIFY(game.army("Fen Folk").owner);
        gm.choose("log-whose", "All");
        CONTAINS(gm.textOf("log"), "the GM's die");
        gm.clickLink("log", fill("hex:%1", hexCode(game.hex("0506"))));
        CONTAINS(gm.textOf("inspector"), "0506");
    }

    void theGmEditsWithAReason()
    {
        WindowDriver gm(vale);
        select(gm, "Iron Band");
        gm.click("edit");
        gm.type("men-Axes", "650");
        gm.type("name", "<i>Iron & Co");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "reason");
        gm.type("reason", "miscounted");
        gm.click("confirm");
        CONTAINS(gm.textOf("forces"), "<i>Iron & Co|13|0102");
        CONTAINS(gm.textOf("log"), "<i>Iron & Co");
        gm.trigger("truces");
        gm.click("confirm");
        QCOMPARE(gm.state().truces.size(), 1);
        gm.clickMap(gm.pointOf("0404"));
        gm.click("add-sighting");
        gm.type("reason", "a rumour");
        gm.click("confirm");
        CONTAINS(gm.textOf("inspector"), "written by the GM");
    }

    void winterRecruitmentAndStandings()
    {
        WindowDriver gm(vale);
        for (int turn = 0; turn < 3; ++turn)
            resolve(gm);
        gm.click("recruitment");
        gm.type("stands", "4");
        gm.click("add-stands");
        CONTAINS(gm.textOf("problem"), "(R1)");
        gm.type("stands", "3");
        gm.click("add-stands");
        CONTAINS(gm.textOf("levies"), "6 of 6");
        gm.click("close");
        resolve(gm);
        QCOMPARE(Game(gm.state()).men("Grimhold Levy"), 300);
        gm.trigger("standings");
        CONTAINS(gm.textOf("scores"), "Good|9|60%|27");
    }

    void viewAsBeliefsSupplyAndHistory()
    {
        WindowDriver gm(vale);
        gm.drag(gm.pointOf(army(gm, "Green Host")), gm.pointOf("0302"));
        gm.workspace().session().perform(turnProposal(gm.state(), {{{"scouting", {}, 10}}}));
        gm.choose("beliefs", "Elves");
        QCOMPARE(marks(gm, MarkKind::Sighting), 1);
        QCOMPARE(marks(gm, MarkKind::Army), 5);
        gm.choose("view-as", "Elves");
        QCOMPARE(marks(gm, MarkKind::Army), 2);
        LACKS(gm.textOf("forces") + gm.textOf("log") + gm.textOf("turn"), "Jaguar");
        QVERIFY(!gm.find("resolve-turn").isEnabled());
        gm.trigger("supply");
        QCOMPARE(gm.workspace().scene().captions.at(0).text, "27/36 AP");

        const QByteArray before = bytesOf(gm.path());
        gm.trigger("history");
        gm.press(Qt::Key_Home);
        QCOMPARE(gm.workspace().view().campaign.turn, 1);
        QCOMPARE(marks(gm, MarkKind::Sighting), 0);
        select(gm, "Green Host");
        gm.clickMap(gm.pointOf("0101"), Qt::RightButton);
        CONTAINS(gm.textOf("notice"), "past");
        gm.trigger("history");
        QCOMPARE(gm.workspace().view().campaign.turn, 2);
        QCOMPARE(bytesOf(gm.path()), before);
    }

    void aDeputyAndAStandIn()
    {
        WindowDriver gm(vale);
        gm.workspace().session().receiveOrders(PlayerId{"player/Elves"},
                                               "Green Host: split Rear: Guard\nGreen Host: move 0502");
        resolve(gm);
        select(gm, "Rear");
        CONTAINS(gm.textOf("inspector"), "takes the orders of Dwarves");
        gm.clickMap(gm.pointOf("0201"), Qt::RightButton);
        CONTAINS(gm.textOf("inspector"), "Ordered by Dwarves");
        gm.click("battle-1");
        gm.click("stand-in");
        gm.choose("for-Elves", "Dwarves");
        gm.click("confirm");
        CONTAINS(gm.textOf("battle"), "played by Dwarves");
        gm.click("withdraw-defender");
        gm.click("confirm");
        QVERIFY(gm.state().battles.empty());
    }

    void escapeAsksBeforeItThrowsAResultAway()
    {
        WindowDriver gm(vale);
        gm.workspace().session().receiveOrders(PlayerId{"player/Elves"}, "Green Host: move 0502");
        resolve(gm);
        gm.click("battle-1");
        gm.press(Qt::Key_Escape);
        QCOMPARE(gm.dialog(), "");
        gm.click("battle-1");
        gm.click("winner-attacker");
        gm.press(Qt::Key_Escape);
        QCOMPARE(gm.dialog(), "discard-changes");
        gm.click("confirm");
        QCOMPARE(gm.dialog(), "");
    }

    void theWindowFollowsTheCommandLine()
    {
        WindowDriver gm(vale);
        QVERIFY(biggame::Referee(gm.path()).turn().ok);
        QTRY_VERIFY(gm.textOf("turn").contains("Turn 2"));
    }

    void aForeignFileLeavesTheOpenCampaignAlone()
    {
        WindowDriver gm(vale);
        gm.window().openCampaign(vale);
        QVERIFY(gm.window().findChild<QMessageBox*>()->text().contains("not a campaign"));
        QCOMPARE(gm.state().campaign.name, "The Vale");
    }

    void labelsAndCountersNeverCollideAtAnyZoom()
    {
        WindowDriver gm("big-game");
        for (int zoom = 0; zoom < 5; ++zoom) {
            const MapLayout layout = gm.map().mapLayout();
            QVERIFY(!layout.labels.empty());
            for (const PlacedLabel& label : layout.labels) {
                QCOMPARE(std::ranges::count_if(
                             layout.labels, [&](const PlacedLabel& each) { return each.rect.intersects(label.rect); }),
                         1);
                QVERIFY(std::ranges::none_of(layout.marks,
                                             [&](const PlacedMark& each) { return each.rect.intersects(label.rect); }));
            }
            const double radius = gm.map().mapGeometry().radius();
            gm.trigger("zoom-in");
            QVERIFY(gm.map().mapGeometry().radius() > radius);
        }
    }
};

SUITE(WindowTest)

} // namespace window_test

#include "window_test.moc"
