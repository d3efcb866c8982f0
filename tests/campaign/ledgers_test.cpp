#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "referee/interventions.h"
#include "rules/ledgers/purse.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace ledgers_test {

Sketch realm(const QString& rules)
{
    return Sketch{.season = "winter"}
        .with("[subsistence]\nenabled = false\n" + rules)
        .town("Ashford", "0101", 30, "Elves")
        .army("Host", "Elves", "0303", "spears 600");
}

int goldOf(const Game& game, const QString& player)
{
    return sumOf(game.state.players.at(game.player(player)), "gold").value();
}

class LedgersTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkedExample()
    {
        Game game(realm("[ledgers.gold]\nstart = 10\nper_rv = 1\nper_ap = -0.5"));
        QCOMPARE(goldOf(game.turn(), "Elves"), 34);
        CONTAINS(game.lastLog(), "Elves: −6 gold (upkeep), which leaves 34.");
        QCOMPARE(goldOf(game.turn(), "Elves"), 34);
    }

    void unpaidUpkeepCostsATenthOfTheMen()
    {
        Game game(realm("[ledgers.gold]\nstart = 5\nper_ap = -0.5"));
        QCOMPARE(game.turn().men("Host"), 540);
        QCOMPARE(goldOf(game, "Elves"), 0);
    }

    void itNeverPaysToLeaveTheMenUnpaid()
    {
        QCOMPARE(Game(realm("[ledgers.gold]\nper_ap = -0.5\n[recruitment]\npaid_from = 'gold'")).turn().men("Host"),
                 300);
    }

    void aTownPassedToAndFroEarnsNothing()
    {
        Game game(realm("[ledgers.gold]\nsettlement_taken = 1").army("Raiders", "Trolls", "0102", "spears 500"));
        game.order("Trolls", "Raiders: move Ashford").turn();
        game.order("Trolls", "Raiders: move 0301")
            .order("Elves", "Host: move 0102")
            .turn()
            .order("Elves", "Host: move Ashford")
            .turn();
        QCOMPARE(game.owner("Ashford"), "Elves");
        QCOMPARE(goldOf(game, "Elves") + goldOf(game, "Trolls"), 1);
    }

    void aBloodlessVictoryEarnsNothing()
    {
        Game game(realm("[ledgers.gold]\nbattle_won = 3").army("Horde", "Orcs", "0304", "spears 500"));
        game.order("Orcs", "Horde: move 0303").turn().result(1, {.winner = "defender", .overrideReason = "a test"});
        QCOMPARE(goldOf(game, "Elves"), 0);
    }

    void aLevyIsPaidForAndWhatIsPaidAwayCannotBeSpent()
    {
        Game game(realm("[ledgers.gold]\nstart = 7\n[recruitment]\npaid_from = 'gold'"));
        CONTAINS(game.tell("Elves", "Ashford: recruit 4 spears"), "refused");
        CONTAINS(game.tell("Elves", "pay Orcs 8 gold"), "only 7 gold");
        game.order("Elves", "pay Orcs 3 gold\nAshford: recruit 2 spears").turn();
        QCOMPARE(goldOf(game, "Elves"), 0);
        QCOMPARE(goldOf(game, "Orcs"), 10);
    }

    void aPaymentIsReadInThreeLanguages()
    {
        for (const char* text : {"pay 5 gold to the Orcs", "zahle Orcs 5 Gold", "payer Orcs 5 or"})
            QCOMPARE(goldOf(Game(realm("[ledgers.gold]\nstart = 7")).order("Elves", text).turn(), "Orcs"), 12);
    }

    void onlyAPublicSumIsKnownToOtherSides()
    {
        const Game game(realm("[ledgers]\ngold = { start = 7 }\nfame = { start = 2, public = true }"));
        QCOMPARE(accountsText(game.state.rules(), game.view("Orcs").players.at(game.player("Elves"))), "2 fame");
    }

    void battlesAndConquestsPay()
    {
        Game game(realm("[ledgers.gold]\nbattle_won = 100\nsettlement_taken = 1000")
                      .army("Miners", "Dwarves", "0303", "spears 200")
                      .army("Horde", "Orcs", "0304", "spears 500")
                      .army("Raiders", "Trolls", "0102", "spears 500"));
        game.order("Orcs", "Horde: move 0303").order("Trolls", "Raiders: move Ashford").turn();
        QCOMPARE(goldOf(game, "Trolls"), 1000);
        game.result(1, {.winner = "defender", .lost = {"A1"}, .overrideReason = "a test", .dice = {{"casualty=1"}}});
        QCOMPARE(goldOf(game, "Elves"), 75);
        QCOMPARE(goldOf(game, "Dwarves"), 25);
    }

    void aLedgerCanDecideTheCampaignAndThenCannotBePaid()
    {
        Game game(realm("[ledgers]\ngold = { start = 3 }\nfame = { start = 1, public = true }\n[victory]\nledger = "
                        "'fame'\nturns = 1"));
        CONTAINS(game.tell("Elves", "pay Orcs 1 fame"), "cannot be paid");
        game.run(ledgerProposal(game.state, game.player("Aztecs"), "fame", 9, "a deed"));
        CONTAINS(game.turn().lastLog(), "Victory for Aztecs, with 10 fame");
    }

    void aBadLedgerIsRefusedWithItsCause()
    {
        REFUSED(Game(realm("[ledgers.gold]\nper_vr = 1")), "per_rv");
        REFUSED(Game(realm("[recruitment]\npaid_from = 'gold'")), "no ledger");
        REFUSED(Game(realm("[ledgers.gold]\n[victory]\nledger = 'gold'")), "public");
    }
};

SUITE(LedgersTest)

} // namespace ledgers_test

#include "ledgers_test.moc"
