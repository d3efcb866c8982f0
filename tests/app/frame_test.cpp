#include "base/enum_names.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "referee/biggame.h"
#include "referee/simulation.h"
#include "support/files.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/map/club_screen.h"
#include "window/map/map_widget.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QTreeView>

using namespace bg;
using namespace bg::test;

namespace frame_test {

void playOn(WindowDriver& gm, int turns)
{
    for (Simulation simulation(gm.workspace().session()); turns > 0; --turns)
        simulation.playTurn();
    WindowDriver::settle();
}

// Types into the search box, and returns the names that it lists.
QStringList search(WindowDriver& gm, const QString& text)
{
    auto& box = gm.find<QLineEdit>("finder");
    box.setFocus();
    box.clear();
    QTest::keyClicks(&box, text);
    const auto* list = qobject_cast<QTreeView*>(QApplication::activePopupWidget());
    QStringList names;
    for (int row = 0; list && row < list->model()->rowCount(); ++row)
        names << list->model()->index(row, 0).data().toString();
    return names;
}

void takeFirstFind()
{
    QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
    WindowDriver::settle();
}

int armiesIn(const MapScene& scene)
{
    return static_cast<int>(std::ranges::count(scene.marks, MarkKind::Army, &Mark::kind));
}

class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void theStepsKeepTheirPlacesAndThePlayersStayInSight()
    {
        WindowDriver gm("big-game");
        gm.window().resize(1366, 700);
        WindowDriver::settle();
        const auto places = [&] {
            std::vector<QPoint> all;
            for (const char* name : {"write-packs", "paste-orders", "resolve-turn"})
                all.push_back(gm.find(name).mapTo(&gm.window(), QPoint()));
            return all;
        };
        const std::vector<QPoint> atFirst = places();
        playOn(gm, 6);
        gm.workspace().session().perform(caretakersProposal(everyPlayer(gm.state())));
        gm.workspace().session().perform(turnProposal(gm.state()));
        WindowDriver::settle();
        QCOMPARE(enumName(gm.state().campaign.season), "winter");
        QVERIFY(!gm.state().battles.empty() && gm.findWidget("recruitment"));
        QCOMPARE(places(), atFirst);
        const QList<QLabel*> labels = gm.find("turn").findChildren<QLabel*>();
        const auto players = std::ranges::find_if(
            labels, [](const QLabel* label) { return label->isVisible() && label->text().contains("Aztecs"); });
        QVERIFY(players != labels.end());
        QCOMPARE((*players)->visibleRegion().boundingRect(), (*players)->rect());
    }

    void oneBoxFindsPiecesPlacesHexesAndCommands()
    {
        WindowDriver gm("big-game");
        for (const auto& [typed, shown] :
             {std::pair("silver h", "Silver Host"), std::pair("highg", "Highgate"), std::pair("9,9", "0909")}) {
            CONTAINS(search(gm, typed).value(0), shown);
            takeFirstFind();
            CONTAINS(gm.textOf("inspector"), shown);
        }
        QCOMPARE(search(gm, "house"), QStringList{"House rules…"});
        takeFirstFind();
        QCOMPARE(gm.dialog(), "house-rules");
        gm.click("close");
        gm.choose("view-as", "Orcs");
        for (const char* hidden : {"silver host", "house"})
            QCOMPARE(search(gm, hidden), QStringList{"Nothing here has that name."});
        QApplication::activePopupWidget()->hide();
    }

    void theLegendCoversNoneOfTheMap()
    {
        WindowDriver gm("big-game");
        const QImage before = gm.map().grab().toImage();
        gm.trigger("legend");
        QVERIFY(!gm.find<QListWidget>("legend").findItems("Forest: costs 2", Qt::MatchExactly).isEmpty());
        QCOMPARE(gm.map().grab().toImage(), before);
    }

    void theLogFoldsSearchesAndFollowsTheSelection()
    {
        WindowDriver gm("big-game");
        playOn(gm, 7);
        QVERIFY(gm.textOf("log").trimmed().startsWith("Turn 8"));
        for (const char* folded : {"D6 shows", " marches from ", ": order “"})
            LACKS(gm.textOf("log"), folded);
        gm.clickLink("log", "fold:7/march");
        CONTAINS(gm.textOf("log"), " marches from ");
        gm.click("show-dice");
        CONTAINS(gm.textOf("log"), "D6 shows");
        gm.type("log-search", "campaign begins");
        QVERIFY(gm.textOf("log").trimmed().startsWith("Turn 1"));
        gm.type("log-search", {});
        const QString all = gm.textOf("log");
        const Army army =
            *std::ranges::find_if(gm.state().armies, [](const Army& any) { return any.owner && any.cameFrom; });
        gm.clickMap(gm.pointOf(pieceOf(army.id)));
        QVERIFY(gm.textOf("log").trimmed().startsWith("The history of " + army.name));
        CONTAINS(gm.textOf("log"), army.name + " marches from ");
        gm.press(Qt::Key_Escape);
        QCOMPARE(gm.textOf("log"), all);
    }

    void theLastTurnIsWatchedAndChangesNothing()
    {
        WindowDriver gm("big-game");
        gm.trigger("watch");
        CONTAINS(gm.textOf("notice"), "No turn has been resolved");
        playOn(gm, 2);
        const QImage present = gm.map().grab().toImage();
        const State state = gm.state();
        gm.trigger("watch");
        CONTAINS(gm.textOf("notice"), "the moves of turn 2");
        QVERIFY(gm.map().playback() && armiesIn(gm.map().playback()->scene()) < armiesIn(gm.workspace().scene()));
        QVERIFY(gm.map().grab().toImage() != present);
        gm.clickMap({30, 30});
        QVERIFY(!gm.map().playback() && !gm.findWidget("notice") && gm.state() == state);
        QCOMPARE(gm.map().grab().toImage(), present);
        gm.trigger("watch");
        gm.choose("view-as", "everyone");
        QVERIFY(!gm.map().playback());
    }

    void everyonesViewHoldsNoSecretAndTakesNoOrder()
    {
        WindowDriver gm("big-game");
        playOn(gm, 7);
        gm.type("log-search", "marches");
        CONTAINS(gm.textOf("log"), "marches from");
        gm.choose("view-as", "everyone");
        QCOMPARE(gm.find<QLineEdit>("log-search").text(), "");
        QCOMPARE(armiesIn(gm.workspace().scene()), 0);
        gm.type("log-search", "marches");
        LACKS(gm.textOf("log"), "marches from");
        for (const Mark& mark : std::vector(gm.workspace().scene().marks)) {
            gm.workspace().select(mark.piece, mark.hex);
            WindowDriver::settle();
            QVERIFY(gm.find("inspector").findChildren<QPushButton*>().isEmpty());
        }
        for (const char* action : {"dice", "levies", "undo"})
            REFUSED(gm.trigger(action), "enabled action");
        gm.trigger("standings");
        QCOMPARE(gm.textOf("scores").count("unknown"), 4);
        gm.click("close");
        gm.click("back-to-gm");
        QVERIFY(gm.workspace().isGmAtWork());
    }

    void theSecondDisplayShowsEveryonesMapWhileTheGmKeepsTheTruth()
    {
        WindowDriver gm("big-game");
        gm.trigger("club-screen");
        const auto& club = gm.find<ClubScreen>("club-screen");
        playOn(gm, 1);
        QCOMPARE(club.scene().world.campaign.turn, 2);
        QVERIFY(armiesIn(club.scene()) == 0 && armiesIn(gm.workspace().scene()) > 0);
        const QImage shown = gm.find("club-screen").grab().toImage();
        gm.choose("view-as", "Elves");
        QCOMPARE(gm.find("club-screen").grab().toImage(), shown);
        QTest::keyClick(&gm.find("club-screen"), Qt::Key_Escape);
        QVERIFY(!gm.findWidget("club-screen") && !gm.window().findChild<QAction*>("club-screen")->isChecked());
    }

    void anExportIsEveryonesUnlessTheGmInsists()
    {
        WindowDriver gm("big-game");
        const QString file = gm.folder() + "/map.svg";
        const auto exportAs = [&](const QString& whose) {
            gm.trigger("export-map");
            if (!whose.isEmpty())
                gm.choose("whose", whose);
            gm.choose("format", "A drawing");
            gm.type("file", gm.folder() + "/map.png");
            gm.click("confirm");
        };
        exportAs("The GM's");
        CONTAINS(gm.textOf("export-doubts"), "No player may see it");
        gm.click("close");
        gm.click("close");
        QVERIFY(!QFile::exists(file));
        exportAs({});
        QVERIFY(bytesOf(file).contains("Highgate") && !bytesOf(file).contains("Silver Host"));
        exportAs("The GM's");
        CONTAINS(gm.textOf("export-doubts"), "will be replaced");
        gm.click("confirm");
        QVERIFY(gm.dialog().isEmpty() && bytesOf(file).contains("Silver Host"));
    }

    void theCommandDrawsAPublicWallMap()
    {
        const Desk desk;
        Desk::run({"new", desk.path(), "--from", "big-game"});
        const QStringList map{"map", desk.path(), "--out", desk.path("wall.pdf")};
        QCOMPARE(biggame::run("map", map.mid(1) + QStringList{"--public", "--paper", "a4", "--sheets", "3"}).error, "");
        QProcess reader;
        reader.start("pdftotext", {desk.path("wall.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = reader.readAllStandardOutput();
        QCOMPARE(text.count(u'\f'), 12);
        for (const char* words : {"Highgate", "Marsa", "Row 4, sheet 3"})
            CONTAINS(text, words);
        LACKS(text, "Silver Host");
        CONTAINS(biggame::run("map", map.mid(1)).error, "the GM's secrets");
        REFUSED(Desk::run(map + QStringList{"--sheets", "9"}), "from 1 to 8");
        REFUSED(Desk::run(map + QStringList{"--paper", "A9"}), "no paper");
        REFUSED(Desk::run({"map", desk.path(), "--out", desk.path("a.png"), "--sheets", "2"}), "for a PDF");
    }

    void aZoomSharpensToTheExactPictureAndHoldsNothingOfTheViewBefore()
    {
        WindowDriver gm("big-game");
        const auto freshPicture = [&] {
            gm.workspace().showStep({});
            return gm.map().grab().toImage();
        };
        gm.map().zoomBy(2);
        gm.map().repaint();
        QVERIFY(!gm.map().isSharp());
        QTRY_VERIFY(gm.map().isSharp());
        const QImage sharpened = gm.map().grab().toImage();
        QCOMPARE(sharpened, freshPicture());
        // The GM's picture is still being painted when the view changes.
        gm.map().zoomBy(0.8);
        gm.map().repaint();
        gm.map().setUpdatesEnabled(false);
        gm.workspace().viewAsEveryone();
        QTest::qWait(500);
        QVERIFY(!gm.map().isSharp());
        gm.map().setUpdatesEnabled(true);
        const QImage shown = gm.map().grab().toImage();
        QCOMPARE(shown, freshPicture());
    }
};

SUITE(FrameTest)

} // namespace frame_test

#include "frame_test.moc"
