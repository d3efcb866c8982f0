#include "base/toml_text.h"
#include "forces/bridge_rules.h"
#include "model/lookup.h"
#include "referee/corrections.h"
#include "referee/own_campaign.h"
#include "referee/simulation.h"
#include "reports/words.h"
#include "support/own_campaign.h"
#include "support/window_driver.h"
#include "window/workspace.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDirIterator>
#include <QListWidget>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableWidget>

using namespace bg;
using namespace bg::test;

namespace any_club_test {

void playTurns(WindowDriver& gm, int turns)
{
    Simulation simulation(gm.workspace().session());
    for (; turns > 0; --turns)
        simulation.playTurn();
    WindowDriver::settle();
}

class AnyClubTest : public QObject {
    Q_OBJECT

private slots:
    void theWizardTakesAClubsOwnWays()
    {
        WindowDriver gm;
        gm.click("start-own");
        gm.click("next");
        gm.type("players", "Blue, West, Ann <ann@example.org>\nRed, red@example.org");
        gm.type("reply-to", "gm@example.org");
        gm.click("next");
        gm.choose("system", "Another game");
        gm.click("next");
        CONTAINS(gm.textOf("problem"), "name of the game");
        gm.type("game-name", "Powder and shot");
        gm.type("board-front", "240");
        gm.choose("calendar.kind", "Days");
        gm.type("calendar.first_day", "soon");
        gm.click("next");
        CONTAINS(gm.textOf("problem"), "is no date");
        gm.type("calendar.first_day", "15 June 1815");
        gm.type("scale.men_per_stand", "600");
        gm.type("words.stands", "battalions");
        gm.click("scouting.enabled");
        gm.click("diplomacy.enabled");
        gm.click("next");
        gm.type("file", gm.folder() + "/own.biggame");
        gm.click("next");

        const State& state = gm.state();
        QCOMPARE(dateText(state), "Turn 1: 15 June 1815");
        QCOMPARE(pickPlayer(state, "Blue").person + pickPlayer(state, "Blue").email, "Annann@example.org");
        QCOMPARE(pickPlayer(state, "Red").email + state.campaign.replyTo, "red@example.orggm@example.org");
        QVERIFY(!state.rules().scouting.isEnabled && !(*state.diplomats.begin()).hex);
        QCOMPARE(state.rules().victory.turns, 12);
        QCOMPARE((*state.armies.begin()).units.front().men % 600, 0);
        QCOMPARE(bridgeRulesOf(state)->battle.options.ownGame.frontMm, 2400);
        QCOMPARE(Text::tr("%n stands", nullptr, 2), "2 battalions");
    }

    void aBundledCampaignTakesAddressesAndAFirstYear()
    {
        WindowDriver gm;
        gm.click("start-own");
        gm.click("from-bundled");
        gm.choose("bundled", "Outremer");
        gm.click("next");
        gm.type("players", "Kingdom, Ann, ann@example.org");
        gm.click("next");
        CONTAINS(gm.textOf("problem"), "not on the side");
        gm.type("players", "Kingdom, Crusaders, Ann, ann@example.org");
        gm.click("next");
        gm.type("calendar.first_year", "1187");
        gm.click("next");
        gm.type("file", gm.folder() + "/own.biggame");
        gm.click("next");
        QCOMPARE(dateText(gm.state()), "Turn 1: spring 1187");
        QCOMPARE(pickPlayer(gm.state(), "Kingdom").email, "ann@example.org");
    }

    void theHouseRulesHaveTheCalendarAndTheClasses()
    {
        WindowDriver gm("big-game");
        playTurns(gm, 7);
        gm.trigger("edit-rules");
        gm.turnTo("Calendar");
        gm.choose("calendar.kind", "Turns with names");
        gm.type("calendar.quarters", "Frost");
        gm.turnTo("Movement classes");
        CONTAINS(gm.textOf("problem"), "no turn “Frost”");
        gm.type("calendar.quarters", "snow");
        gm.turnTo("Movement classes");
        gm.click("add-row");
        gm.turnTo("Troop types");
        auto& grid = gm.find<QTableWidget>("grid");
        qobject_cast<QComboBox*>(grid.cellWidget(0, grid.columnCount() - 1))->setCurrentIndex(1);
        gm.click("confirm");
        QCOMPARE(dateText(gm.state()), "Turn 8: Snow of year 2");
        const RuleSet& rules = gm.state().rules();
        QCOMPARE(rules.movement.classes.at("wheeled"), TerrainCosts({{"clear", 0}}));
        QCOMPARE(
            std::ranges::count_if(rules.troops, [](const auto& troop) { return troop.second.moveClass == "wheeled"; }),
            1);
    }

    void aResultIsEnteredByItsMarginOrUnitByUnit()
    {
        WindowDriver gm("autumn-war");
        Session& session = gm.workspace().session();
        session.receiveOrders(pickPlayer(gm.state(), "Centre").id, "I Corps: move Teplau");
        while (gm.state().battles.empty())
            session.perform(turnProposal(gm.state()));
        WindowDriver::settle();
        gm.click("battle-1");
        QVERIFY(!gm.findWidget("open-umpire") && !gm.findWidget("mark-destroyed"));
        gm.click("winner-attacker");
        gm.click("margin-crushing");
        // 40% of 6000, and half of those.
        QCOMPARE(gm.find<QSpinBox>("captured-D1").value(), 1200);
        QVERIFY(!gm.find("killed-A1").parentWidget()->findChild<QWidget*>("captured-A1")->isEnabled());
        gm.type("killed-attacker", "1200");
        QCOMPARE(gm.find<QSpinBox>("killed-A1").value(), 600);
        gm.type("killed-D1", "777");
        QVERIFY(gm.find<QAbstractButton>("losses-entered").isChecked());
        gm.click("preview");
        gm.click("confirm");
        QCOMPARE(findUnit(pickArmy(gm.state(), "Army of the South"), "Teplau Division")->men, 6000 - 777 - 1200);
        QCOMPARE(menOf(pickArmy(gm.state(), "I Corps")), 12000 - 1200);
    }

    void theArmyEditorCountsInPoints()
    {
        WindowDriver gm("ember-crown");
        gm.workspace().select(pieceOf(pickArmy(gm.state(), "Eel Raiders").id));
        WindowDriver::settle();
        gm.click("edit");
        gm.type("men-Raiders", "250");
        gm.type("reason", "a muster");
        gm.click("confirm");
        QCOMPARE(pointsOf(gm.state().rules(), pickArmy(gm.state(), "Eel Raiders")), wholePoints(250));
    }

    void packsSpeakTheClubsLanguage_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("foreign");
        QTest::newRow("musket")
            << "autumn-war"
            << "brigades September marshal Crushing"
            << "[Cc]ommander|[Dd]iplomat|\\d stands?|Mini-AMW|morale|next winter|season|of year|Each destroyed";
        QTest::newRow("points")
            << "ember-crown"
            << "pts tribute warlord herald Harvest"
            << "[Cc]ommander|[Dd]iplomat|\\d stands?|Mini-AMW|morale|[Ww]inter|season|men|AP|RV|scouts";
    }

    void packsSpeakTheClubsLanguage()
    {
        QFETCH(QString, scenario);
        QFETCH(QString, wanted);
        QFETCH(QString, foreign);
        const Desk desk;
        Desk::run({"new", desk.path(), "--from", scenario, "--seed", "1"});
        Desk::run({"simulate", desk.path(), "--turns", "7"});
        for (const Player& player : desk.state().players)
            Desk::run({"caretaker", desk.path(), player.name});
        Desk::run({"turn", desk.path()});
        QVERIFY(!desk.state().battles.empty());
        Desk::run({"packs", desk.path(), "--out", desk.path("packs")});
        QString text;
        for (QDirIterator file(desk.path("packs"), {"*.txt"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            text += QString::fromUtf8(bytesOf(file.next()));
        for (const QString& word : wanted.split(u' '))
            QVERIFY2(text.contains(word), qPrintable(word));
        QCOMPARE(QRegularExpression(fill(".*\\b(?:%1)\\b.*", foreign)).match(text).captured(), "");
    }

    void theNewRuleSetsAreShort()
    {
        for (const QString name : {"musket", "warbands"}) {
            const qsizetype lines = bytesOf(":/rules/" + name + ".toml").count('\n');
            QVERIFY(lines > 0 && lines < 100);
        }
    }

    void anAmendmentKeepsTheLossesOfAMarginAndNeedsTheSameScale()
    {
        const Desk desk;
        Desk::run({"new", desk.path(), "--from", "autumn-war", "--seed", "1"});
        Session(desk.path()).receiveOrders(pickPlayer(desk.state(), "Centre").id, "I Corps: move Teplau");
        while (desk.state().battles.empty())
            Desk::run({"turn", desk.path()});
        Desk::run({"result", desk.path(), "1", "--winner", "attacker", "--margin", "crushing"});
        Desk::run({"amend", desk.path(), "1", "--captured", "D1=100", "--reason", "recount"});
        QCOMPARE(menOf(pickArmy(desk.state(), "I Corps")), 12000 - 600);
        Session session(desk.path());
        session.perform(
            rulesProposal(withTomlValue(session.state().secrets.rulesText, {"scale", "men_per_stand"}, "500"), {}));
        REFUSED(reopenProposal(session, 1, "again"), "Undo that change first");
    }

    void generatedArmiesAreOfSeveralArms()
    {
        const Desk desk;
        Desk::run({"new", desk.path(), "--generate", "20x14", "--players", "4", "--rules", "musket", "--seed", "1"});
        std::set<QString> types;
        for (const Army& army : desk.state().armies) {
            for (const Unit& unit : army.units)
                types.insert(unit.type);
        }
        QVERIFY(types.size() >= 4);
    }
};

SUITE(AnyClubTest)

} // namespace any_club_test

#include "any_club_test.moc"
