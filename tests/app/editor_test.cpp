#include "map_view/map_export.h"
#include "map_view/map_picture.h"
#include "model/lookup.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/editor/picture_canvas.h"
#include "window/map/map_widget.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageWriter>
#include <QListWidget>
#include <QPainter>
#include <QTableWidget>

using namespace bg;
using namespace bg::test;

namespace editor_test {

const QString vale = fixture("vale.toml");

void typeInCell(WindowDriver& gm, int row, int column, const QString& text)
{
    auto& grid = gm.find<QTableWidget>("grid");
    grid.scrollToItem(grid.item(row, column));
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualItemRect(grid.item(row, column)).center());
    QTest::keyClick(&grid, Qt::Key_F2);
    QTest::keyClicks(grid.focusWidget(), text);
    QTest::keyClick(grid.focusWidget(), Qt::Key_Tab);
    WindowDriver::settle();
    WindowDriver::settle();
}

QString cellText(WindowDriver& gm, int row, int column)
{
    return gm.find<QTableWidget>("grid").item(row, column)->text();
}

void create(WindowDriver& gm)
{
    gm.type("file", gm.folder() + "/own.biggame");
    gm.click("next");
}

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void theWizardGeneratesACampaign()
    {
        WindowDriver gm;
        gm.click("start-own");
        gm.choose("rule-set", "medieval");
        gm.click("next");
        gm.type("players", "Franks, West\nfranks");
        gm.click("next");
        CONTAINS(gm.textOf("problem"), "already a player");
        gm.type("players", "Franks, West\nNormans\twest\nSeljuks");
        gm.click("next");
        gm.click("next");
        CONTAINS(gm.textOf("checklist"), "Ready");
        create(gm);
        QCOMPARE(namesIn(gm.state().sides), QStringList({"Seljuks", "West"}));
        QCOMPARE(gm.state().rules().name, "medieval");
    }

    void anImportedMapIsCorrectedAndFilledUntilItIsReady()
    {
        WindowDriver gm;
        writeBytes(gm.folder() + "/map.txt", "0101 grass\n0102 jungle\n0201 grass\n0202 moss\n0301 grass\n0302 grass");
        gm.trigger("new");
        gm.click("from-import");
        gm.type("map-file", gm.folder() + "/map.txt");
        gm.click("next");
        gm.choose("terrain-moss", "Marsh");
        gm.click("next");
        gm.click("next");
        gm.click("next");
        CONTAINS(gm.textOf("checklist"), "two sides");
        create(gm);
        QCOMPARE(terrainAt(gm.state(), "0102") + terrainAt(gm.state(), "0202"), "forestmarsh");
        gm.click("tool-player");
        for (const auto& [name, hex] : {std::pair("Elves", "0101"), std::pair("Orcs", "0302")}) {
            gm.clickMap(gm.pointOf(hex));
            gm.type("name", name);
            gm.click("confirm");
        }
        gm.click("tool-settlement");
        gm.clickMap(gm.pointOf("0101"));
        gm.type("name", "Ash");
        gm.choose("owner", "Elves");
        gm.click("confirm");
        gm.click("tool-army");
        gm.clickMap(gm.pointOf("0102"));
        gm.type("name", "Host");
        gm.choose("owner", "Elves");
        gm.click("confirm");
        CONTAINS(gm.textOf("checklist"), "No army yet: Orcs");
        gm.trigger("rosters");
        gm.type("cells", "player\tarmy\thex\tunit\ttype\tmen\nOrcs\tMob\t302\tMob\thoards\t500");
        gm.click("confirm");
        CONTAINS(gm.textOf("faults"), "line 2");
        gm.type("cells", "player\tarmy\thex\tunit\ttype\tmen\nOrcs\tMob\t302\tMob\thordes\t500");
        gm.click("confirm");
        gm.click("sheets");
        gm.choose("kind", "Settlements");
        gm.type("cells", "name\thex\tRV\towner\nPit\t302\t4\tOrcs");
        gm.click("confirm");
        CONTAINS(gm.textOf("checklist"), "Ready");
        gm.choose("view-as", "Orcs");
        QVERIFY(!gm.find("editor").isEnabled());
    }

    void thePanelsComeBackAsTheyWere()
    {
        WindowDriver gm(vale);
        const QRect before = gm.find("inspector-dock").geometry();
        gm.trigger("edit-map");
        QVERIFY(!gm.findWidget("inspector"));
        gm.click("leave-editor");
        QVERIFY(!gm.findWidget("editor"));
        QTRY_COMPARE(gm.find("inspector-dock").geometry(), before);
    }

    void eachStrokeIsOneStep()
    {
        WindowDriver gm(vale);
        const State before = gm.state();
        const auto cell = [&](const char* number) { return gm.state().map.cell(hexOnMap(gm.state().map, number)); };
        gm.trigger("edit-map");
        gm.choose("terrain", "Hills");
        gm.drag(gm.pointOf("0101"), gm.pointOf("0106"));
        QCOMPARE(hexesOf(gm.state(), "hills"), hexesOf(before, "hills") + 6);
        gm.trigger("undo");
        QVERIFY(gm.state() == before);
        gm.click("tool-fill");
        gm.clickMap(gm.pointOf("0806"));
        QCOMPARE(hexesOf(gm.state(), "desert"), 0);
        gm.click("tool-road");
        gm.drag(gm.pointOf("0303"), gm.pointOf("0306"));
        QCOMPARE(std::popcount(cell("0305").roads), 2);
        gm.clickMap(gm.pointOf("0305"), Qt::RightButton);
        QCOMPARE(cell("0305").roads + cell("0306").roads, 0);
        gm.click("tool-river-side");
        gm.clickMap((gm.pointOf("0305") + gm.pointOf("0306")) / 2);
        QCOMPARE(std::popcount(cell("0306").riverSides), 1);
        gm.click("tool-region");
        gm.type("region", "Wilds");
        gm.drag(gm.pointOf("0101"), gm.pointOf("0102"));
        QCOMPARE(gm.state().map.regionNames().at(cell("0102").region), "Wilds");
        gm.click("tool-label");
        gm.clickMap(gm.pointOf("0101"));
        gm.type("secret-text", "Gold");
        gm.click("confirm");
        QVERIFY((*gm.state().labels.begin()).isSecret);
        gm.click("tool-move");
        gm.drag(gm.pointOf(pieceOf(pickArmy(gm.state(), "Green Host").id)), gm.pointOf("0403"));
        QCOMPARE(hexNumber(gm.state().map, pickArmy(gm.state(), "Green Host").hex), "0403");
        gm.click("resize");
        gm.type("columns", "12");
        gm.click("confirm");
        gm.click("numbering");
        gm.type("first-hex", "A1");
        gm.click("confirm");
        QCOMPARE(terrainAt(gm.state(), "L6"), "clear");
        gm.click("tool-river");
        gm.map().setFocus();
        const HexMap dry = gm.state().map;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Down, Qt::Key_Return})
            gm.press(key);
        QCOMPARE(gm.state().map.differences(dry).size(), 2U);
    }

    void aPictureIsFittedSampledAndKeptSecret()
    {
        WindowDriver gm;
        const HexMap paper = loadScenario(vale).state.map;
        const MapGeometry drawn(paper, 40, {70, 30});
        QImage scan(640, 540, QImage::Format_RGB32);
        scan.fill(Qt::white);
        QPainter painter(&scan);
        for (const Hex hex : drawn.hexesIn(scan.rect())) {
            painter.setBrush(paper.terrainAt(hex) == "marsh" ? Qt::magenta : Qt::yellow);
            painter.drawPolygon(drawn.outline(hex));
        }
        painter.end();
        scan.save(gm.folder() + "/scan.jpg");
        gm.click("start-own");
        gm.click("from-picture");
        gm.type("map-file", gm.folder() + "/scan.jpg");
        gm.type("columns", "8");
        gm.type("rows", "6");
        gm.click("next");
        const auto clickHex = [&](const char* number) {
            auto& canvas = gm.find<PictureCanvas>("canvas");
            QTest::mouseClick(&canvas, Qt::LeftButton, {},
                              canvas.toWidget().map(drawn.centre(hexOnMap(paper, number))).toPoint());
        };
        for (const char* number : {"0101", "0806", "0303"})
            clickHex(number);
        gm.choose("sample-terrain", "Marsh");
        clickHex("0104");
        gm.click("next");
        gm.type("players", "Elves");
        gm.click("next");
        gm.click("next");
        create(gm);
        QCOMPARE(hexesOf(gm.state(), "marsh"), 3);
        QCOMPARE(terrainAt(gm.state(), "0105"), "marsh");
        const auto playerSeesPicture = [&] {
            exportMap(gm.workspace().session().view(pickPlayer(gm.state(), "Elves").id), gm.folder() + "/map.svg");
            return bytesOf(gm.folder() + "/map.svg").contains("<image");
        };
        QVERIFY(playerSeesPicture());
        gm.click("picture");
        gm.click("secret");
        gm.click("confirm");
        QVERIFY(!playerSeesPicture());
        QCOMPARE(gm.state().pictures.size(), 1);
    }

    void aScenariosPictureIsLoadedAsTheWindowsIs()
    {
        const Desk desk;
        QImage wide(7000, 70, QImage::Format_RGB32);
        wide.fill(Qt::red);
        QImageWriter writer(desk.path("scan.jpg"));
        writer.setText("Comment", "Where the dragon sleeps");
        QVERIFY(writer.write(wide));
        writer.device()->close();
        // An Exif block that turns it by a quarter.
        const QByteArray turn =
            QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        desk.write("scan.jpg", bytesOf(desk.path("scan.jpg")).insert(2, turn));
        const QString scenario =
            desk.write("vale.toml",
                       bytesOf(vale)
                           + "\n[[label]]\ntext = 'Old Oak'\nhex = '0606'\n"
                             "[picture]\nfile = 'scan.jpg'\nleft = -1000\ntop = -866\nwidth = 13000\nheight = 12000\n");
        Desk::run({"new", desk.path(), "--from", scenario});
        const Picture stored = desk.state().pictures.at(1);
        QCOMPARE(imageOf(stored).size(), QSize(60, 6000));
        QVERIFY(!QByteArray::fromBase64(stored.base64.toLatin1()).contains("dragon"));

        WindowDriver gm(scenario);
        QVERIFY(gm.state().pictures.at(1) == stored);
        const QImage plain = gm.find("map").grab().toImage();
        gm.trigger("hidden-terrain");
        QVERIFY(gm.find("map").grab().toImage() != plain);
        gm.trigger("hidden-terrain");
        QCOMPARE(gm.find("map").grab().toImage(), plain);
        const auto names = [&] {
            const MapScene& scene = gm.workspace().scene();
            return std::ssize(scene.labels) + std::ranges::count_if(scene.marks, [](const Mark& mark) {
                       return mark.kind == MarkKind::Town && !mark.label.isEmpty();
                   });
        };
        QVERIFY(names() > 1);
        gm.trigger("picture-names");
        QCOMPARE(names(), 0);
    }

    void aListIsPastedOntoAHexAndUpdated()
    {
        WindowDriver gm(vale);
        gm.clickMap(gm.pointOf("0301"));
        for (const char* list : {"Wardens\n2 x Shooters", "Wardens\n3 x Shooters"}) {
            QGuiApplication::clipboard()->setText(list);
            gm.trigger("paste");
            gm.choose("list-player", "Elves");
            gm.click("update");
            gm.click("confirm");
        }
        const Army army = pickArmy(gm.state(), "Wardens");
        QCOMPARE(hexNumber(gm.state().map, army.hex), "0301");
        QCOMPARE(menOf(army), 300);
    }

    void anOversizedPictureIsRefusedByItsHeader()
    {
        const Desk desk;
        QImage(8, 8, QImage::Format_RGB32).save(desk.path("a.jpg"));
        QByteArray bytes = bytesOf(desk.path("a.jpg"));
        bytes.replace(bytes.indexOf("\xff\xc0") + 5, 4, "\x4e\x20\x4e\x20");
        REFUSED(loadPicture(desk.write("a.jpg", bytes)), "20000 × 20000 pixels, past the limit");
        REFUSED(loadPicture(desk.write("a.png", "not a picture")), "PNG or JPEG");
    }

    void houseRulesAreEditedCheckedAndUndone()
    {
        WindowDriver gm(vale);
        const State before = gm.state();
        gm.trigger("edit-rules");
        auto& pages = gm.find<QListWidget>("sections");
        for (int row = 0; row < pages.count(); ++row) {
            pages.setCurrentRow(row);
            WindowDriver::settle();
            QVERIFY(!gm.findWidget("problem"));
        }
        gm.click("confirm");
        QVERIFY(gm.dialog().isEmpty() && gm.state() == before);
        gm.trigger("edit-rules");
        typeInCell(gm, 0, 1, "7");
        gm.turnTo("Terrain");
        typeInCell(gm, 1, 2, "4");
        gm.turnTo("Command");
        CONTAINS(gm.textOf("house-rules"), "C1</a>, default as published");
        CONTAINS(gm.textOf("house-rules"), "C5</a>, a house default");
        QCOMPARE(gm.find("command.commander_move").property("maximum"), 30);
        gm.type("command.commander_move", "8");
        gm.turnTo("Victory");
        gm.type("victory.share_numerator", "4");
        gm.turnTo("An envoy's reception");
        CONTAINS(gm.textOf("problem"), "from 1 to 3");
        gm.type("victory.share_numerator", "3");
        gm.turnTo("Table game");
        gm.choose("system", "Hordes");
        gm.turnTo("An envoy's reception");
        QCOMPARE(cellText(gm, 2, 4), "2 in 6 (33%)");
        typeInCell(gm, 1, 1, "3");
        CONTAINS(gm.textOf("verdict"), "gap");
        typeInCell(gm, 2, 0, "4");
        QCOMPARE(cellText(gm, 2, 4), "3 in 6 (50%)");
        gm.click("confirm");
        const RuleSet rules = gm.state().rules();
        QCOMPARE(rules.troop("aerial-hero").cost, 7);
        QCOMPARE(rules.terrain("forest").cost, 4);
        QCOMPARE(rules.command.commanderMove, 8);
        CONTAINS(gm.state().secrets.rulesText, "system = \"hott\"");
        QCOMPARE(rules.table("diplomacy").rowFor(4).result, "joins");
        gm.trigger("undo");
        QVERIFY(gm.state() == before);
    }

    void whatIsSwitchedOffLeavesTheWindow()
    {
        WindowDriver gm(vale);
        QVERIFY(gm.findWidget("beliefs"));
        gm.trigger("edit-rules");
        for (const auto& [page, box] :
             {std::pair("Diplomacy", "diplomacy.enabled"), std::pair("Armies", "armies.split"),
              std::pair("Scouting", "scouting.enabled")}) {
            gm.turnTo(page);
            gm.click(box);
        }
        QVERIFY(!gm.find("scouting.reach").isEnabled());
        QVERIFY(gm.find("scouting.enabled").isEnabled());
        gm.turnTo("Diplomacy");
        QVERIFY(gm.find<QListWidget>("sections").findItems("An envoy's reception", Qt::MatchExactly).at(0)->isHidden());
        gm.turnTo("Subsistence");
        gm.click("subsistence.enabled");
        gm.turnTo("Settlements");
        QVERIFY(!gm.find("settlements.support_factor").isEnabled() && gm.find("settlements.siege_factor").isEnabled());
        gm.click("confirm");
        CONTAINS(gm.find<QListWidget>("effects").item(0)->text(), "is taken off the map");
        gm.click("close");
        QVERIFY(gm.dialog() == "house-rules" && gm.state().rules().diplomacy.isEnabled);
        gm.click("confirm");
        gm.click("confirm");
        QCOMPARE(gm.dialog(), "");
        QVERIFY(!gm.findWidget("beliefs"));
        LACKS(gm.textOf("inspector"), "diplomat");
        gm.clickMap(gm.pointOf(pieceOf(pickArmy(gm.state(), "Green Host").id)));
        CONTAINS(gm.textOf("inspector"), "Send to");
        LACKS(gm.textOf("inspector"), "Split");
    }
};

SUITE(EditorTest)

} // namespace editor_test

#include "editor_test.moc"
