#include "base/toml_text.h"
#include "edit/checklist.h"
#include "edit/map_edits.h"
#include "edit/setup_edits.h"
#include "io/scenario/scenario.h"
#include "io/scenario/scenario_export.h"
#include "model/lookup.h"
#include "referee/own_campaign.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace limits_of_play_test {

// Whatever play can bring about, house rules, the map editor and a scenario must accept.
// Host has marched, with its commander, onto a pier at 0502 whose only road comes from 0501.
Game onThePier()
{
    Sketch sketch{.mapKeys = "roads = ['0501-0502']", .commanders = {{"Elves", "0501"}}};
    Game game(sketch.paint("0502", u'~').army("Host", "Elves", "0501", "spears 300"));
    return game.order("Elves", "Host: move 0502").turn();
}

State exportedAndRead(const Game& game)
{
    return readScenario(scenarioText(game.state, "fantasy", {}), "out.toml").state;
}

void fillUp(Game& game, const QString& name, int units)
{
    ArmyEdit edit = editOf(game.army(name));
    while (std::ssize(edit.units) < units)
        edit.units.push_back({fill("%1 %2", name, edit.units.size()), "hordes", 1});
    game.run(editProposal(edit, "a muster"));
}

class LimitsOfPlayTest : public QObject {
    Q_OBJECT

private slots:
    void m2AnArmyOnACausewayHindersNeitherRulesNorExport()
    {
        Game game = onThePier();
        game.run(rulesProposal(withTomlValue(game.state.secrets.rulesText, {"victory", "years"}, "4"), {}));
        QCOMPARE(pickArmy(exportedAndRead(game), "Host").hex, game.hex("0502"));
        LACKS(checklistOf(game.state).join(u' '), "Cut off");
        game.run(mapProposal([&](Draft& draft) { movePiece(draft, diplomatPiece({"side/Good"}), game.hex("0502")); }));
        QCOMPARE(game.diplomatAt("Good"), "0502");
    }

    void m2NoEditTakesACausewayFromUnderAnArmy()
    {
        Game game = onThePier();
        // Where it came from would be spared in any case.
        game.state.armies.at(game.army("Host").id).cameFrom.reset();
        const auto edit = [&](const Rule& rule) { game.run(mapProposal(rule)); };
        const auto road = [&](const char* from, const char* to, bool isPresent) {
            edit([&](Draft& draft) { linkHexes(draft, {{game.hex(from), game.hex(to)}}, Link::Road, isPresent); });
        };
        REFUSED(road("0501", "0502", false), "Hex 0502 is in use");
        REFUSED(edit([&](Draft& draft) { paintHexes(draft, {game.hex("0501")}, {}); }), "Hex 0502 is in use");
        road("0502", "0503", true);
        edit([&](Draft& draft) {
            linkHexes(draft, {{game.hex("0501"), game.hex("0502")}, {game.hex("0503"), game.hex("0502")}}, Link::Road,
                      false);
        });
        CONTAINS(game.lastLog(), "in use: 1");
        REFUSED(edit([](Draft& draft) { resizeMap(draft, 12, 2, "clear"); }), "Hex 0502 is in use");
    }

    void t4NoOrderTakesAnArmyPastItsUnits()
    {
        Game game(Sketch()
                      .army("Host", "Elves", "0101", "spears 300")
                      .army("Tail", "Elves", "0101", "spears 100, riders 100"));
        fillUp(game, "Host", 200);
        CONTAINS(game.tell("Elves", "Tail: join Host"), "more than 200 units");
        CONTAINS(game.tell("Elves", "Tail: give Host: Riders"), "more than 200 units");
        QCOMPARE(game.order("Elves", "Tail: give Host: Spears").turn().men("Host", "Spears"), 400);
        REFUSED(fillUp(game, "Host", 201), "at most 200 units");
        QCOMPARE(pickArmy(exportedAndRead(game), "Host").units.size(), 200U);
    }

    void r1RecruitsForAFullArmyFormTheirOwn()
    {
        Game game(
            Sketch{.season = "winter"}.town("Ashford", "0505", 6, "Elves").army("Host", "Elves", "0505", "spears 100"));
        fillUp(game, "Host", 200);
        game.order("Elves", "Ashford: recruit 1 riders into Host\nAshford: recruit 50 men for Spears").turn();
        QCOMPARE(game.men("Ashford Levy"), 100);
        QCOMPARE(game.men("Host", "Spears"), 150);
    }

    void l4FreedMenNeverOverfillAnArmy()
    {
        const auto freed = [](Sketch sketch) {
            Game game(sketch.army("Host", "Elves", "0505", "spears 100").army("Foe", "Orcs", "0909", "spears 100"));
            Army& foe = game.state.armies.at(game.army("Foe").id);
            for (int unit = 0; unit < 201; ++unit)
                foe.prisoners.push_back({game.player("Elves"), {}, foe.owner, fill("Band %1", unit), "hordes", 1});
            game.order("Orcs", "Foe: release Elves").turn();
            return exportedAndRead(game);
        };
        QCOMPARE(pickArmy(freed(Sketch()), "Host").units.size(), 200U);
        QCOMPARE(menOf(pickArmy(freed(Sketch().town("Ashford", "0101", 6, "Elves")), "Freed Men 2")), 1);
    }
};

SUITE(LimitsOfPlayTest)

} // namespace limits_of_play_test

#include "limits_of_play_test.moc"
