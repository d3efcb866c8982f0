#include "edit/pieces.h"
#include "map/hex_number.h"
#include "map_view/map_layout.h"
#include "referee/audit.h"
#include "support/files.h"
#include "support/game.h"
#include "support/window_driver.h"
#include "window/editor/picture_canvas.h"

#include <QApplication>
#include <QDir>
#include <QPainter>

using namespace bg;
using namespace bg::test;

namespace journey_test {

struct Member {
    QString player;
    QString side;
    QString town;
    QString hex;
    QString firstOrder;
};

const std::vector<Member> club{
    {"Elves", "Good", "Ash", "0303", "move Prize"},   {"Dwarves", "Good", "Birch", "0306", "to 506"},
    {"Crown", "Good", "Cedar", "0309", "hold"},       {"Orcs", "Evil", "Dock", "0703", "march prize"},
    {"Goblins", "Evil", "Elm", "0706", "move 05.06"}, {"Undead", "Evil", "Fir", "0709", "move 0809"},
    {"Aztecs", "", "Gorse", "1203", "move 1103"},     {"Arabs", "", "Hazel", "1206", "hold"},
    {"Corsairs", "", "Ivy", "1209", "go 1109"},
};

class ClickCounter : public QObject {
public:
    ClickCounter() { QApplication::instance()->installEventFilter(this); }

    int clicks = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        clicks += event->type() == QEvent::MouseButtonPress ? 1 : 0;
        return false;
    }
};

QString rowsOf(const QString& header, const std::function<QString(const Member&)>& row)
{
    QStringList rows{header};
    for (const Member& member : club)
        rows << row(member);
    return rows.join(u'\n');
}

// One campaign from a picture to its chronicle, by mouse and keyboard alone. Each test goes on from the one before.
// The wizard makes a secret seed, so nothing here may depend on a die.
class JourneyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;

    QString packs(const QString& name) const { return m_driver->folder() + "/our-war packs/" + name; }

    // Each player answers the form in the pack.
    void playTurn(const std::function<QString(const Member&)>& orders)
    {
        WindowDriver& gm = *m_driver;
        const int turn = gm.state().campaign.turn;
        const ClickCounter counter;
        gm.click("paste-orders");
        for (const Member& member : club) {
            gm.paste(bytesOf(packs(fill("turn %1/%2/orders.txt", turn, member.player))) + u'\n' + orders(member));
            gm.click("accept");
            CONTAINS(gm.textOf("status"), "Accepted from " + member.player);
            LACKS(gm.textOf("answer"), "✗");
        }
        gm.click("resolve-turn");
        gm.click("confirm");
        QVERIFY(!gm.findWidget("inbox"));
        gm.click("write-packs");
        for (const Member& member : club)
            QVERIFY(QFile::exists(packs(fill("turn %1/%2/report.pdf", turn + 1, member.player))));
        qInfo() << "Turn" << turn << "took" << counter.clicks << "clicks.";
        QVERIFY(counter.clicks > std::ssize(club) && counter.clicks <= 15);
    }

private slots:
    void initTestCase() { m_driver = std::make_unique<WindowDriver>(); }
    void cleanupTestCase() { m_driver.reset(); }

    void aPictureBecomesTheMap()
    {
        WindowDriver& gm = *m_driver;
        const HexMap paper = blankMap(Layout::FlatEven, 14, 11, "clear");
        const MapGeometry drawn(paper, 36, {50, 40});
        QImage scan(900, 800, QImage::Format_RGB32);
        scan.fill(Qt::white);
        QPainter painter(&scan);
        for (const Hex hex : drawn.hexesIn(scan.rect())) {
            painter.setBrush(hexNumber(paper, hex).startsWith("14") ? QColor("steelblue") : QColor("wheat"));
            painter.drawPolygon(drawn.outline(hex));
        }
        painter.end();
        scan.save(gm.folder() + "/scan.jpg");

        gm.click("start-own");
        gm.click("from-picture");
        gm.type("map-file", gm.folder() + "/scan.jpg");
        gm.type("columns", "14");
        gm.type("rows", "11");
        gm.type("name", "Our war");
        gm.click("next");
        const auto clickHex = [&](const char* number) {
            auto& canvas = gm.find<PictureCanvas>("canvas");
            QTest::mouseClick(&canvas, Qt::LeftButton, {},
                              canvas.toWidget().map(drawn.centre(hexOnMap(paper, number))).toPoint());
        };
        for (const char* number : {"0101", "1411", "0505"})
            clickHex(number);
        gm.choose("sample-terrain", "Water");
        clickHex("1404");
        gm.click("next");
        gm.type("players", "Elves, Good, Ann, elves@example.org, 0203");
        gm.click("next");
        CONTAINS(gm.textOf("problem"), "more than a player, a side");
        gm.type("players", rowsOf("Player\tSide", [](const Member& each) { return each.player + u'\t' + each.side; }));
        gm.click("next");
        gm.click("next");
        gm.click("next");
        QCOMPARE(gm.state().players.size(), club.size());
        QCOMPARE(gm.state().map.terrainAt(hexOnMap(paper, "1409")), "water");
    }

    void spreadsheetsFillIt()
    {
        WindowDriver& gm = *m_driver;
        const QString towns = rowsOf("Name\tHex\tRV\tOwner\nPrize\t503\t9\t", [](const Member& each) {
            return fill("%1\t%2\t6\t%3", each.town, each.hex, each.player);
        });
        const QString armies = rowsOf("Player\tArmy\tHex\tUnit\tType\tMen", [](const Member& each) {
            return fill("%1\t%2 Host\t%2\tGuard\tspears\t800", each.player, each.town);
        });
        for (const QString& cells : {towns, armies}) {
            gm.click("sheets");
            gm.paste(cells);
            gm.click("confirm");
            QCOMPARE(gm.dialog(), "");
        }
        CONTAINS(gm.textOf("checklist"), "Out of their commander's range");
        gm.click("gather");
        CONTAINS(gm.textOf("checklist"), "Ready to play");
        QVERIFY(!gm.findWidget("gather"));
        gm.click("leave-editor");
        gm.click("write-packs");
    }

    void theFirstTurnBringsTwoBattles()
    {
        playTurn([](const Member& each) { return each.town + " Host: " + each.firstOrder; });
        QCOMPARE(m_driver->state().battles.size(), 2);
    }

    void gameNight()
    {
        WindowDriver& gm = *m_driver;
        gm.click("plan");
        CONTAINS(gm.textOf("order"), "Table 2");
        gm.click("close");
        gm.click("battle-1");
        gm.click("sheet");
        QCOMPARE(gm.dialog(), "pages");
        for (const char* name : {"close", "A1", "D1", "D2", "winner-attacker", "preview", "confirm"})
            gm.click(name);
        for (const char* name : {"battle-2", "app-fights", "confirm", "confirm"})
            gm.click(name);
        QVERIFY(gm.state().battles.empty());
        gm.click("write-packs");
    }

    void aWrongResultIsAmended()
    {
        WindowDriver& gm = *m_driver;
        const QString wrongOwner = Game(gm.state()).owner("Prize");
        gm.click("amend-result");
        gm.choose("which", "Battle 1 at 0503");
        gm.type("reason", "read the slip upside down");
        for (const char* name : {"confirm", "A1", "A2", "D1", "winner-defender", "preview", "confirm"})
            gm.click(name);
        QCOMPARE(QSet<QString>({wrongOwner, Game(gm.state()).owner("Prize")}), QSet<QString>({"Elves", "Orcs"}));
        CONTAINS(gm.textOf("turn"), "Packs out of date");
        gm.click("write-packs");
        QVERIFY(QDir(packs("turn 2, correction 2/Elves")).exists());
    }

    void fourMoreTurnsThroughTheWinter_data()
    {
        QTest::addColumn<bool>("isWinter");
        for (const char* season : {"summer", "autumn", "winter", "spring"})
            QTest::newRow(season) << (season == QString("winter"));
    }

    void fourMoreTurnsThroughTheWinter()
    {
        QFETCH(bool, isWinter);
        WindowDriver& gm = *m_driver;
        QCOMPARE(gm.findWidget("recruitment") != nullptr, isWinter);
        playTurn([=](const Member& each) { return isWinter ? each.town + ": recruit 3 spears" : QString(); });
        if (isWinter)
            QCOMPARE(Game(gm.state()).men("Hazel Levy"), 300);
    }

    void theCampaignEnds()
    {
        WindowDriver& gm = *m_driver;
        for (int turn = 6; turn <= 12; ++turn) {
            QVERIFY(!gm.findWidget("write-chronicle"));
            gm.click("resolve-turn");
            gm.click("confirm");
        }
        CONTAINS(gm.textOf("turn"), "Victory for");
        gm.click("final-standings");
        CONTAINS(gm.textOf("standings"), "Victory for");
        for (const char* name : {"close", "write-chronicle", "confirm"})
            gm.click(name);
        QVERIFY(bytesOf(packs("chronicle/chronicle.pdf")).startsWith("%PDF"));
        QCOMPARE(audit(gm.workspace().session().file()).problems, QStringList());
    }
};

SUITE(JourneyTest)

} // namespace journey_test

#include "journey_test.moc"
