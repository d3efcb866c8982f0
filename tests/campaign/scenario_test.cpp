#include "base/text_file.h"
#include "io/scenario/scenario.h"
#include "io/scenario/scenario_export.h"
#include "io/scenario/scenario_map.h"
#include "model/lookup.h"
#include "rules/supply/supply.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace scenario_test {

QString vale()
{
    return readTextFile(fixture("vale.toml"), 100000);
}

QString faultOf(const QString& from, const QString& to)
{
    QString text = vale();
    if (!text.contains(from))
        return "The fixture lacks " + from;
    return refusalOf([&] {
        openingOf(readScenario(text.replace(text.indexOf(from), from.size(), to), "vale.toml"), seedFrom("1"));
    });
}

QString lineOf(const QString& part)
{
    return fill("vale.toml, line %1:", vale().section(part, 0, 0).count(u'\n') + 1);
}

QString ruleFault(const QString& from, const QString& to)
{
    return refusalOf([&] { Game(Sketch().rule(from, to)); });
}

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void faultsNameTheirLineAndMend()
    {
        const std::vector<std::array<QString, 3>> cases{
            {"command = 8", "comand = 8", "Did you mean command"},
            {"type = \"riders\"", "type = \"ryders\"", "Did you mean riders"},
            {"men = 250", "men = -5", "whole number from 1"},
            {"men = 250", "men = 1.200", "without a point"},
            {"men = 100 }", "men = 150 }", "(P4)"},
            {"hex = \"0102\"", "hex = 0102", "in quotes"},
            {"hex = \"0102\"", "hex = “0102”", "straight quotes"},
            {"hex = \"0102\"", "hex = \"0199\"", "off the map"},
            {"hex = \"0102\"", "hex = \"0504\"", "water"},
            {"owner = \"Orcs\"", "owner = \"Orks\"", "Did you mean Orcs"},
            {"side = \"Evil\"", "side = \"Evel\"", "Did you mean Evil"},
            {"kind = \"town\"", "kind = \"city\"", "town, fortification"},
            {"ss..~...", "ss..~..", "has 7 hexes"},
            {"ss..~...", "sx..~...", "letter “x”"},
            {"0202-0302", "0202-0402", "does not touch"},
            {"rules = \"fantasy\"", "rules = \"fantsy\"", "Did you mean fantasy"},
            {"name = \"Dwarves\"", "name = \"ELVES\"", "used already"},
            {"name = \"Dwarves\"", "name = \" \"", "empty"}};
        for (const auto& [from, to, expected] : cases) {
            CONTAINS(faultOf(from, to), expected);
            CONTAINS(faultOf(from, to), lineOf(from));
        }
        CONTAINS(faultOf("value = 6\n", ""), "lacks the key “value”");
        CONTAINS(faultOf("neutral = true", ""), "either an “owner”");
    }

    void limitsAreStatedAndKept()
    {
        CONTAINS(faultOf("terrain = \"\"\"\n", "terrain = \"\"\"\n" + QString(501, u'.') + u'\n'), "at most 500");
        CONTAINS(faultOf("[map]", QString("a.").repeated(100000) + "b = 1\n[map]"), "at most");
        // Each line is harmless, but together they nest deeper than any stack.
        const QString nested = QString("{ %1b = [\n").arg(QString("a.").repeated(1900)).repeated(120);
        CONTAINS(faultOf("[map]", "x = [" + nested + QString("]}").repeated(120) + "]\n[map]"), "at most 8 parts");
        QCOMPARE(faultOf("[map]", "description = \"\\\"a.b.c.d.e.f.g.h.i\" # it's a.b.c.d.e.f.g.h.i\n[map]"),
                 "<not refused>");
        const QString blocks = QString("001001..500500 ").repeated(101);
        REFUSED(readScenario("name = 'a'\nrules = 'fantasy'\nregion = { name = 'a', hexes = '" + blocks
                                 + "' }\nmap.terrain = '''" + (QString(500, u'.') + u'\n').repeated(500) + "'''",
                             "a"),
                "at most 25000000 hexes");
        REFUSED(loadScenario("no-such-file.toml"), "big-game");
    }

    void languagesCaretakersAndTrucesComeBackFromAnExport()
    {
        const QString text = vale().replace("command = 8", "language = \"Deutsch\"\ncaretaker = true")
                             + "[[truce]]\nsides = [\"good\", \"Aztecs\"]\n";
        const State state = readScenario(text, "a").state;
        const Player aztecs = pickPlayer(state, "Aztecs");
        QCOMPARE(aztecs.language, "de");
        QVERIFY(aztecs.hasCaretaker && !pickPlayer(state, "Elves").hasCaretaker);
        QVERIFY(!areEnemies(state, aztecs.side, pickSide(state, "Good").id));
        QVERIFY(readScenario(scenarioText(state, "fantasy"), "a").state == state);
        CONTAINS(faultOf("command = 8", "language = \"Klingon\""), lineOf("command = 8"));
        REFUSED(readScenario(QString(text).replace("\"good\"", "\"Aztecs\""), "a"), "two different");
    }

    void anyTerrainLetterComesBackFromAnExport()
    {
        for (const QChar letter : QStringView(u"…\"\\#")) {
            State state = readScenario(vale(), "a").state;
            RuleSet rules = state.rules();
            rules.terrains.at("clear").letter = letter;
            state.ruleSet = std::make_shared<RuleSet>(rules);
            QVERIFY(readScenarioMap(TomlNode::parse(scenarioText(state, "own"), "a"), rules) == state.map);
        }
    }

    void letterCaseAndSpacingDoNotMatter()
    {
        QString loose = vale();
        loose.replace("\"spears\"", "\" Spears\"")
            .replace("\"town\"", "\"Town\"")
            .replace("owner = \"Elves\"", "owner = \"elves\"");
        loose.replace("ss..~...", "  S S … ").replace("S S … ", "S S . . ~ …").replace("\"0102\"", "102");
        QVERIFY(readScenario(loose, "a").state == readScenario(vale(), "a").state);
    }

    void ruleSetsAreValidated()
    {
        CONTAINS(ruleFault("{ from = 2, to = 4, result = \"nothing\" }", "{ from = 3, to = 4, result = \"nothing\" }"),
                 "from = 2");
        CONTAINS(ruleFault("{ from = 6, result = \"falls\" }", "{ from = 5, result = \"falls\" }"), "overlaps");
        CONTAINS(ruleFault("result = \"joins\"", "result = \"jions\""), "Did you mean joins");
        CONTAINS(ruleFault("letter = \"h\"", "letter = \"f\""), "already stands for");
        CONTAINS(ruleFault("target_stands = 8", "target_stand = 8"), "Did you mean target_stands");
    }

    void bundledCampaignsStartFedAndConnected()
    {
        for (const QString& name : bundledScenarios()) {
            const State state = openingOf(loadScenario(name), seedFrom("1")).state;
            QVERIFY(state.battles.empty());
            const Supply supply(state);
            for (const auto& [hex, pool] : supply.pools())
                QVERIFY(pool.capacity >= wholePoints(24) && pool.load <= pool.capacity);
            Router router(state.map, state.rules());
            for (const Army& army : state.armies)
                QVERIFY(router.route((*state.settlements.begin()).hex, {army.hex}, {3}, {}));
        }
    }

    void bigGameHasItsPlayersAndAFirstTurnBattle()
    {
        Game game(openingOf(loadScenario("big-game"), seedFrom("1")).state);
        QCOMPARE(playersOf(game.state, pickSide(game.state, "Good").id).size(), 3);
        QCOMPARE(playersOf(game.state, pickSide(game.state, "Evil").id).size(), 3);
        QCOMPARE(pickPlayer(game.state, "Aztecs").command + pickPlayer(game.state, "Arabs").command, 16);
        CONTAINS(
            game.order("Crown", "Royal Army: move Midway").order("Orcs", "Red Horde: move Midway").turn().battle(1),
            "Red Horde");
    }

    void outremerHasItsRegions()
    {
        const State state = loadScenario("outremer").state;
        QCOMPARE(state.rules().name, "medieval");
        for (const char* region : {"Whispery Meadow", "Crystal Mountains", "Golden Dunes"})
            QVERIFY(state.map.regionNames().contains(region));
    }
};

SUITE(ScenarioTest)

} // namespace scenario_test

#include "scenario_test.moc"
