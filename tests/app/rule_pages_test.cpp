#include "base/enum_names.h"
#include "edit/house_rules.h"
#include "forces/bridge_rules.h"
#include "model/lookup.h"
#include "referee/own_campaign.h"
#include "support/paths.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

using namespace bg;
using namespace bg::test;

namespace rule_pages_test {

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

class RulePagesTest : public QObject {
    Q_OBJECT

private slots:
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

    void theChangedRowsOfADiceTableAreLoggedAndMarked()
    {
        WindowDriver gm("big-game");
        const QString text = gm.state().secrets.rulesText;
        DiceTable table = gm.state().rules().table("diplomacy");
        table.die = 8;
        table.rows[1].to = 3;
        table.rows[2].from = 4;
        gm.workspace().session().perform(rulesProposal(withTable(text, table), {}));
        WindowDriver::settle();
        CONTAINS(gm.textOf("log"), "An envoy's reception: 2–4 Nothing; 5+ Joins → 2–3 Nothing; 4+ Joins");
        gm.trigger("edit-rules");
        gm.turnTo("An envoy's reception");
        const auto& grid = gm.find<QTableWidget>("grid");
        QVERIFY(!grid.verticalHeaderItem(0) && grid.verticalHeaderItem(1) && grid.verticalHeaderItem(2));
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
        QCOMPARE(gm.dialog(), "discard-changes");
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

SUITE(RulePagesTest)

} // namespace rule_pages_test

#include "rule_pages_test.moc"
