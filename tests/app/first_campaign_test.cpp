#include "model/lookup.h"
#include "support/window_driver.h"

#include <QFile>

using namespace bg;
using namespace bg::test;

namespace first_campaign_test {

Piece army(WindowDriver& gm, const QString& name)
{
    return pieceOf(pickArmy(gm.workspace().planned(), name).id);
}

// For scripts/screenshots.
void photograph(QWidget& window, QSize size, const QString& name)
{
    window.resize(size);
    WindowDriver::settle();
    if (const QString folder = qEnvironmentVariable("BIGGAME_PICTURES"); !folder.isEmpty())
        QVERIFY(window.grab().save(folder + u'/' + name));
}

// Follows docs/first-campaign.md.
class FirstCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void theWelcomeScreenStartsIt()
    {
        WindowDriver gm;
        gm.click("start-big-game");
        CONTAINS(gm.textOf("notice"), "big-game.biggame");
        gm.click("write-packs");
        CONTAINS(gm.textOf("notice"), "Show the folder");
        QVERIFY(QFile::exists(gm.folder() + "/big-game packs/turn 1/Elves/report.html"));
    }

    void theGuideHolds()
    {
        WindowDriver gm("big-game");
        const State start = gm.state();
        gm.paste("Hello!\nsilver host to ashford\nWood Wardens: dance");
        QTRY_VERIFY(gm.textOf("status").contains("From Elves"));
        for (const char* part : {"Ignored: Hello!", "✓ Silver Host: move", "✗ Wood Wardens: dance"})
            CONTAINS(gm.textOf("answer"), part);
        photograph(gm.find("inbox"), {460, 470}, "inbox.png");
        gm.click("accept");
        gm.click("close");

        gm.drag(gm.pointOf(army(gm, "Iron Company")), gm.pointOf(army(gm, "The Swarm")));
        gm.drag(gm.pointOf(army(gm, "The Swarm")), gm.pointOf(army(gm, "Iron Company")));
        QCOMPARE(gm.workspace().scene().routes.size(), 3);
        gm.click("resolve-turn");
        CONTAINS(gm.textOf("outcomes"), "Battle 1 opens");
        QCOMPARE(gm.state().campaign.turn, 1);
        gm.click("confirm");
        gm.clickMap(gm.pointOf(army(gm, "Silver Host")));
        QCOMPARE(gm.workspace().scene().shades.size(), 2);
        photograph(gm.window(), {1366, 730}, "window.png");

        gm.click("battle-1");
        for (const char* name : {"open-umpire", "do-start", "do-advance", "do-turn", "do-advance", "do-shoot-all",
                                 "do-turn", "do-advance"})
            gm.click(name);
        gm.find("board").setFocus();
        gm.press(Qt::Key_Space, Qt::ShiftModifier);
        photograph(*gm.top(), {1340, 690}, "table.png");
        gm.click("close");
        for (const char* name : {"A2", "A3", "A3", "D2", "D4", "D7", "mark-captured", "D3"})
            gm.click(name);
        photograph(*gm.top(), {1000, 560}, "battle.png");
        gm.click("preview");
        CONTAINS(gm.textOf("outcomes"), "100 men captured");
        LACKS(gm.textOf("outcomes"), "Stand A3");
        gm.click("confirm");
        QCOMPARE(gm.dialog(), "");
        const std::vector<Mark> marks = gm.workspace().scene().marks;
        QCOMPARE(gm.workspace().scene().retreats.size(), 1);
        QCOMPARE(std::ranges::count(marks, true, &Mark::hasPrisoners), 1);
        QVERIFY(std::ranges::any_of(marks, [](const Mark& mark) { return mark.label.contains(" men)"); }));

        gm.choose("view-as", "Elves");
        LACKS(gm.textOf("forces"), "The Swarm");
        gm.click("back-to-gm");
        CONTAINS(gm.textOf("forces"), "The Swarm");

        const State end = gm.state();
        gm.restart();
        QVERIFY(gm.state() == end);
        for (int step = 0; step < 5; ++step)
            gm.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(gm.state() == start);
        for (int step = 0; step < 5; ++step)
            gm.trigger("redo");
        QVERIFY(gm.state() == end);
    }
};

SUITE(FirstCampaignTest)

} // namespace first_campaign_test

#include "first_campaign_test.moc"
