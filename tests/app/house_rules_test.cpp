#include "base/toml_text.h"
#include "edit/rule_effects.h"
#include "edit/setup_edits.h"
#include "knowledge/view_builder.h"
#include "map_view/map_scene.h"
#include "model/lookup.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "rules/victory/standings.h"
#include "ruleset/setting.h"
#include "sheets/battle_sheet.h"
#include "support/entitlement.h"
#include "support/game.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace bg;
using namespace bg::test;

namespace house_rules_test {

// A change that the GM makes in mid-campaign reaches everything that depends on it.
void changeRule(Game& game, const QStringList& path, const QString& value)
{
    game.run(rulesProposal(withTomlValue(game.state.secrets.rulesText, path, value), {}));
}

QString toldLast(const Game& game, const QString& player)
{
    return logText(game.state, buildView(game.state, game.player(player), game.last.events).events);
}

class HouseRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theCommandValueReachesThoseWithNoneOfTheirOwn()
    {
        Game game(Sketch{.commanders = {{"Elves", "0101"}}}.army("Far", "Elves", "0108", "spears 100"));
        CONTAINS(game.tell("Elves", "Far: move 0109"), "(C1)");
        changeRule(game, {"command", "value"}, "7");
        CONTAINS(game.lastLog(), "now 7 for Elves.");
        QCOMPARE(pickPlayer(game.state, "Orcs").command, 99);
        QCOMPARE(game.order("Elves", "Far: move 0109").turn().at("Far"), "0109");
    }

    void playersAreToldOfEachPublicSettingAndOfNoOther()
    {
        const Game start(Sketch{});
        for (const SettingGroup& group : everySetting().groups) {
            for (const Setting& setting : group.settings) {
                if (setting.member.type != SettingType::Number && setting.member.type != SettingType::Flag)
                    continue;
                const int usual = setting.byDefault.toInt();
                const QString other = setting.member.type == SettingType::Flag
                                          ? QString(usual != 0 ? "false" : "true")
                                          : asText(usual < setting.range.most ? usual + 1 : usual - 1);
                Game game = start;
                if (setting.key == QLatin1String("days_per_turn"))
                    game = Game(Sketch().with("[calendar]\nstart = 1813-08-17\ndays_per_turn = 3"));
                if (setting.needs)
                    refusalOf([&] { changeRule(game, QString(setting.needs).split(u'.'), "true"); });
                changeRule(game, group.path() << setting.key, other);
                const bool startsAnOption = usual == 0 && setting.key == QLatin1String("enabled");
                if (setting.knownTo == KnownTo::Players)
                    CONTAINS(toldLast(game, "Orcs"),
                             fill(startsAnOption ? "“%1” is now on" : "“%1” was ", settingName(group, setting)));
                else
                    QCOMPARE(setting.key + toldLast(game, "Orcs"), setting.key);
            }
        }
    }

    void playersAreToldOfTroopsTerrainAndTablesButNotOfWhatIsSecretOrOff()
    {
        Game game(Sketch{});
        const auto toldOf = [&](const QString& key, const QString& value) {
            changeRule(game, key.split(u'.'), value);
            return toldLast(game, "Aztecs");
        };
        CONTAINS(toldOf("troops.hero.ap", "5"), "“Troops: Hero”");
        CONTAINS(toldOf("terrain.forest.cost", "3"), "“Terrain: Forest”");
        CONTAINS(toldOf("tables.siege.die", "8"), "“Dice tables: Siege”");
        QCOMPARE(toldOf("tables.scouting.die", "12"), "");
        CONTAINS(toldOf("diplomacy.enabled", "false"), "“Diplomacy: Diplomats” was on, and is now off.");
        QCOMPARE(toldOf("diplomacy.move", "9") + toldOf("tables.diplomacy.die", "8"), "");
    }

    void whatASwitchTakesAwayIsListedAndADroppedOrderGivesItsCause()
    {
        Game game(Sketch().army("Host", "Elves", "0101", "spears 900").army("Near", "Orcs", "0103", "spears 100"));
        game.turn({"scouting=10"}).order("Elves", "Host: split Van: Spears 100\nVan: move 0301");
        const auto effectsOf = [&](const QString& key, const QString& value) {
            const State before = game.state;
            changeRule(game, key.split(u'.'), value);
            return leaksIn(before, game.state, game.last.events).join(u' ')
                   + logText(game.state, sideEffectsAmong(game.last.events));
        };
        QCOMPARE(effectsOf("command.value", "7"), "");
        const QString dropped = effectsOf("armies.split", "false");
        CONTAINS(dropped, "Elves: the order “Van: move 0301” is dropped. Armies cannot split in this campaign.");
        LACKS(dropped, "learns of");
        CONTAINS(toldLast(game, "Elves"), "is dropped. Armies cannot split");
        LACKS(toldLast(game, "Dwarves"), "dropped");
        CONTAINS(effectsOf("scouting.enabled", "false"), "sightings are erased: 1 in all");
        LACKS(toldLast(game, "Orcs"), "erased");
        CONTAINS(effectsOf("diplomacy.enabled", "false"), "The diplomat of Good is taken off the map");
    }

    void aSheetCitesC2OnlyWhileItIsInForce()
    {
        const QTemporaryDir folder;
        Game game(Sketch().army("A", "Elves", "0101", "spears 300").army("D", "Orcs", "0101", "spears 300"));
        const auto sheet = [&] {
            writeBattleSheet(folder.filePath("a.pdf"), describedBattle(game.state, 1), Measure::Centimetres);
            QProcess reader;
            reader.start("pdftotext", {folder.filePath("a.pdf"), "-"});
            reader.waitForFinished();
            return QString(reader.readAllStandardOutput());
        };
        CONTAINS(sheet(), "(C2)");
        changeRule(game, {"command", "fighting_bars_orders"}, "false");
        LACKS(sheet(), "(C2)");
    }

    void everybodyIsToldOfANewName()
    {
        Game game(Sketch{});
        Side side = pickSide(game.state, "Evil");
        side.name = "The Dark Pact";
        game.run(setupProposal(side.name, [&](Draft& draft) {
            editSide(draft, side, {});
            restylePlayer(draft, game.player("Orcs"), "Goblins", {});
            restylePlayer(draft, game.player("Men"), "Men", "#123456");
        }));
        const QString told = logText(game.state, game.view("Aztecs").events);
        CONTAINS(told, "“Evil” is now called “The Dark Pact”.");
        CONTAINS(told, "“Orcs” is now called “Goblins”.");
        LACKS(told, "“Men”");
    }

    void theLogSaysWhatWasChangedOfAPlayer()
    {
        Game game(Sketch{});
        Player player = pickPlayer(game.state, "Orcs");
        player.email = "orcs@example.org";
        game.run(editProposal(player, {}, {}, "moved"));
        CONTAINS(game.lastLog(), "changed the e-mail address of Orcs");
        LACKS(game.lastLog(), "example.org");
        player.command = 7;
        game.run(editProposal(player, {}, {}, "promoted"));
        CONTAINS(game.lastLog(), "(command 7)");
        LACKS(game.lastLog(), "address");
    }

    void aRenamedSideKeepsItsShape()
    {
        Game game(Sketch{});
        Side side = pickSide(game.state, "Evil");
        const int shape = shapeOf(game.state, side.id);
        side.name = "The Dark Pact";
        game.run(setupProposal(side.name, [&](Draft& draft) { editSide(draft, side, {}); }));
        QCOMPARE(shapeOf(game.state, side.id), shape);
    }

    void aRenamedSideKeepsItsStandings()
    {
        Game game(Sketch().town("Ashford", "0505", 6, "Elves").town("Den", "0909", 3, "Orcs"));
        const auto rename = [&](const QString& from, const QString& to) {
            Side side = pickSide(game.state, from);
            side.name = to;
            game.run(setupProposal(to, [&](Draft& draft) { editSide(draft, side, {}); }));
        };
        const auto chartOf = [&](const QString& side) {
            QString values;
            for (const auto& [turn, value] : standingsOf(pickSide(game.state, side), events::standingValue, game.log))
                values += asText(value);
            return values;
        };
        Game earlierRelease = game;
        rename("Good", "Light");
        game.turn();
        rename("Light", "Dawn");
        rename("Evil", "Light");
        game.turn();
        QCOMPARE(chartOf("Dawn") + u' ' + chartOf("Light"), "666 333");

        game = earlierRelease;
        for (Event& event : game.log)
            event.message.args.remove("key");
        rename("Good", "Light");
        QCOMPARE(chartOf("Light"), "6");
    }
};

SUITE(HouseRulesTest)

} // namespace house_rules_test

#include "house_rules_test.moc"
