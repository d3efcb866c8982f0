#include "map/map_drawing.h"
#include "model/lookup.h"
#include "support/imported_map.h"
#include "support/own_campaign.h"

#include <random>

using namespace bg;
using namespace bg::test;

// Maps as their own programs write and draw them.
namespace real_maps_test {

State read(const QString& text, QString* notes = nullptr)
{
    const Desk desk;
    return imported(desk.write("map", text.toUtf8()), {}, notes);
}

// "0101-0102 0102-0202"
QString linksIn(const State& state, Link link)
{
    QStringList links;
    for (int index = 0; index < state.map.size(); ++index) {
        const Hex hex = state.map.hexAt(index);
        for (int side = 0; side < hexSides; ++side) {
            if ((linksOf(state.map.cell(hex), link) >> side & 1) != 0
                && state.map.indexOf(neighbour(hex, side)) > index)
                links << hexNumber(state.map, hex) + u'-' + hexNumber(state.map, neighbour(hex, side));
        }
    }
    links.sort();
    return links.join(u' ');
}

QString placeOf(const State& state, const QString& settlement)
{
    return hexNumber(state.map, pickSettlement(state, settlement).hex);
}

QString tiles(const QString& level = "WORLD", int side = 5)
{
    return fill(R"(<tiles viewLevel="%1" tilesWide="%2" tilesHigh="%2">)", level, side)
           + ("<tilerow>\n" + QString("0\t1\t0\t0\n").repeated(side) + "</tilerow>").repeated(side) + "</tiles>";
}

QString wxx(const QString& rest, const QString& numbering = {})
{
    return fill(R"(<map hexOrientation="COLUMNS" showGridNumbers="%1"><gridandnumbering %2/>)",
                numbering.isEmpty() ? "false" : "true", numbering)
           + "<terrainmap>Classic/Flat Farmland\t0</terrainmap>" + tiles() + rest + "</map>";
}

QString path(const QString& tags, const QString& points)
{
    return fill(R"(<shape type="Path" tags="%1">%2</shape>)", tags, points);
}

QString feature(const QString& type, int x, int y, const QString& name = {})
{
    return fill(R"(<feature type="%1"><location viewLevel="WORLD" x="%2" y="%3"/><label>%4</label></feature>)", type, x,
                y, name);
}

QString label(int x, int y, const QString& text, const QString& attributes = {})
{
    return fill(R"(<label %4><location viewLevel="WORLD" x="%1" y="%2"/>%3</label>)", x, y, text, attributes);
}

// Flat-topped hexes of 32 × 28 pixels, with tiles of grass, castle and road.
QString tmx(const QString& layers, const QString& alignment = {}, int side = 16, int columns = 5)
{
    return fill(R"(<map orientation="hexagonal" width="%1" height="3" tilewidth="32" tileheight="28" hexsidelength="%2"
        staggeraxis="x" staggerindex="odd"><tileset firstgid="1" objectalignment="%3"><tile id="0" type="grass"/>
        <tile id="1" type="castle"/><tile id="2" type="road"/></tileset>
        <layer width="%1" height="3"><data encoding="csv">%4</data></layer>%5</map>)",
                columns, side, alignment, QString("1,").repeated(3 * columns), layers);
}

QString objects(const QString& list)
{
    return "<objectgroup>" + list + "</objectgroup>";
}

class RealMapsTest : public QObject {
    Q_OBJECT

private slots:
    void aCurveIsFollowed()
    {
        const State state = read(wxx(path("river", R"(<p type="m" x="1050" y="150"/>
            <p type="c" x="1050" y="1350" cx1="-100" cy1="150" cx2="-100" cy2="1350"/>)")));
        CONTAINS(linksIn(state, Link::River), "0103");
        LACKS(linksIn(state, Link::River), "0503");
    }

    void aMoveLeavesAGap()
    {
        const QString points = R"(<p type="m" x="150" y="150"/><p x="375" y="300"/>
            <p type="m" x="825" y="300"/><p x="1050" y="150"/>)";
        QCOMPARE(linksIn(read(wxx(path("road", points))), Link::Road), "0101-0201 0401-0501");
    }

    void aRiverAlongSidesRunsBetweenTheHexes()
    {
        const QString points = R"(<p x="525" y="300"/><p x="452" y="447"/><p x="525" y="600"/><p x="450" y="750"/>)";
        const State state = read(wxx(path("river", points)));
        QCOMPARE(linksIn(state, Link::RiverSide), "0201-0302 0202-0302 0202-0303");
        QCOMPARE(linksIn(state, Link::River), "");
        // A third of this one lies on a side too.
        const State across = read(wxx(path("river", R"(<p x="150" y="450"/><p x="600" y="450"/>)")));
        QCOMPARE(linksIn(across, Link::RiverSide), "");
        QCOMPARE(linksIn(across, Link::River).count(u'-'), 2);
    }

    void anyLineIsUnbrokenAndStaysByWhatWasDrawn()
    {
        std::mt19937 random(7);
        const auto anywhere = [&] { return static_cast<double>(random() % 2000) / 100 - 10; };
        for (int run = 0; run < 400; ++run) {
            const SourceGrid grid{run % 2 == 0, run % 4 < 2};
            const QPointF from(anywhere(), anywhere());
            const QPointF to(anywhere(), anywhere());
            const QPointF way = (to - from) / std::hypot((to - from).x(), (to - from).y());
            const std::vector<QPoint> hexes = grid.hexesAlong({from, to});
            QCOMPARE(hexes.front(), grid.hexNearest(from));
            for (size_t i = 1; i < hexes.size(); ++i) {
                QVERIFY(std::ranges::count(grid.neighboursOf(hexes[i - 1]), hexes[i]) == 1);
                const QPointF off = grid.centreOf(hexes[i]) - from;
                QVERIFY(std::abs(off.x() * way.y() - off.y() * way.x()) < 0.58);
            }
        }
    }

    void worldographersNumbersAreKeptWhereItShowsThem()
    {
        const auto numbered = [](const QString& numbering) {
            return placeOf(read(wxx(feature("Classic/Settlement Village", 600, 1050, "Millbrook"), numbering)),
                           "Millbrook");
        };
        QCOMPARE(numbered(R"(numberFirstCol="0" numberFirstRow="0" numberPrePad="ZERO" numberSeparator=".")"), "02.03");
        QCOMPARE(numbered(R"(numberFirstCol="1" numberFirstRow="10" numberOrder="ROW_COL" numberSeparator="")"),
                 "1303");
        QCOMPARE(numbered(R"(numberFirstCol="1" numberFirstRow="1" numberPrePad="NONE" numberSeparator=",")"), "3.4");
        QCOMPARE(numbered(R"(numberFirstCol="-4")"), "0304");
        QCOMPARE(numbered({}), "0304");
    }

    void onlyOneViewLevelIsTheMap()
    {
        QString notes;
        const State state =
            read(wxx(tiles("KINGDOM", 9) + feature("Town", 150, 150, "Small").replace("WORLD", "KINGDOM")), &notes);
        QCOMPARE(hexesOf(state), 25);
        QVERIFY(state.settlements.empty());
        CONTAINS(notes, "KINGDOM");
    }

    void aLabelNamesTheTownBesideItAndIconsAreNoLabels()
    {
        const State state = read(wxx(
            feature("Classic Water/Coasts 1 Blue Water Edge A", 375, 300) + feature("Symbol Bridge", 150, 750)
            + feature("Settlement Town", 600, 450) + label(600, 540, "Eastwick") + feature("Settlement Town", 1050, 450)
            + label(1050, 640, "Underhill") + feature("Settlement Town", 150, 1050) + label(150, 1350, "Far Fields")
            + label(150, 1050, "Cult", R"(isGMOnly="true")")));
        QCOMPARE(placeOf(state, "Eastwick") + placeOf(state, "Underhill") + placeOf(state, "Settlement Town 0104"),
                 "030205020104");
        QStringList labels;
        for (const Label& each : state.labels)
            labels << each.text;
        labels.sort();
        QCOMPARE(labels, QStringList({"Cult", "Far Fields"}));
    }

    void theMainWordDecidesTheTerrain()
    {
        for (const auto& [name, terrain] :
             {std::pair("Flat Desert Rocky", "desert"), std::pair("Flat Desert Coastal", "desert"),
              std::pair("Flat Forest Dead", "forest"), std::pair("Flat Moor", "clear"), std::pair("Rocks", "hills"),
              std::pair("Hills Volcanic", "hills")})
            QCOMPARE(terrainAt(read(wxx({}).replace("Flat Farmland", name)), "0101"), terrain);
        const State state = read("0101 light-green firs thorp cliff1\n0102 firs light-green\n0103 cliff2");
        QCOMPARE(terrainAt(state, "0101") + terrainAt(state, "0102") + terrainAt(state, "0103"), "forestforestclear");
    }

    void textMappersOptionsSetTheGrid()
    {
        const auto layout = [](const QString& options) { return enumName(read(options + "\n0101 a").map.layout()); };
        QCOMPARE(layout("option horizontal"), "pointy-even");
        QCOMPARE(layout("option swap-even-odd"), "flat-odd");
        QCOMPARE(placeOf(read("0203 town \"Ash\"\noption coordinates-format {X}.{Y}"), "Ash"), "02.03");
    }

    void aLinkToTheGmsNotesIsLeftOut()
    {
        const State state = read("0101 green town \"Secret cult of the mayor|Millbrook\"\n"
                                 "0102 GM_note=\"Ambush\" name=\"Ash\" 20 town forest");
        QCOMPARE(namesIn(state.settlements), QStringList({"Ash", "Millbrook"}));
        QVERIFY(state.labels.empty());
        QCOMPARE(terrainAt(state, "0102"), "forest");
    }

    void textMapperStepsALineInItsOwnWay()
    {
        QString text = "0101-0506 road\n";
        for (int hex = 0; hex < 30; ++hex)
            text += fill("0%1%2 grass\n", hex / 6 + 1, fill("0%1", hex % 6 + 1));
        QCOMPARE(linksIn(read(text), Link::Road),
                 "0101-0102 0102-0202 0202-0303 0303-0304 0304-0404 0404-0505 0505-0506");
    }

    void objectsLieWhereTiledPutsThem()
    {
        const QString keep = objects(R"(<object name="Keep" gid="2" x="64" y="70" width="32" height="28"/>)");
        QCOMPARE(placeOf(read(tmx(keep, "center")), "Keep"), "0303");
        QCOMPARE(placeOf(read(tmx(keep)), "Keep"), "0402");
        QCOMPARE(placeOf(read(tmx(keep, "bottomright")), "Keep"), "0202");
        QCOMPARE(placeOf(read(tmx(QString(keep).replace("gid", R"(rotation="-90" gid)"))), "Keep"), "0202");
        const QString far = objects(R"(<object name="Ashby" type="town" x="880" y="42"><point/></object>)");
        QCOMPARE(placeOf(read(tmx(far, {}, 17, 40)), "Ashby"), "3702");
    }

    void anObjectTakesWhatItLacksFromItsTemplate()
    {
        const Desk desk;
        desk.write("town.tx", R"(<template><object name="Town" type="town"><point/></object></template>)");
        desk.write("own.tsx", R"(<tileset objectalignment="center"><tile id="0" type="fort"/></tileset>)");
        desk.write("fort.tj",
                   R"({"tileset": {"firstgid": 1, "source": "own.tsx"}, "object": {"gid": 1, "width": 32}})");
        const QString list = R"(<object template="town.tx" name="Ashby" x="64" y="70"/><object template="town.tx" x="16"
            y="14"/><object template="fort.tj" name="Keep" x="112" y="14"/><object template="lost.tx"/>)";
        QString notes;
        const State state = imported(desk.write("map", tmx(objects(list)).toUtf8()), {}, &notes);
        QCOMPARE(placeOf(state, "Ashby") + placeOf(state, "Town") + placeOf(state, "Keep"), "030301010501");
        QVERIFY(pickSettlement(state, "Keep").kind == SettlementKind::Fortification);
        CONTAINS(notes, "lost.tx");
    }

    void aLayersNameSaysWhatItsObjectsAre()
    {
        const State state = read(tmx(R"(<objectgroup name="Towns"><object name="Aldby" x="16" y="14"/></objectgroup>
            <objectgroup name="Rivers"><object name="Old Road Brook" x="16" y="14"><polyline points="0,0 0,28"/></object>
            </objectgroup>)"));
        QCOMPARE(placeOf(state, "Aldby") + u' ' + linksIn(state, Link::River), "0101 0101-0102");
    }

    void aTownInTheWaterIsReported()
    {
        QString notes;
        read("0101 water town \"Aldby\"", &notes);
        CONTAINS(notes, "now a label");
        LACKS(notes, "no known terrain");
    }

    void roadTilesAreARoadWithoutRings()
    {
        const QString layer =
            R"(<layer width="5" height="3"><data encoding="csv">3,3,0,0,0,3,0,0,0,3,0,0,0,0,3</data></layer>)";
        QString notes;
        const QString roads = linksIn(read(tmx(layer), &notes), Link::Road);
        QCOMPARE(roads.count(u'-'), 3);
        CONTAINS(roads, "0502-0503");
        CONTAINS(notes, "(×5) is taken as a road");
    }

    void aHexKitMapIsRefusedByName()
    {
        REFUSED(read(R"({"width":1,"height":1,"infoLayer":[],"layers":[]})"), "It is a Hex Kit map");
    }

    void endlessLinesAreRefused()
    {
        const QString there = R"(<p x="150" y="150"/><p x="200000" y="150"/>)";
        REFUSED(read(wxx(path("road", there.repeated(400)))), "at most 500000 hexes");
        REFUSED(read(wxx(path("road", QString(R"(<p x="1"/>)").repeated(300001)))), "at most 300000 points");
        QString notes;
        read(wxx(path("road", R"(<p x="150" y="150"/><p x="1e300" y="nan"/>)")), &notes);
        CONTAINS(notes, "off the map");
    }
};

SUITE(RealMapsTest)

} // namespace real_maps_test

#include "real_maps_test.moc"
