#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "referee/interventions.h"
#include "referee/typed_input.h"
#include "support/bookkeeping.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace people_test {

Game club()
{
    return Sketch()
        .with("[subsistence]\nenabled = false\n[ledgers.gold]\nstart = 4")
        .town("Ashford", "0303", 5, "Elves")
        .army("Host", "Elves", "0303", "spears 600")
        .army("Miners", "Dwarves", "0303", "spears 500")
        .army("Folk", {}, "0808", "spears 400")
        .fort("Keep", "0808", 3, "Folk");
}

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerTakesOverANeutralForGood()
    {
        Game game = club();
        game.run(admissionProposal({.name = "Fenmen"}, {.armies = {game.army("Folk").id}}));
        QCOMPARE(game.owner("Keep") + game.commanderAt("Fenmen"), "Fenmen0808");
        QVERIFY(game.state.neutrals.empty());
        QCOMPARE(sumOf(game.state.players.at(game.player("Fenmen")), "gold"), 4);
        QCOMPARE(game.order("Fenmen", "Folk: move 0809").turn().at("Folk"), "0809");
        REFUSED(game.run(admissionProposal({.name = "Paupers"}, {})), "to start with");
    }

    void aTurncoatFightsTheFriendsInHisHex()
    {
        Game game = club();
        game.run(changeOfSideProposal(game.state, game.player("Dwarves"), "Evil"));
        QCOMPARE(game.battle(1), "0303: Miners v Host");
        REFUSED(game.run(changeOfSideProposal(game.state, game.player("Dwarves"), "Good")), "battle 1");
    }

    void aPlayerLeavesEverythingToAnHeir()
    {
        Game game = club();
        game.run(retirementProposal(game.state, game.player("Elves"), game.player("Dwarves")));
        QCOMPARE(game.owner("Ashford"), "Dwarves");
        QCOMPARE(game.army("Host").owner, game.player("Dwarves"));
        QCOMPARE(sumOf(game.state.players.at(game.player("Dwarves")), "gold"), 8);
    }

    void aNamesakeInheritsNoSecrets()
    {
        Game game = club();
        const PlayerId old = game.player("Elves");
        game.run(retirementProposal(game.state, old, game.player("Dwarves")));
        game.run(admissionProposal({.name = "Elves", .side = "Evil"}, {.armies = {game.army("Folk").id}}));
        QVERIFY(game.player("Elves") != old);
    }

    void anOfferToASideOutlivesOneOfItsPlayers()
    {
        Game game(Sketch().with("[pacts]\nenabled = true"));
        game.order("Orcs", "pact truce with Elves");
        game.run(retirementProposal(game.state, game.player("Elves"), {}));
        QCOMPARE(game.turn().state.offers.size(), 1);
    }

    void orToTheNeutrals()
    {
        Game game = club();
        game.run(retirementProposal(game.state, game.player("Elves"), {}));
        QVERIFY(game.army("Host").isNeutral && !game.army("Host").owner);
        QCOMPARE(game.view("Orcs").neutrals.size(), 2);
    }

    void anybodyMayComeOrGoInTheMiddleOfAWar()
    {
        int done = 0;
        for (unsigned seed = 0; seed < 8; ++seed) {
            RandomPlay play(seed);
            Game game(play.warSketch(true), QString::number(seed));
            for (int turn = 0; turn < 5; ++turn)
                play.playTurn(game);
            for (const Player& player : game.state.players) {
                const State& state = game.state;
                for (const Proposal& proposal :
                     {retirementProposal(state, player.id, {}),
                      retirementProposal(state, player.id, play.oneOf(state.players).id),
                      changeOfSideProposal(state, player.id, play.oneOf(QStringList{"", "Evil", "Rebels"})),
                      admissionProposal({.name = "Newcomers"},
                                        {{play.oneOf(state.armies).id}, {play.oneOf(state.settlements).id}})}) {
                    Game after = game;
                    if (!attempt([&] { after.run(proposal); }))
                        continue;
                    QCOMPARE(menIn(after.state), menIn(state) + menGainedBy(after.last.events));
                    after.turn();
                    for (const Player& reader : after.state.players)
                        QCOMPARE(after.view(reader.name).viewer, reader.id);
                    ++done;
                }
            }
        }
        QVERIFY(done > 80);
    }
};

SUITE(PeopleTest)

} // namespace people_test

#include "people_test.moc"
