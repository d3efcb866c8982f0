#include "io/tables/army_list.h"
#include "io/tables/sheet.h"
#include "model/lookup.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <zip.h>

using namespace bg;
using namespace bg::test;

// Army lists and workbooks, as people keep them.
namespace army_list_test {

using Parts = std::map<QByteArray, QByteArray>;

// A campaign in its fourth turn.
class Club : public Desk {
public:
    Club()
    {
        Session::create(path(), fixture("vale.toml"), "1");
        for (int turn = 1; turn <= 3; ++turn)
            run({"turn", path()});
    }

    QString take(const QByteArray& bytes, const QString& words = "armies") const
    {
        const QStringList parts = words.split(u' ');
        return run(QStringList{"import-" + parts[0], path(), write("table", bytes)} + parts.mid(1));
    }
    QString list(const QByteArray& typed) const { return take(typed, "armies --player Elves --hex 0301 --army New"); }
    // "Guards 400 blades, ..."
    QString units(const QString& army = "New") const
    {
        const State now = state();
        QStringList parts;
        for (const Unit& unit : pickArmy(now, army).units)
            parts << fill("%1 %2 %3", unit.name, unit.men, unit.type);
        return parts.join(", ");
    }
    QByteArray zipped(const Parts& parts) const
    {
        zip_t* zip = zip_open(path("book").toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (const auto& [name, bytes] : parts)
            zip_file_add(zip, name.constData(), zip_source_buffer(zip, bytes.constData(), bytes.size(), 0), 0);
        zip_close(zip);
        return bytesOf(path("book"));
    }
};

QString unitsOf(const QByteArray& typed)
{
    const Club club;
    club.list(typed);
    return club.units();
}

QByteArray inlineRow(const QByteArray& cells)
{
    QByteArray row = "<row>";
    for (const QByteArray& cell : cells.split(','))
        row += R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
    return row + "</row>";
}

Parts xlsx(const QByteArray& rows)
{
    const QByteArray armies = inlineRow("player,army,hex,type,men");
    return {{"xl/workbook.xml",
             R"(<workbook xmlns:r="r"><sheets><sheet r:id="a" state="hidden"/><sheet r:id="s"/><sheet r:id="b"/>
                <sheet r:id="c"/></sheets></workbook>)"},
            {"xl/_rels/workbook.xml.rels", R"(<Relationships><Relationship Id="a" Target="old.xml"/>
                <Relationship Id="s" Target="summary.xml"/>
                <Relationship Id="b" Target="/xl/towns.xml"/><Relationship Id="c" Target="armies.xml"/></Relationships>)"},
            {"xl/sharedStrings.xml",
             "<sst><si><t>Elves</t></si><si><r><t>N</t></r><r><t>ew</t></r><rPh><t>x</t></rPh></si></sst>"},
            {"xl/old.xml", "<worksheet>" + armies + inlineRow("Elves,Old,0301,spears,100") + "</worksheet>"},
            {"xl/summary.xml", "<worksheet>" + inlineRow("Player,Army,Notes") + "</worksheet>"},
            {"xl/towns.xml", "<worksheet>" + inlineRow("Town,Hex,RV") + inlineRow("Newton,0302,3") + "</worksheet>"},
            {"xl/armies.xml", "<worksheet>" + armies + rows + "</worksheet>"}};
}

Parts ods(const QByteArray& rows)
{
    return {{"content.xml", "<content><table><table-row><table-cell><p>Type</p></table-cell><table-cell><p>Unit</p>"
                            "</table-cell><table-cell/><table-cell><p>Bases</p></table-cell></table-row>"
                                + rows + "</table></content>"}};
}

class ArmyListTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedListCountsStandsAndItsGeneralComesFirst()
    {
        const Club club;
        CONTAINS(club.list("2 x Knights @ 2AP (Lancers)\n4 x Blades @ 2AP (Guards)\n1 x Hero General (the Duke)\n"),
                 "New has 700 men, worth 16 AP");
        QCOMPARE(club.units(), "the Duke 100 hero, Lancers 200 knights, Guards 400 blades");
        const State state = club.state();
        QCOMPARE(pointsOf(state.rules(), pickArmy(state, "New")), wholePoints(16));
    }

    void aListReadsTheSameHoweverItIsTyped()
    {
        for (const char* typed :
             {"4x4Bd, 1x3Kn(Gen), 2x2Ps", "Blades x4\nGeneral: 1 x Knights\n2Ps × 2\n12 points",
              "4 Blades [8]\n1 Knights incl. general (2)\n2 Ps", "Normans: 1x3Kn(Gen), 4x4Bd\n2x2Ps",
              "Normans: 1 x Kn (2 AP) + 4 x Bd [8 AP] + 2 x Ps", "1 x Kn (General); 4 x Bd; 2 x Ps.",
              "- 1 knight general\r\n- 4 blades\r\n- 2 lurkers",
              "Mine (12 AP)\n==\n1×Knights (Gen) @ 2 AP = 2\n\n4 X Blades - 8AP\n2 Ps 2 AP\nStronghold\nTotal: 12"})
            QCOMPARE(unitsOf(typed), "Knights 100 knights, Blades 400 blades, Lurkers 200 lurkers");
        QCOMPARE(unitsOf("2 x Sp (The General's Own, 2 x picked)\n1 x 4Sp\n1 x Pk"),
                 "The General's Own, 2 x picked 200 spears, Spears 100 spears, Spears 2 100 spears");
    }

    void aListsFaultsAreNamed()
    {
        const Club club;
        REFUSED(club.list("1 x Knights\n2 x Bldes\nand some archers"),
                QRegularExpression("(?s)line 2: .*blades.*line 3: Write how many"));
        for (const char* first : {"Hero General @ 4AP", "3Kn(Gen)", "Hero (Bob)"})
            REFUSED(club.list(first + QByteArray("\n4 x Blades")), "line 1: Write how many");
        REFUSED(club.list("2 x Knights (Lancers) and a Hero (Bob)"), "no troop type");
        REFUSED(club.list("Host\n4Bd, 3Kn"), "line 2: Write how many");
        REFUSED(club.take("4 x Blades"), "--player, --army and --hex");
        CONTAINS(club.take("Night Watch\n4 x Blades @ 3AP", "armies --player neutral --hex 0301"),
                 "Line 2 has Blades at 3 AP. They cost 2 here.");
        QCOMPARE(club.units("Night Watch"), "Blades 400 blades");
    }

    void aTableMayCountStandsAndHaveTotalsAndNoUnitNames()
    {
        const Club club;
        club.take("Player,Army,Hex,Type,Elements\nElves,New,0301,Shooters,4\n,,,Shooters,2\nTotal,,,,6\n,,,Sum,6\n,New "
                  "total,,,6\n,Next,0302,Kn,1");
        QCOMPARE(club.units("Next"), "Knights 100 knights");
        QCOMPARE(club.units(), "Shooters 400 shooters, Shooters 2 200 shooters");
    }

    void anArmyOfSixMenIsQueried()
    {
        const Club club;
        const QByteArray table = "Player,Army,Hex,Type,Strength\nElves,New,0301,Shooters,4\nElves,New,0301,Knights,2";
        REFUSED(club.take(table), "Does “strength” count stands, or men?");
        CONTAINS(club.take(QByteArray(table).replace("Strength", "Men")), "New has only 6 men");
        LACKS(club.take(QByteArray(table).replace("New", "Other").replace(",4", ",400")), "only");
        CONTAINS(club.take(QByteArray(table).replace("New", "Few").replace(",4", ",25")), "Few has only 27 men");
        REFUSED(club.take(QByteArray(table).replace("Strength", "Qty").replace(",4", ",400")), "Does “qty” count");
        CONTAINS(club.take("Many\n400 Spears", "armies --player Elves --hex 0301"), "a unit of 400 stands");
    }

    void numberedOrdersAreNoArmy()
    {
        const RuleSet rules = Club().state().rules();
        QVERIFY(!listsTroops("1 Green Host: hold\n2 Scouts: move 0302", rules));
        QVERIFY(listsTroops("1 Hero\n2 Scouts", rules));
    }

    void anUpdateChangesWhatIsGivenAndMovesNothing()
    {
        const Club club;
        const State before = club.state();
        REFUSED(club.take("Name,E-mail\nElves,ann@example.org", "players"), "add --update");
        REFUSED(club.take("Name,E-mail\nElfes,ann@example.org", "players --update"), "Did you mean Elves");
        CONTAINS(club.take("Player,Army,Hex,Type,Stands\nElves,Green Hst,0301,Riders,3", "armies --update"),
                 "is a new army");
        club.take("Name,E-mail,Commander\nelves,ann@example.org,0806\nGiants,,0302", "players --update");
        const Settlement& town = *before.settlements.begin();
        club.take(fill("Town,Hex,RV\n%1,0806,9", town.name).toUtf8(), "settlements --update");
        club.take("Player,Army,Type,Stands\nElves,Green Host,Riders,3", "armies --update");
        const State after = club.state();
        const Player elves = pickPlayer(after, "Elves");
        QCOMPARE(elves.email, "ann@example.org");
        QCOMPARE(after.players.size(), before.players.size() + 1);
        QVERIFY(after.commanders.at(elves.id) == before.commanders.at(elves.id));
        Settlement wanted = town;
        wanted.value = 9;
        QVERIFY(after.settlements.at(town.id) == wanted);
        QCOMPARE(club.units("Green Host"), "Riders 300 riders");
        QVERIFY(pickArmy(after, "Green Host").hex == pickArmy(before, "Green Host").hex);
    }

    void aCampaignsOwnTablesUpdateNothing()
    {
        const Club club;
        const State before = club.state();
        for (const Roster roster : {Roster::Forces, Roster::Players, Roster::Settlements})
            CONTAINS(club.take(writeSheet(rosterRows(before, roster), u','), enumName(roster) + " --update"),
                     "Nothing was changed");
        QVERIFY(club.state() == before);
    }

    void theKindOfTableIsToldByCommonHeaders()
    {
        QVERIFY(rosterOf("Town\tHex\tRV") == Roster::Settlements);
        QVERIFY(rosterOf("Our club\nName;Email address") == Roster::Players);
        QVERIFY(rosterOf("Regiment,Troop type,Bases") == Roster::Forces);
        QVERIFY(rosterOf("4 x Blades") == Roster::Forces);
        QVERIFY(!rosterOf("Dear diary"));
    }

    void anXlsxGivesTheVisibleSheetThatFits()
    {
        const Club club;
        const QByteArray row = R"(<row r="5"><c r="A5" t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="C5"><v>301</v></c>
            <c r="D5" t="str"><f>A1</f><v>spears</v></c><c r="E5"><f>3*100</f><v>299.99999999999994</v></c></row>)";
        REFUSED(club.take(club.zipped(xlsx(QByteArray(row).replace("spears", "speers")))), "line 5: ");
        LACKS(club.take(club.zipped(xlsx(row))), "Several sheets");
        Parts twice = xlsx(inlineRow("Elves,Other,0301,spears,100"));
        twice["xl/summary.xml"] = twice["xl/armies.xml"];
        CONTAINS(club.take(club.zipped(twice)), "Several sheets");
        QCOMPARE(club.units(), "Spears 300 spears");
        CONTAINS(club.take(club.zipped(xlsx(row)), "settlements"), "Settlements added from a table: 1");
    }

    void anOdsIsReadWithItsRepeatsAndWithoutItsComments()
    {
        const Club club;
        const QByteArray rows = R"(<table-row number-rows-repeated="2"><table-cell><annotation><p>Paint them</p>
            </annotation><p>Blades</p></table-cell><table-cell><p>"Old"<s/><span>Guard</span></p></table-cell>
            <table-cell number-columns-repeated="2"><p>2</p></table-cell><table-cell number-columns-repeated="16000"/>
            </table-row><table-row number-rows-repeated="1048000"><table-cell/></table-row>)";
        club.list(club.zipped(ods(rows)));
        QCOMPARE(club.units(), "\"Old\" Guard 200 blades, \"Old\" Guard 2 200 blades");
    }

    void whatCannotBeReadIsRefusedByName()
    {
        const Club club;
        REFUSED(club.take("<?xml version='1.0'?><roster xmlns='http://www.battlescribe.net/schema/rosterSchema'/>"),
                "is a BattleScribe roster");
        REFUSED(club.take(club.zipped({{"word/document.xml", "<a/>"}})), "not an XLSX or ODS");
        REFUSED(club.take(club.zipped(xlsx({})).chopped(30)), "damaged");
        REFUSED(club.take(club.zipped(xlsx("<row>"))), "damaged");
        REFUSED(club.take(club.zipped({{"content.xml", QByteArray(65 << 20, ' ')}})), "too large");
        REFUSED(club.take(club.zipped({{"content.xml", "<a>" + QByteArray("<table/>").repeated(300) + "</a>"}})),
                "too large");
        const QByteArray endless = R"(<table-row number-rows-repeated="2000000000">
            <table-cell number-columns-repeated="2000000000"><p>x</p></table-cell></table-row>)";
        REFUSED(club.take(club.zipped(ods(endless))), "too large");
    }
};

SUITE(ArmyListTest)

} // namespace army_list_test

#include "army_list_test.moc"
