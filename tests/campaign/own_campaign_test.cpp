#include "support/own_campaign.h"
#include "support/paths.h"

#include "edit/house_rules.h"
#include "edit/map_edits.h"
#include "edit/setup_edits.h"
#include "map_view/map_picture.h"
#include "model/lookup.h"
#include "reports/event_text.h"
#include "support/game.h"

#include <QSqlDatabase>
#include <QSqlQuery>

using namespace bg;
using namespace bg::test;

namespace own_campaign_test {

struct Vale : Desk {
    Vale() : session((Session::create(path(), fixture("vale.toml"), "1"), path())) {}

    const State& now() const { return session.state(); }
    Hex hex(const QString& number) const { return hexOnMap(now().map, number); }
    QString edit(const Rule& rule) { return logText(now(), session.perform(mapProposal(rule)).events); }
    QString rules(const QString& text) { return logText(now(), session.perform(rulesProposal(text, "rules")).events); }

    Session session;
};

QStringList numbersInView(const QString& path)
{
    QStringList numbers;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "numbers");
        database.setDatabaseName(path);
        database.open();
        for (QSqlQuery query("SELECT hex FROM v_hexes ORDER BY grid_column, grid_row", database); query.next();)
            numbers << query.value(0).toString();
    }
    QSqlDatabase::removeDatabase("numbers");
    return numbers;
}

class OwnCampaignTest : public QObject {
    Q_OBJECT

private slots:
    void everyEditIsStoredAndUndoneAndExported()
    {
        Vale vale;
        const auto at = [&](const char* number) { return vale.hex(number); };
        const std::vector<Rule> edits{
            [&](Draft& draft) { resizeMap(draft, 11, 8, "desert"); },
            [&](Draft& draft) { paintHexes(draft, patchAround(draft.state.map, at("0104")), "forest"); },
            [&](Draft& draft) {
                linkHexes(draft, {{at("0901"), at("1001")}}, Link::RiverSide, true);
            },
            [&](Draft& draft) {
                linkHexes(draft, {{at("0907"), at("0908")}}, Link::Road, true);
            },
            [&](Draft& draft) {
                paintRegion(draft, {at("0101"), at("0102"), at("0304")}, "The \"North\"");
            },
            [&](Draft& draft) { writeLabel(draft, at("1108"), "Lost", false); },
            [&](Draft& draft) { writeLabel(draft, at("0101"), "Gold \\ here", true); },
            [&](Draft& draft) { resizeMap(draft, 10, 7, "clear"); },
            [&](Draft& draft) { paintHexes(draft, {at("0402")}, {}); },
            [&](Draft& draft) {
                joinPlayer(draft, {"Trolls", "Evil", at("0902")});
            },
            [&](Draft& draft) { foundSettlement(draft, {.name = "Newby", .hex = at("0903"), .value = 3}); },
            [&](Draft& draft) { movePiece(draft, pieceOf(pickSettlement(draft.state, "Newby").id), at("0904")); },
            [&](Draft& draft) {
                setPicture(draft, loadPicture(fixture("../../docs/battle.png")), {{1, -5, -6, 70, 80, true}});
            },
            [&](Draft& draft) { renumberMap(draft, "A0", true); },
            rulesProposal(withTomlValue(vale.now().secrets.rulesText, {"command", "value"}, "9"), {}).rule};
        std::vector<State> history;
        for (const Rule& edit : edits) {
            history.push_back(vale.now());
            LACKS(vale.edit(edit), "gm.");
            QVERIFY(vale.now() != history.back());
            QVERIFY(vale.state() == vale.now());
        }
        Desk::run({"check", vale.path()});
        Desk::run({"export-scenario", vale.path(), "--out", vale.path("out.toml")});
        Session::create(vale.path("again"), vale.path("out.toml"), "1");
        QVERIFY(vale.state("again") == vale.now());
        for (; !history.empty(); history.pop_back()) {
            vale.session.undo();
            QVERIFY(vale.now() == history.back() && vale.state() == history.back());
        }
    }

    void bundledCampaignsGoRoundTrip()
    {
        const Desk desk;
        for (const QString& name : bundledScenarios()) {
            Session::create(desk.path(name), name, "1");
            Desk::run({"export-scenario", desk.path(name), "--out", desk.path("out.toml")});
            QVERIFY(loadScenario(desk.path("out.toml")).state == loadScenario(name).state);
            QVERIFY(!QFile::exists(desk.path("out.rules.toml")));
        }
    }

    void whatIsInUseStaysOnDryLand()
    {
        Vale vale;
        CONTAINS(vale.edit([&](Draft& draft) {
            paintHexes(draft, {vale.hex("0202"), vale.hex("0101")}, "water");
        }),
                 "in use: 1");
        QCOMPARE(terrainAt(vale.now(), "0101") + terrainAt(vale.now(), "0202"), "waterclear");
        REFUSED(vale.edit([&](Draft& draft) { paintHexes(draft, {vale.hex("0202")}, {}); }), "in use");
        REFUSED(vale.edit([](Draft& draft) { resizeMap(draft, 3, 3, "clear"); }), "must stay on the map");
        REFUSED(vale.edit([](Draft& draft) { resizeMap(draft, 501, 9, "clear"); }), "to 500 columns");
        const auto remove = [&](const char* name) {
            vale.edit([&](Draft& draft) { removePlayer(draft, pickPlayer(draft.state, name).id); });
        };
        REFUSED(remove("Elves"), "still has armies");
        const State before = vale.now();
        vale.edit([&](Draft& draft) { joinPlayer(draft, {"Loner", {}, vale.hex("0301")}); });
        remove("Loner");
        QVERIFY(vale.now() == before);
    }

    void hexesAreNumberedAsOnPaper_data()
    {
        QTest::addColumn<bool>("isRowFirst");
        QTest::addColumn<QString>("third");
        QTest::addColumn<QString>("fourth");
        QTest::newRow("A1") << false << "C2"
                            << "D2";
        QTest::newRow("0000") << false << "0201"
                              << "0301";
        QTest::newRow("01.01") << true << "02.03"
                               << "02.04";
        QTest::newRow("0.0") << false << "2.1"
                             << "3.1";
        QTest::newRow("Y01") << false << "AA02"
                             << "AB02";
        QTest::newRow("9501") << false << "097002"
                              << "098002";
    }

    void hexesAreNumberedAsOnPaper()
    {
        QFETCH(bool, isRowFirst);
        QFETCH(QString, third);
        QFETCH(QString, fourth);
        Vale vale;
        const Hex goal = vale.hex("0402");
        vale.edit([&](Draft& draft) { renumberMap(draft, QTest::currentDataTag(), isRowFirst); });
        QStringList numbers;
        for (int index = 0; index < vale.now().map.size(); ++index) {
            numbers << hexNumber(vale.now().map, vale.now().map.hexAt(index));
            QCOMPARE(vale.hex(numbers.back()), vale.now().map.hexAt(index));
        }
        QCOMPARE(numbersInView(vale.path()), numbers);
        Game game(vale.now());
        game.order("Elves", fill("Green Host: move %1 %2", third, fourth.toLower())).turn();
        QCOMPARE(game.army("Green Host").hex, goal);
        REFUSED(readNumbering("1A", false), "as in 0101");
    }

    void editingTheRulesKeepsTheRestOfTheirText()
    {
        for (const QString& name : bundledRuleSets()) {
            const QString text = ruleSetText(name);
            const RuleSet rules = readRuleSet(text, name);
            for (const TomlValue& setting : tomlValues(text)) {
                if (!QStringList{"tables", "troops", "terrain", "ledgers", "events"}.contains(setting.path[0]))
                    QCOMPARE(withTomlValue(text, setting.path, setting.written), text);
            }
            for (const auto& [id, table] : rules.tables) {
                const RuleSet again = readRuleSet(withTable(text, table), name);
                QCOMPARE(facesByRow(again.table(id), 1), facesByRow(table, 1));
                QCOMPARE(again.table(id).modifiers, table.modifiers);
                QCOMPARE(again.table(id).isOneUnmodified, table.isOneUnmodified);
                QCOMPARE(again.tables.size(), rules.tables.size());
            }
            CONTAINS(withTomlValue(text, {"command", "value"}, "7"), QRegularExpression("value = 7 +# C1 G"));
            REFUSED(withTomlValue(text, {"command", "value"}, "7\nx = 1"), "is no value");
        }
        const QString spelledOut = "[troops.a]\nap = 1\n[x]\ny = 'é😀' # H\n[troops.b]\nap = 2\n";
        QCOMPARE(tomlValues(withTroops(spelledOut, {{"c", "C", 1, 2}})).size(), 4U);
        QCOMPARE(tomlValues(spelledOut).at(1).written, "'é😀'");
        const RuleSet rules = readRuleSet(ruleSetText("fantasy"), {});
        QCOMPARE(facesByRow(rules.table("diplomacy"), 0), std::vector({1, 3, 2}));
        QCOMPARE(facesByRow(rules.table("diplomacy"), 1), std::vector({0, 3, 3}));
    }

    void rulesMustFitTheCampaign()
    {
        Vale vale;
        const QString text = vale.now().secrets.rulesText;
        REFUSED(vale.rules(ruleSetText("medieval")), "must keep it");
        REFUSED(vale.rules(QString(text).replace("letter = \".\", cost = 1", "letter = \".\", impassable = true")),
                "cannot become impassable");
        REFUSED(vale.rules(QString(text).replace("{ from = 2, to = 4,", "{ from = 3, to = 4,")), "Row 2 leaves a gap");
        REFUSED(vale.rules(withTomlValue(text, {"battle", "stand_hits"}, "0")), "stand_hits");
        CONTAINS(vale.rules(withTomlValue(text, {"scouting", "secret_minimum"}, "20")),
                 "Smallest army that scouts: 16 → 20");
        LACKS(Desk::run({"log", vale.path(), "--as", "Elves"}), "Smallest army that scouts");
        Desk::run({"export-rules", vale.path(), "--out", vale.path("rules.toml")});
        vale.session.undo();
        Desk::run({"import-rules", vale.path(), vale.path("rules.toml")});
        QCOMPARE(vale.state().rules().scouting.secretMinimum, 20);
    }

    void aTerrainThatWasUndoneLeavesNoTrace()
    {
        Vale vale;
        const QString text = vale.now().secrets.rulesText;
        vale.rules(QString(text).replace("[terrain]", "[terrain]\nlava = { letter = \"l\", cost = 4 }"));
        vale.edit([&](Draft& draft) { paintHexes(draft, {vale.hex("0101")}, "lava"); });
        REFUSED(vale.rules(text), "Paint over it");
        vale.session.undo();
        vale.session.undo();
        vale.session.perform(turnProposal(vale.now()));
        QCOMPARE(vale.now().campaign.turn, 2);
    }
};

SUITE(OwnCampaignTest)

} // namespace own_campaign_test

#include "own_campaign_test.moc"
