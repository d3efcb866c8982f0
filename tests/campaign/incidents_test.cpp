#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "referee/interventions.h"
#include "referee/typed_input.h"
#include "reports/event_text.h"
#include "reports/view_text.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace incidents_test {

Sketch camp(const QString& rules = {})
{
    return Sketch()
        .with("[subsistence]\nenabled = false\n" + rules)
        .town("Ashford", "0303", 5, "Elves")
        .army("Host", "Elves", "0303", "spears 600, riders 200");
}

QString toldTo(const Game& game, const QString& player)
{
    return logText(game.state, game.view(player).events);
}

class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void anEventOnASettlementStrikesTheArmiesInIt()
    {
        Game game(camp());
        game.run(incidentProposal(game.state, {Victim::Settlement, pickSettlement(game.state, "Ashford").id.key},
                                  {.text = "Plague.", .lossPercent = 10, .valueChange = -9}));
        QCOMPARE(game.men("Host"), 720);
        QCOMPARE(pickSettlement(game.state, "Ashford").value, 0);
        CONTAINS(toldTo(game, "Elves"), "Ashford: Plague.");
        LACKS(toldTo(game, "Orcs"), "Plague");
    }

    void theNewsNamesNoArmy()
    {
        Game game(camp());
        game.run(incidentProposal(game.state, {Victim::Army, game.army("Host").id.key},
                                  {.text = "Fever.", .told = Told::Everybody, .lossPercent = 10}));
        CONTAINS(toldTo(game, "Orcs"), "Fever.");
        LACKS(toldTo(game, "Orcs"), "Host");
    }

    void onlyThoseNamedAreToldAndNoStrangerLearnsTheArmy()
    {
        Game game(camp());
        const Target host{Victim::Army, game.army("Host").id.key};
        game.run(incidentProposal(game.state, host, {.text = "Fever.", .lossPercent = 10}, {game.player("Orcs")}));
        QCOMPARE(game.men("Host"), 720);
        CONTAINS(toldTo(game, "Orcs"), "Fever.");
        LACKS(toldTo(game, "Elves"), "Fever");
        LACKS(toldTo(game, "Elves"), "loses");
        game.run(incidentProposal(game.state, host, {.text = "Mud.", .halts = true},
                                  {game.player("Orcs"), game.player("Elves")}));
        CONTAINS(toldTo(game, "Elves"), "Host: Mud.");
        CONTAINS(toldTo(game, "Elves"), "cannot march");
        CONTAINS(toldTo(game, "Orcs"), "Mud.");
        LACKS(toldTo(game, "Orcs"), "Host");
        QVERIFY(std::ranges::none_of(game.view("Orcs").events,
                                     [](const Event& event) { return event.rule == "X12" && event.hex; }));
    }

    void aHaltLastsATurnAndCannotBeSplitAway()
    {
        Game game(camp());
        game.run(
            incidentProposal(game.state, {Victim::Army, game.army("Host").id.key}, {.text = "Mud.", .halts = true}));
        game.order("Elves", "Host: split Van: Riders\nVan: move 0304\nHost: move 0302").turn();
        QCOMPARE(game.at("Host") + game.at("Van"), "03030303");
        game.turn();
        QCOMPARE(game.at("Host") + game.at("Van"), "03020304");
    }

    void aTableIsRolledAndItsRowsAreSecret()
    {
        const Sketch sketch =
            camp("[[events]]\nname = 'Luck'\nfor = 'army'\nrows = [{ from = 1, to = 2, text = 'Fever.', loss = 50 }]");
        QCOMPARE(Game(sketch).turn({"event=2"}).men("Host"), 400);
        QCOMPARE(Game(sketch).turn({"event=3"}).men("Host"), 800);
        QVERIFY(Game(sketch).view("Elves").rules().incidents.at(0).rows.empty());
        REFUSED(Game(camp("[[events]]\nname = 'Luck'\nfor = 'army'\nrows = [{ from = 1, to = 2, text = 'A' }, { from = "
                          "2, text = 'B' }]")),
                "same face");
    }

    void aHiddenNeutralIsFoundByWalkingIntoIt()
    {
        Sketch sketch = camp().army("Lurkers", {}, "0305", "spears 600");
        sketch.pieces.last() += "hidden = true\n";
        Game game(sketch);
        LACKS(viewText(game.view("Elves")), "Lurkers");
        CONTAINS(game.tell("Elves", "diplomat: envoy Lurkers"), "refused");
        Game namesake = game;
        namesake.order("Elves", "Host: split Lurkers: Riders").turn().edit("Elves/Lurkers", {.hex = "0101"});
        QCOMPARE(namesake.at("Elves/Lurkers"), "0101");
        QCOMPARE(game.order("Elves", "Host: move 0306").turn().battle(1), "0305: Host v Lurkers");
    }

    void aCourierCarriesAnOrderBeyondRange()
    {
        Sketch sketch = camp("[couriers]\nhexes_per_turn = 8").army("Far", "Elves", "1211", "spears 300");
        sketch.commanders["Elves"] = "0303";
        Game game(sketch);
        CONTAINS(game.tell("Elves", "Far: split Van: Spears 100"), "refused");
        game.order("Elves", "Far: move 1210").turn();
        CONTAINS(game.lastLog(), "obey in turn 3");
        QCOMPARE(game.turn().at("Far"), "1211");
        QCOMPARE(game.turn().at("Far"), "1210");
    }

    void aLetterTakesAsLongAsItsRide()
    {
        Sketch sketch = camp("[couriers]\nhexes_per_turn = 8");
        sketch.commanders = {{"Elves", "0303"}, {"Orcs", "1211"}, {"Trolls", "0505"}};
        Game game(sketch);
        game.order("Elves", "to Orcs: Hail.\n\nto Trolls: Hail.").turn();
        QCOMPARE(game.view("Trolls").notes.size(), 1);
        QCOMPARE(game.view("Orcs").notes.size(), 0);
        QCOMPARE(game.turn().view("Orcs").notes.size(), 1);
    }
};

SUITE(IncidentsTest)

} // namespace incidents_test

#include "incidents_test.moc"
