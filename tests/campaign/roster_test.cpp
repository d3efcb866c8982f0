#include "io/tables/sheet.h"
#include "model/lookup.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <QStringEncoder>

using namespace bg;
using namespace bg::test;

namespace roster_test {

const QString vale = fixture("vale.toml");
constexpr auto clean = "player,army,hex,unit,type,men\nElves,Éored,0301,Bows,shooters,1200\n"
                       "Elves,Éored,0301,\"Horse, light\",riders,300\nneutral,Hill Men,0701,Clans,warband,400\n";

State withRows(const QByteArray& bytes, Roster roster = Roster::Forces)
{
    const Desk desk;
    Game game(openingOf(loadScenario(vale), seedFrom("1")).state);
    game.run(rosterProposal(roster, readRosterFile(desk.write("t", bytes), roster).text, "t.csv"));
    return game.state;
}

class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void theCleanFileAddsItsArmies()
    {
        const State state = withRows(clean);
        QCOMPARE(pickArmy(state, "Éored").units,
                 std::vector<Unit>({{"Bows", "shooters", 1200}, {"Horse, light", "riders", 300}}));
        QCOMPARE(hexNumber(state.map, state.neutrals.at(pickArmy(state, "Hill Men").id).home), "0701");
    }

    void untidyFilesReadAsTheCleanOne()
    {
        const QString untidy = "Our armies; spring\r\n\r\nMEN;Troop Type;Unit;HEX;Army;Player;Notes\r\n"
                               "1.200;Shooters;Bows;301;Éored;ELVES;ok\r\n;;;;;;\r\n300,00;rider;Horse, light;;;;\r\n"
                               " 400 ;WARBAND;Clans;701.0;Hill Men;Neutral;\r\n";
        const QString pasted = QString(untidy).replace(u';', u'\t').replace("1.200", "1\u202f200");
        const State wanted = withRows(clean);
        for (const QByteArray& bytes :
             {untidy.toUtf8(), untidy.toLatin1(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(u'\ufeff' + pasted)),
              "sep=,\n" + QByteArray(clean).replace("1200", "\"1,200\"").replace("0701", "=\"0701\"")})
            QVERIFY(withRows(bytes) == wanted);
    }

    void playersMayHaveALanguage()
    {
        const State state = withRows("player,commander,language\nMen,0301,French\nGiants,0302\n", Roster::Players);
        QCOMPARE(pickPlayer(state, "Men").language + pickPlayer(state, "Giants").language, "fr");
        CONTAINS(QString(writeSheet(rosterRows(state, Roster::Players), u',')), ",fr\r\n");
        REFUSED(withRows("player,commander,language\nMen,0301,Elvish\n", Roster::Players), "line 2");
    }

    void badRowsAreListedAndNothingIsAdded()
    {
        const Desk desk;
        Session::create(desk.path(), vale, "1");
        const State before = desk.state();
        const QString table = desk.write("t.csv", QByteArray(clean)
                                                      + "Elfs,A,0301,U,spears,100\n\nElves,B,0301,U,speers,100\n"
                                                        "Elves,C,0504,U,spears,100\nElves,D,0301,U,spears,1,200\n"
                                                        "Elves,E,0301,U,spears,0\nElves,Green Host,0301,U,spears,9\n"
                                                        "Elves,Éored,0302,U,spears,9\nElves,F,0301,U,spears,1.5\n");
        const QString refusal = refusalOf([&] { Desk::run({"import-armies", desk.path(), table}); });
        for (const char* part : {"line 5:.*Elves", "line 7:.*spears", "line 8:.*nearest is 0", "line 9:.*more cells",
                                 "line 10:.*allowed is 1", "line 11:.*already", "line 12:.*0301", "line 13:.*whole"})
            CONTAINS(refusal, QRegularExpression(part));
        QVERIFY(desk.state() == before);
    }

    void whatIsNoTableIsExplained()
    {
        REFUSED(withRows(QByteArray("PK\x03\x04\0\0", 6)), "Save the sheet as CSV");
        REFUSED(withRows("player,army,hexx,unit,type\n"), "hex (is it “hexx”?), men");
        REFUSED(withRows("player,army,hex,unit,type,men\n"), "no rows");
        REFUSED(withRows(QByteArray(clean) + "Elves,\"A,0301"), "never closed");
    }

    void exportedNamesAreNoFormulasAndComeBack()
    {
        for (const QString name : {"=SUM(A1)", "+1", "-x", "@a", "'=b"}) {
            const QByteArray bytes = writeSheet({{"name", "hex", "value"}, {name, "0301", "3"}}, u',');
            CONTAINS(QString(bytes), "\n'" + name);
            const State state = withRows(bytes, Roster::Settlements);
            QCOMPARE(settlementAt(state, hexOnMap(state.map, "0301"))->name, name);
        }
    }

    void aWholeCampaignGoesThroughSpreadsheets()
    {
        const Desk desk;
        Session::create(desk.path("from"), vale, "1");
        QByteArray map;
        for (int i = 0; i < 48; ++i)
            map += fill("%1.%2 grass\n", 1 + i / 6, 1 + i % 6).toUtf8();
        Desk::run({"new", desk.path(), "--map", desk.write("map.txt", map)});
        for (const Roster roster : {Roster::Players, Roster::Forces, Roster::Settlements}) {
            const QString table = desk.path(roster == Roster::Forces ? "t.tsv" : "t.csv");
            Desk::run({"export-" + enumName(roster), desk.path("from"), "--out", table});
            Desk::run({"import-" + enumName(roster), desk.path(), table});
            QCOMPARE(rosterRows(desk.state(), roster), rosterRows(desk.state("from"), roster));
        }
        Desk::run({"check", desk.path()});
        for (int i = 0; i < 3; ++i)
            Desk::run({"undo", desk.path()});
        QVERIFY(desk.state().players.empty());
    }
};

SUITE(RosterTest)

} // namespace roster_test

#include "roster_test.moc"
