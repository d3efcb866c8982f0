#include "edit/pieces.h"
#include "io/maps/map_import.h"
#include "io/name_guess.h"
#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "support/imported_map.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <QDir>
#include <QStringEncoder>
#include <QtEndian>

using namespace bg;
using namespace bg::test;

namespace map_import_test {

const QDir samples(fixture("../../../shared/maps"));

// Qt's zlib stream in a gzip file's clothes.
QByteArray gzipped(const QByteArray& bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes.left(1 << 20)) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
    }
    const std::array<quint32, 2> trailer{qToLittleEndian(~crc), qToLittleEndian(static_cast<quint32>(bytes.size()))};
    return QByteArray("\x1f\x8b\x08\0\0\0\0\0\0\x03", 10) + qCompress(bytes, 1).mid(6).chopped(4)
           + QByteArray(reinterpret_cast<const char*>(trailer.data()), 8);
}

QByteArray tmx(const QByteArray& attributes, const QByteArray& layers)
{
    return R"(<map orientation="hexagonal" tilewidth="60" tileheight="52" hexsidelength="30" )" + attributes
           + R"(><tileset firstgid="1"><tile id="0" type="Deep Sea"/><tile id="1" class="PineWoods"/></tileset>)"
           + layers + "</map>";
}

class MapImportTest : public QObject {
    Q_OBJECT

private slots:
    void sampleFilesGiveTheirFacts_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<int>("hexes");
        QTest::addColumn<QString>("tile");
        QTest::addColumn<int>("count");
        const auto add = [](const QString& file, const char* layout, int hexes, const char* tile, int count) {
            QTest::newRow(qPrintable(file)) << layout << hexes << tile << count;
        };
        const QString tiled = "tiled/maps/hexagonal/%1.tmx";
        add(tiled.arg("finite_flat_top_even"), "flat-odd", 64, "7", 33);
        add(tiled.arg("finite_flat_top_odd"), "flat-even", 100, "6", 65);
        add(tiled.arg("finite_pointy_top_even"), "pointy-odd", 52, "1", 21);
        add(tiled.arg("finite_pointy_top_odd"), "pointy-even", 186, "4", 64);
        add(tiled.arg("infinite_flat_top_even"), "flat-odd", 117, "", 0);
        add(tiled.arg("infinite_flat_top_odd"), "flat-odd", 175, "", 0);
        add(tiled.arg("infinite_pointy_top_odd"), "", 148, "8", 60);
        add("tiled/hextest.json", "pointy-even", 169, "16", 64);
        add("textmapper/bright-example.txt", "flat-even", 24, "", 0);
        add("textmapper/apocalypse-example.txt", "flat-even", 21, "", 0);
        add("textmapper/forgotten-depths.txt", "flat-even", 80, "mountain", 24);
        add("textmapper/hext-map.txt", "flat-even", 13, "desert", 6);
        add("worldographer/2017-1.77-1.0-columns-blank.wxx", "flat-even", 15, "Blank", 15);
        add("worldographer/2017-1.77-1.0-rows-blank.wxx", "pointy-even", 15, "Blank", 15);
        add("worldographer/blank-2017-1.73-1.0.wxx", "flat-even", 15, "", 0);
        add("worldographer/2025-2.06-13x11-941577-blank.wxx", "flat-even", 143, "", 0);
    }

    void sampleFilesGiveTheirFacts()
    {
        if (!samples.exists())
            QSKIP("The sample maps are not here.");
        QFETCH(QString, layout);
        QFETCH(int, hexes);
        QFETCH(QString, tile);
        QFETCH(int, count);
        const QString path = samples.filePath(QTest::currentDataTag());
        const State state = imported(path);
        QCOMPARE(hexesOf(state), hexes);
        QVERIFY(layout.isEmpty() || enumName(state.map.layout()) == layout);
        if (!tile.isEmpty())
            QCOMPARE(hexesOf(imported(path, {tile + "=marsh"}), "marsh") - hexesOf(state, "marsh"), count);
    }

    void sampleFilesKeepTheirPlaces()
    {
        if (!samples.exists())
            QSKIP("The sample maps are not here.");
        const QString tiled = samples.filePath("tiled/maps/hexagonal/%1.tmx");
        const State even = imported(tiled.arg("finite_flat_top_even"), {"cave=marsh"});
        QCOMPARE(terrainAt(even, "1010"), "marsh");
        QCOMPARE(hexesOf(even, "mountains"), 6);
        const HexMap plain = imported(tiled.arg("infinite_flat_top_odd"), {"5=mountains"}).map;
        const QFileInfoList encodings = QDir(samples.filePath("tiled/encodings")).entryInfoList(QDir::Files);
        QCOMPARE(encodings.size(), 9);
        for (const QFileInfo& file : encodings)
            QVERIFY(imported(file.filePath(), {"5=mountains", "6=water", "7=clear", "8=forest"}).map == plain);
        const State depths = imported(samples.filePath("textmapper/forgotten-depths.txt"));
        QCOMPARE(depths.labels.at(labelAt(hexOnMap(depths.map, "0108"), {}, false).id).text, "minotaur villa");
        QCOMPARE(terrainAt(imported(samples.filePath("worldographer/2017-1.77-1.0-merge-01.wxx")), "00.00"), "forest");
        const State layers =
            imported(samples.filePath("worldographer/2025-2.06-13x11-941577-layers.wxx"), {"Flat Beach=marsh"});
        QCOMPARE(terrainAt(layers, "0101"), "marsh");
        QCOMPARE(terrainAt(layers, "0201"), "desert");
        QVERIFY(!layers.labels.contains(labelAt(hexOnMap(layers.map, "0403"), {}, false).id));
    }

    void textMapperBringsTownsRoadsAndItsNumbers()
    {
        const Desk desk;
        QString notes;
        const State state = imported(desk.write("m", "include https://example.invalid/x.txt\n0000 green forest\n"
                                                     "0100 grass town \"Ash\"\n2.0 light-grey hill \"Old Oak\"\n"
                                                     "0000-0200-0400 road\n0000-0100 border\nwhat?\n"),
                                     {}, &notes);
        QCOMPARE(terrainAt(state, "0000"), "forest");
        QCOMPARE(terrainAt(state, "0200"), "hills");
        QCOMPARE(enumName(state.map.layout()), "flat-odd");
        QCOMPARE(hexNumber(state.map, pickSettlement(state, "Ash").hex), "0100");
        QCOMPARE((*state.labels.begin()).text, "Old Oak");
        QVERIFY(state.map.cell(hexOnMap(state.map, "0100")).roads != 0);
        for (const char* part : {"never fetched", "line 7", "border", "off the map"})
            CONTAINS(notes, part);
    }

    void neighboursStayNeighboursWhereverTheOriginIs()
    {
        const Desk desk;
        for (const int origin : {-3, -2, 0, 1}) {
            for (const bool isFlat : {true, false}) {
                for (const bool shiftsOdd : {true, false}) {
                    const QString attributes = fill(R"(infinite="1" staggeraxis="%1" staggerindex="%2")",
                                                    isFlat ? "x" : "y", shiftsOdd ? "odd" : "even");
                    const QString layer = fill(R"(<group><layer><data encoding="csv"><chunk x="%1" y="%1" width="2"
                        height="2">1,0,0,2147483650</chunk></data></layer></group>)",
                                               origin);
                    const State state = imported(desk.write("m", tmx(attributes.toUtf8(), layer.toUtf8())));
                    QCOMPARE(terrainAt(state, "0101") + terrainAt(state, "0202"), "waterforest");
                    const bool isFirstShifted = (origin % 2 != 0) == shiftsOdd;
                    QCOMPARE(distance(state.map.hexAt(0), state.map.hexAt(3)), isFirstShifted ? 1 : 2);
                }
            }
        }
    }

    void whatIsForTheGmOnlyReachesNoPlayer()
    {
        const Desk desk;
        const QString xml =
            "<?xml version='1.1' encoding='utf-16'?><map hexOrientation=\"COLUMNS\"><terrainmap>Flat "
            "Farmland\t0\tSwamp\t1</terrainmap><tiles tilesWide=\"2\" tilesHigh=\"1\"><tilerow>\n0\t1\t0\t"
            "0\n</tilerow><tilerow>\n1\t1\t0\t1\n</tilerow></tiles><features><feature type=\"Settlement "
            "City\" isGMOnly=\"true\"><location x=\"150\" y=\"150\"/><label><location/>Lair</label>"
            "</feature></features><shapes><shape type=\"Path\" tags=\"road\" isGMOnly=\"true\"><p "
            "x=\"150\" y=\"150\"/><p x=\"375\" y=\"300\"/></shape></shapes></map>";
        const auto read = [&](const QString& text) {
            return imported(desk.write("m", gzipped(QStringEncoder(QStringEncoder::Utf16BE)(u'\ufeff' + text))));
        };
        State state = read(xml);
        QCOMPARE(state.labels.size(), 2);
        const PlayerView view = buildView(state, addPlayer(state, {"Elves", {}, state.map.hexAt(0)}));
        QVERIFY(view.labels.empty() && view.settlements.empty());
        QCOMPARE(view.map.terrainIds(), QStringList({{}, "clear"}));
        QCOMPARE(view.map.cell(0).roads, 0);
        const State open = read(QString(xml).replace("true", "false"));
        QCOMPARE(pickSettlement(open, "Lair").hex, open.map.hexAt(0));
        QVERIFY(open.map.cell(0).roads != 0);
    }

    void badAndOversizedFilesAreRefused()
    {
        const Desk desk;
        const auto layer = [](const QByteArray& data) {
            return tmx(R"(width="2" height="1")", R"(<layer width="2" height="1">)" + data + "</layer>");
        };
        REFUSED(imported(desk.write("m", "Dear diary")), "holds no hexes");
        REFUSED(imported(desk.write("m", "0101 a\n999.5 b")), "line 2: A map may have at most 500");
        REFUSED(imported(desk.write("m", tmx(R"(width="90000" height="90000")", {}))), "at most 500");
        REFUSED(imported(desk.write("m", "{\"data\": [" + QByteArray("1,").repeated(260000))), "at most 500");
        REFUSED(imported(desk.write("m", R"({"orientation": "isometric"})")), "not a hexagonal");
        REFUSED(imported(desk.write("m", layer("<data encoding=\"csv\">1</data>"))), "calls for 2");
        REFUSED(imported(desk.write("m", layer("<data>").chopped(9))), "line 1");
        REFUSED(imported(desk.write("m", layer(R"(<data encoding="base64" compression="zlib">)"
                                               + qCompress(QByteArray(100000, 0)).mid(4).toBase64() + "</data>"))),
                "unpacks to more");
        REFUSED(imported(desk.write("m", gzipped(QByteArray(41 << 20, ' ')))), "unpacks to more");
        REFUSED(imported(desk.write("m", gzipped("0101 forest").chopped(10))), "damaged");
        REFUSED(imported(desk.write("m", "0101 jungle"), {"jungel=hills"}), "Did you mean jungle?");
        REFUSED(Desk::run({"new", desk.path(), "--map", desk.path("m"), "--terrain", "jungle=hils"}), "hills");
        QVERIFY(!QFile::exists(desk.path()));
    }

    void awkwardNamesAndEndlessNotesStayInBounds()
    {
        const Desk desk;
        QString text = "0101 town \"Ash\"\n0102 town \"Ash\"\n0103 grass \"" + QString(79, u'x') + "😀\"\n";
        for (int i = 0; i < 500; ++i)
            text += fill("include %1\n", i);
        QString notes;
        const State state = imported(desk.write("m", text.toUtf8()), {}, &notes);
        QCOMPARE(namesIn(state.settlements), QStringList({"Ash", "Ash 0102"}));
        QCOMPARE((*state.labels.begin()).text, QString(79, u'x'));
        CONTAINS(notes, "like these (×450)");
    }

    // Under the sanitizers, this also shows that nothing is copied to a null pointer.
    void anEmptyBase64LayerIsRefused()
    {
        const QByteArray map = R"({"orientation": "hexagonal", "width": 2, "height": 2,
            "layers": [{"width": 2, "height": 2, "encoding": "base64", "data": ""}]})";
        REFUSED(readSourceMap(map, "empty.tmj"), "empty.tmj");
    }

    void namesSuggestTerrain()
    {
        const RuleSet rules = emptyScenario("Test", "fantasy").state.rules();
        QCOMPARE(guessTerrain(rules, "Classic/Hills Forest Mixed"), "hills");
        QCOMPARE(guessTerrain(rules, "moutain_02"), "mountains");
        QCOMPARE(guessTerrain(rules, "fountain"), "");
    }
};

SUITE(MapImportTest)

} // namespace map_import_test

#include "map_import_test.moc"
