#include "base/enum_names.h"
#include "forces/bridge_rules.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "referee/biggame.h"
#include "referee/simulation.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/map/club_screen.h"
#include "window/map/map_widget.h"

#include <QApplication>
#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QTableWidget>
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

QStringList pagesListed(WindowDriver& gm)
{
    QStringList titles;
    const auto& list = gm.find<QListWidget>("sections");
    for (int row = 0; row < list.count(); ++row) {
        if (!list.isRowHidden(row) && list.item(row)->flags() != Qt::NoItemFlags)
            titles << list.item(row)->text();
    }
    return titles;
}

void pick(WindowDriver& gm, QWidget& button, const QColor& colour)
{
    QMenu* menu = dynamic_cast<QPushButton&>(button).menu();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().back()).center());
    auto& picker = gm.find<QColorDialog>("colour-picker");
    picker.setCurrentColor(colour);
    picker.accept();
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

    void coloursArePicked()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.workspace().select(commanderPiece(pickPlayer(gm.state(), "Elves").id));
        WindowDriver::settle();
        gm.click("edit");
        pick(gm, gm.find("colour"), QColor(0x12, 0x34, 0x56));
        gm.type("reason", "a clash");
        gm.click("confirm");
        QCOMPARE(pickPlayer(gm.state(), "Elves").colour, "#123456");
        gm.trigger("edit-rules");
        gm.turnTo("Terrain");
        pick(gm, *gm.find<QTableWidget>("grid").cellWidget(1, 5), QColor(0xa0, 0xc0, 0x90));
        gm.click("confirm");
        QCOMPARE(gm.state().rules().terrain("forest").colour, "#a0c090");
    }

    void houseRulesAreSearchedMarkedAndPutBack()
    {
        WindowDriver gm("big-game");
        gm.trigger("edit-rules");
        gm.click("only-changed");
        QCOMPARE(pagesListed(gm), QStringList({"The sea", "Pacts", "Gifts"}));
        gm.click("only-changed");
        gm.type("rule-search", "stands at hand");
        QCOMPARE(gm.textOf("page-title"), "Battle");
        gm.press(Qt::Key_Return);
        QVERIFY(gm.dialog() == "house-rules" && !gm.findWidget("battle.stands_at_hand-usual"));
        gm.type("battle.stands_at_hand", "30");
        CONTAINS(gm.textOf("battle.stands_at_hand-usual"), "Back to the default: 24");
        gm.turnTo("Weapons");
        gm.click("only-changed");
        QCOMPARE(pagesListed(gm), QStringList({"The sea", "Pacts", "Gifts", "Battle"}));
        gm.turnTo("Battle");
        gm.click("battle.stands_at_hand-usual");
        QCOMPARE(gm.find("battle.stands_at_hand").property("value"), 24);
    }

    void listsAndProfilesArePickedAndNotTyped()
    {
        WindowDriver gm("big-game");
        gm.trigger("edit-rules");
        gm.turnTo("Battle");
        QMenu* types = gm.find<QPushButton>("battle.one_hit_types").menu();
        types->popup({});
        QTest::mouseClick(types->findChild<QWidget*>("pick-hordes"), Qt::LeftButton, {}, {8, 8});
        types->hide();
        gm.turnTo("Weapons");
        auto& grid = gm.find<QTableWidget>("grid");
        const auto typeIn = [&](int column, const char* text) {
            QTest::keyClicks(grid.cellWidget(grid.rowCount() - 1, column), text);
        };
        gm.click("add-row");
        typeIn(1, "Sling");
        typeIn(2, "9x");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "Row 8, Range in mm: that needs a whole number from 10 to 5000");
        QTest::keyClick(grid.cellWidget(grid.rowCount() - 1, 2), Qt::Key_Backspace);
        typeIn(2, "0");
        typeIn(3, "5");
        gm.press(Qt::Key_Return);
        gm.turnTo("Troops on the table");
        qobject_cast<QComboBox*>(gm.find<QTableWidget>("grid").cellWidget(0, 5))->setCurrentText("Sling");
        gm.click("confirm");
        const QString rules = gm.state().secrets.rulesText;
        CONTAINS(rules, "one_hit_types = [\"hordes\"]");
        CONTAINS(rules, "sling = { name = \"Sling\", range_mm = 90, hits_on = 5 }");
        CONTAINS(rules, QRegularExpression("aerial-hero = .*weapon = .sling"));
        // Nothing else in those tables counts as changed.
        QCOMPARE(gm.textOf("log").count("changed a house rule"), 3);

        gm.trigger("edit-rules");
        gm.turnTo("Weapons");
        gm.find<QTableWidget>("grid").setCurrentCell(7, 1);
        gm.click("remove-row");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "“Sling” is still in use");
        gm.click("revert");
        for (const char* page : {"Troops on the table", "Weapons"}) {
            gm.turnTo(page);
            gm.click("page-default");
        }
        gm.press(Qt::Key_Escape);
        QCOMPARE(gm.dialog(), "discard-rules");
        gm.click("close");
        gm.click("confirm");
        LACKS(gm.state().secrets.rulesText, "sling");
    }

    void aNewTypeGetsAnIdOfItsOwnAndThenItsOwnProfile()
    {
        WindowDriver gm("big-game");
        gm.trigger("edit-rules");
        const auto grid = [&]() -> QTableWidget& { return gm.find<QTableWidget>("grid"); };
        grid().item(0, 0)->setText("Sky lord");
        gm.click("add-row");
        grid().item(grid().currentRow(), 0)->setText("Aerial hero");
        qobject_cast<QComboBox*>(grid().cellWidget(grid().currentRow(), 6))->setCurrentText("Knights");
        gm.turnTo("Troops on the table");
        gm.click("add-row");
        QTest::keyClicks(grid().cellWidget(grid().currentRow(), 2), "40");
        gm.click("confirm");
        QCOMPARE(gm.dialog(), "");
        QCOMPARE(gm.state().rules().troop("aerial-hero").name, "Sky lord");
        QCOMPARE(bridgeRulesOf(gm.state())->amw.profiles.at("aerial-hero-2").moveMm, 40);
    }
};

SUITE(FrameTest)

} // namespace frame_test

#include "frame_test.moc"
