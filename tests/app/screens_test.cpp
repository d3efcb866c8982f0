#include "base/language.h"
#include "model/lookup.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/screen_critic.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace bg;
using namespace bg::test;

namespace screens_test {

void walkTheWizard(WindowDriver& gm, ScreenCritic& critic)
{
    QImage scan(600, 400, QImage::Format_RGB32);
    scan.fill(Qt::yellow);
    scan.save(gm.folder() + "/picture", "PNG");
    writeBytes(gm.folder() + "/import", "0101 grass\n0102 jungle\n0201 grass\n0202 moss");
    for (const QString source : {"picture", "import"}) {
        gm.trigger("new");
        gm.click("from-" + source);
        gm.type("map-file", gm.folder() + u'/' + source);
        for (int page = 0; page < 5; ++page) {
            if (page == 3 && source == "import") {
                gm.find<QComboBox>("system").setCurrentIndex(2);
                gm.type("game-name", "Ours");
                gm.find<QComboBox>("calendar.kind").setCurrentIndex(1);
                WindowDriver::settle();
            }
            critic.inspect(*gm.top());
            gm.click(page < 4 ? "next" : "close");
        }
    }
}

// In winter, with a battle open.
void walkTheCampaign(WindowDriver& gm, ScreenCritic& critic)
{
    Session& session = gm.workspace().session();
    session.perform(turnProposal(gm.state()));
    session.perform(turnProposal(gm.state()));
    session.receiveOrders(pickPlayer(gm.state(), "Orcs").id, "Grey Horde: move 0202");
    session.perform(turnProposal(gm.state()));
    WindowDriver::settle();
    gm.click("battle-1");
    critic.explore(*gm.top());
    gm.click("close");
    const PlayerId dwarves = pickPlayer(gm.state(), "Dwarves").id;
    for (const Piece& piece :
         {pieceOf(pickArmy(gm.state(), "Iron Band").id), commanderPiece(dwarves),
          diplomatPiece(gm.state().players.at(dwarves).side), pieceOf((*gm.state().settlements.begin()).id)}) {
        gm.workspace().select(piece);
        WindowDriver::settle();
        critic.explore(gm.window());
    }
    gm.clickMap(gm.pointOf("0404"));
    critic.explore(gm.window());
    gm.click("battle-1");
    for (const char* name : {"winner-draw", "preview", "confirm"})
        gm.click(name);
    gm.trigger("edit-map");
    critic.explore(gm.window());
    for (const QString tool : {"label", "settlement", "player"}) {
        gm.click("tool-" + tool);
        gm.clickMap(gm.pointOf("0404"));
        critic.inspect(*gm.top());
        gm.click("close");
    }
    gm.click("leave-editor");
    gm.choose("view-as", "Elves");
    gm.trigger("history");
    critic.inspect(gm.window());
    gm.trigger("open-manual");
    critic.inspect(gm.find("manual"));
}

void walkAClubsOwnBattle(ScreenCritic& critic)
{
    WindowDriver gm("autumn-war");
    Session& session = gm.workspace().session();
    session.receiveOrders(pickPlayer(gm.state(), "Centre").id, "I Corps: move Teplau");
    while (gm.state().battles.empty())
        session.perform(turnProposal(gm.state()));
    WindowDriver::settle();
    gm.click("battle-1");
    critic.explore(*gm.top());
    gm.click("close");
    gm.trigger("edit-rules");
    critic.explore(*gm.top());
}

void walkTheHouseRules(ScreenCritic& critic)
{
    WindowDriver gm("big-game");
    gm.trigger("edit-rules");
    auto& pages = gm.find<QListWidget>("sections");
    for (int row = 0; row < pages.count(); ++row) {
        pages.setCurrentRow(row);
        WindowDriver::settle();
        critic.inspect(*gm.top());
    }
}

void walkTheLedgers(ScreenCritic& critic)
{
    WindowDriver gm("ember-crown");
    for (const char* action : {"ledgers", "spring-event"}) {
        gm.trigger(action);
        critic.inspect(*gm.top());
        gm.press(Qt::Key_Escape);
    }
    gm.workspace().select(commanderPiece(pickPlayer(gm.state(), "Highlanders").id));
    WindowDriver::settle();
    gm.click("pay");
    critic.inspect(*gm.top());
}

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setGmLanguage(english()); }

    void theCriticFindsFaults()
    {
        QDialog dialog;
        dialog.setMinimumSize(400, 720);
        (new QLineEdit(&dialog))->setObjectName("nameless");
        (new QPushButton("Far too many words", &dialog))->setFixedWidth(40);
        dialog.show();
        const QString faults = faultsOf(dialog).join(u'\n');
        for (const char* fault : {"needs 400 × 720", "“nameless” has no name", "“Far too many words” is cut off"})
            CONTAINS(faults, fault);
    }

    void everyScreenFitsALaptopAndNamesItsControls_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void everyScreenFitsALaptopAndNamesItsControls()
    {
        QFETCH(QString, language);
        setGmLanguage(language);
        QCOMPARE(Text::tr("&File") == "&File", language == english());
        ScreenCritic critic;
        {
            WindowDriver gm;
            critic.explore(gm.window());
            walkTheWizard(gm, critic);
        }
        walkAClubsOwnBattle(critic);
        walkTheHouseRules(critic);
        walkTheLedgers(critic);
        WindowDriver gm(fixture("vale.toml"));
        walkTheCampaign(gm, critic);
        for (const QString& fault : critic.faults())
            qWarning().noquote() << fault;
        QCOMPARE(critic.faults().size(), 0);
        for (const char* name :
             {"about",    "amend",        "army-editor", "battle",    "chronicle",    "field",     "house-rules",
              "inbox",    "odds",         "packs",       "pages",     "picture-form", "planner",   "player-editor",
              "preview",  "quick-battle", "recruitment", "side-game", "spreadsheets", "standings", "table",
              "matchups", "mail-account", "send-again",  "portal",    "replace-link", "map-export"})
            QVERIFY2(critic.seen().contains(name), name);
    }
};

SUITE(ScreensTest)

} // namespace screens_test

#include "screens_test.moc"
