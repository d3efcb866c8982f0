#include "forces/setup.h"
#include "games/mini_amw/auto_battle.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "referee/battle_report.h"
#include "referee/interventions.h"
#include "reports/event_text.h"
#include "support/game.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace pacts_test {

Sketch border()
{
    return Sketch()
        .with("[subsistence]\nenabled = false\n[pacts]\nenabled = true\n[gifts]\nenabled = true\n[support]\nenabled = "
              "true")
        .army("Host", "Elves", "0303", "spears 500")
        .town("Ashford", "0101", 4, "Elves")
        .army("Jaguars", "Aztecs", "0305", "spears 500")
        .army("Horde", "Orcs", "0603", "spears 600");
}

Game allied()
{
    return Game(border())
        .order("Elves", "pact alliance with Aztecs")
        .order("Aztecs", "pact alliance with Elves")
        .turn();
}

class PactsTest : public QObject {
    Q_OBJECT

private slots:
    void aTruceHoldsFromTheTurnInWhichBothHaveSentIt()
    {
        Game game(border());
        game.order("Elves", "pact truce with Aztecs").turn();
        QCOMPARE(game.view("Aztecs").offers.size(), 1);
        QVERIFY(game.view("Orcs").offers.empty() && game.state.truces.empty());
        game.order("Aztecs", "pact truce with Elves\nJaguars: move 0303").turn();
        QCOMPARE(game.at("Jaguars"), "0303");
        QVERIFY(game.state.battles.empty() && game.view("Orcs").truces.empty());
    }

    void itIsReadInThreeLanguages()
    {
        for (const char* text :
             {"We offer a truce to the Aztecs", "Pakt Waffenruhe mit Aztecs", "pacte trêve avec Aztecs"})
            QCOMPARE(Game(border()).order("Elves", text).turn().state.offers.size(), 1);
    }

    void anOfferStandsForAYear()
    {
        Game game(border());
        game.order("Elves", "pact truce with Aztecs").turn().turn().turn().turn();
        QCOMPARE(Game(game).order("Aztecs", "pact truce with Elves").turn().state.truces.size(), 1);
        QVERIFY(game.turn().state.offers.empty());
    }

    void itEndsATurnAfterNoticeIsGiven()
    {
        Game game = allied();
        game.order("Elves", "pact end with Aztecs\nHost: move 0304").turn();
        CONTAINS(game.lastLog(), "enemies again from the start of turn 3");
        game.order("Elves", "Host: move 0305").turn();
        QCOMPARE(game.battle(1), "0305: Host v Jaguars");
    }

    void noBlowIsStruckInTheTurnOfTheNotice()
    {
        Game game = allied();
        game.order("Elves", "pact end with Aztecs\nHost: move 0305").turn();
        QVERIFY(game.state.battles.empty());
    }

    void goodAndEvilMayNotAlly()
    {
        CONTAINS(Game(border()).tell("Elves", "pact alliance with Orcs"), "never an alliance");
        CONTAINS(Game(border()).tell("Elves", "pact truce with Dwarves"), "your own side");
    }

    void aTruceAndAnAllianceOnOfferMakeATruce()
    {
        Game game(border());
        game.order("Elves", "pact alliance with Aztecs").order("Aztecs", "pact truce with Elves").turn();
        QVERIFY(!game.state.truces.begin()->isAlliance && game.state.offers.size() == 1);
    }

    void alliesFightOnOneSide()
    {
        Game game = allied();
        game.order("Aztecs", "Jaguars: move 0303").turn().order("Orcs", "Horde: move 0303").turn();
        QVERIFY(game.army("Host").battle == 1 && game.army("Jaguars").battle == 1);
        QCOMPARE(forceOf(game.state, game.state.battles.at(1), Role::Defender).size(), 2);
        QCOMPARE(game.view("Aztecs").armies.size(), 3);
    }

    void aGiftGoesToTheSameSideOrAnAllyAndKeepsItsPlace()
    {
        CONTAINS(Game(border()).tell("Elves", "Host: cede to Aztecs"), "A gift goes to");
        CONTAINS(Game(border()).tell("Dwarves", "Host: cede to Men"), "refused");
        Game game = allied();
        game.order("Elves", "Host: cede to Aztecs\nAshford: abtreten an Dwarves").turn();
        QCOMPARE(game.army("Host").owner, game.player("Aztecs"));
        QCOMPARE(game.at("Host") + game.owner("Ashford"), "0303Dwarves");
    }

    void aGiftDoesNotGetRoundTheCap()
    {
        Game game(border().with("[armies]\ncap_ap = 12").army("Miners", "Dwarves", "0202", "spears 300"));
        QCOMPARE(game.order("Elves", "Host: cede to Dwarves").turn().army("Host").owner, game.player("Elves"));
    }

    void aGiftCannotBreakATruce()
    {
        Game game = allied();
        game.truce("Good", "Evil");
        game.order("Elves", "Host: move 0603").turn();
        game.tell("Elves", "Host: cede to Aztecs");
        QVERIFY(game.turn().state.battles.empty());
        QCOMPARE(game.army("Host").owner, game.player("Elves"));
    }

    void aGiftSnatchesNothingFromAnAttacker()
    {
        Game game(border().army("Raiders", "Trolls", "0102", "spears 500"));
        game.order("Elves", "pact alliance with Aztecs").order("Aztecs", "pact alliance with Elves").turn();
        game.truce("Aztecs", "Evil");
        game.order("Elves", "Host: cede to Aztecs\nAshford: cede to Aztecs");
        game.order("Orcs", "Horde: move 0303").order("Trolls", "Raiders: move Ashford").turn();
        QCOMPARE(game.owner("Ashford"), "Trolls");
        QCOMPARE(game.army("Host").owner, game.player("Elves"));
        const QString told = logText(game.view("Elves"), game.view("Elves").events);
        CONTAINS(told, "Host cannot be ceded while there is a battle in its hex");
        CONTAINS(told, "“Ashford: cede to Aztecs” could no longer be carried out");
    }

    void anOfferIsAnsweredInFewWords()
    {
        for (const char* typed : {"ally with the Aztecs", "form an alliance with the Aztecs"})
            CONTAINS(Game(border()).tell("Elves", typed), "pact alliance with Aztecs");
        Game game(border());
        game.order("Aztecs", "pact truce with Elves").turn();
        for (const char* typed : {"I accept the truce", "accept the Aztec offer", "We accept the offer"})
            CONTAINS(Game(game).tell("Elves", typed), "pact truce with Aztecs");
        CONTAINS(Game(game).tell("Elves", "reject the Aztecs' offer"), "pact end with Aztecs");
        game.order("Aztecs", "pact alliance with Elves").order("Elves", "pact truce with Aztecs").turn();
        CONTAINS(game.tell("Elves", "We decline the offer"), "lapses by itself");
        QVERIFY(game.state.orders.empty());
    }

    void aReserveThatCannotComeCountsForNothing()
    {
        Game game(border().army("Picket", "Men", "0503", "spears 100").army("Eagles", "Aztecs", "0504", "spears 600"));
        game.order("Elves", "pact alliance with Aztecs").order("Aztecs", "pact alliance with Elves").turn();
        game.order("Aztecs", "Eagles: support");
        Game edited = game;
        edited.edit("Horde", {.hex = "0503"});
        QVERIFY(edited.state.battles.empty());
        QCOMPARE(Game(game).order("Orcs", "Horde: move 0503").turn().state.battles.size(), 1);
        game.truce("Aztecs", "Evil");
        QVERIFY(game.order("Orcs", "Horde: move 0503").turn().state.battles.empty());
    }

    void noGiftGoesToAnAllyWhoGivesNotice()
    {
        Game game = allied();
        game.order("Elves", "Ashford: cede to Aztecs").order("Aztecs", "pact end with Elves").turn();
        QCOMPARE(game.owner("Ashford"), "Elves");
        CONTAINS(game.lastLog(), "The alliance is ending");
    }

    void theLastPlayerOfASideTakesItsPactsAlong()
    {
        Game game = allied();
        game.run(retirementProposal(game.state, game.player("Aztecs"), game.player("Orcs")));
        CONTAINS(logText(game.view("Elves"), game.view("Elves").events), "is over");
    }

    void aPicketWithAReserveIsNotBrushedAside()
    {
        Game game(
            border().army("Picket", "Men", "0503", "spears 100").army("Reserve", "Dwarves", "0504", "spears 600"));
        QVERIFY(Game(game).order("Orcs", "Horde: move 0503").turn().state.battles.empty());
        game.order("Dwarves", "Reserve: support").order("Orcs", "Horde: move 0503").turn();
        QVERIFY(game.army("Picket").battle == 1 && game.army("Reserve").battle == 1);
    }

    void aBeatenDefenderDoesNotFallBackThroughItsAttackers()
    {
        Game game(border().army("Guard", "Men", "0909", "spears 500").army("Raiders", "Trolls", "0911", "spears 500"));
        game.order("Men", "Guard: move 0908").turn().order("Trolls", "Raiders: move 0908").turn();
        QCOMPARE(game.army("Guard").cameFrom, game.army("Raiders").cameFrom);
        game.result(1, {.winner = "attacker", .overrideReason = "a test"});
        QVERIFY(game.at("Guard") != "0909");
    }

    void aGiftEndsAStandingMarch()
    {
        Game game(border());
        const QString halt = game.order("Elves", "Host: move 0901 via 0301").turn().at("Host");
        QCOMPARE(game.order("Elves", "Host: cede to Dwarves").turn().turn().at("Host"), halt);
    }

    void dealingsAreReadAsPeoplePutThem()
    {
        Game game(border().with("[ledgers.gold]\nstart = 9"));
        CONTAINS(game.tell("Aztecs", "I accept the alliance"), "with whom");
        game.order("Elves", "pact alliance with Aztecs").turn().order("Aztecs", "I accept the alliance").turn();
        QCOMPARE(game.state.truces.size(), 1);
        const std::vector<std::pair<QString, QString>> readings{
            {"declare war on the Aztecs", "pact end with Aztecs"},
            {"offer a ceasefire to the Orcs", "pact truce with Orcs"},
            {"Host stays in support", "Host: support"},
            {"give Host to the Dwarves", "Host: cede to Dwarves"},
            {"send the Orcs 5 gold", "pay Orcs 5 gold"},
            {"give 5 gold to Dwarves", "pay Dwarves 5 gold"},
            {"give Ashford to the Dwarves", "Ashford: cede to Dwarves"}};
        for (const auto& [typed, meant] : readings)
            CONTAINS(Game(game).tell("Elves", typed), meant);
        for (const char* typed : {"lend Host to the Dwarves", "lend Ashford to the Dwarves"})
            LACKS(Game(game).tell("Elves", typed), "cede to");
        LACKS(Game(game).tell("Elves", "send the Orcs 5"), "pay Orcs");
    }

    void aGiftAndAMarchReplaceEachOther()
    {
        Game game(border());
        game.tell("Elves", "Host: cede to Dwarves\nHost: move 0302");
        QCOMPARE(game.state.orders.size(), 1);
    }

    void theGiverDoesNotLearnThatANameWasTaken()
    {
        Game game(border().army("Host", "Aztecs", "0909", "spears 100"));
        game.order("Elves", "pact alliance with Aztecs").order("Aztecs", "pact alliance with Elves").turn();
        game.order("Elves", "Host: cede to Aztecs").turn();
        LACKS(logText(game.view("Elves"), game.view("Elves").events), "Host 2");
        CONTAINS(logText(game.view("Aztecs"), game.view("Aztecs").events), "Host 2");
    }

    void pactsAndPaymentsAddUpFromTextToText()
    {
        Game game(border().with("[ledgers.gold]\nstart = 5"));
        game.order("Elves", "pact truce with Aztecs")
            .order("Elves", "pay Orcs 4 gold")
            .order("Elves", "pay Orcs 5 gold");
        CONTAINS(game.tell("Elves", "pay Orcs 6 gold"), "refused");
        CONTAINS(game.tell("Elves", "pay Orcs -2 gold"), "refused");
        QCOMPARE(game.state.orders.size(), 2);
        QCOMPARE(Game(game).turn().state.offers.size(), 1);
        QVERIFY(Game(game).order("Elves", "pact end with Aztecs").turn().state.offers.empty());
        QCOMPARE(game.order("Elves", "faction: cancel\npay Men 5 gold").state.orders.size(), 1);
    }

    void aRemarkIsNoPact()
    {
        Game game(border());
        game.tell("Elves", "Aztecs offer an alliance\nThe Orcs propose a truce");
        QVERIFY(game.state.orders.empty());
        QCOMPARE(game.order("Elves", "offer the Orcs a truce\nmake peace with the Aztecs").turn().state.offers.size(),
                 2);
        QCOMPARE(game.order("Orcs", "reject the truce with Elves").turn().state.offers.size(), 1);
    }

    void anAllyWhoMakesPeaceLeavesTheBattle()
    {
        for (const char* side : {"Aztecs", "Good"}) {
            Game game = allied();
            game.order("Aztecs", "Jaguars: move 0303").turn().order("Orcs", "Horde: move 0303").turn();
            game.truce(side, "Evil");
            QVERIFY(game.army("Host").battle.has_value() != game.army("Jaguars").battle.has_value());
        }
    }

    void aSupporterJoinsABattleNextToItAndArrivesLate()
    {
        Game game(border().army("Reserve", "Dwarves", "0302", "spears 300").army("Idle", "Men", "0301", "spears 300"));
        game.order("Dwarves", "Reserve: support")
            .order("Men", "Idle: soutenir")
            .order("Orcs", "Horde: move 0303")
            .turn();
        QVERIFY(game.army("Reserve").battle == 1 && game.army("Reserve").isLate && !game.army("Host").isLate);
        CONTAINS(setupText(game.state, setupOf(game.state, 1)), "Reserve (Defender) comes in support");
        QCOMPARE(game.at("Reserve") + game.at("Idle"), "03030301");
    }

    void supportersComeOnInTheirTurnAndByTheirEdge()
    {
        Game game(border().army("Reserve", "Dwarves", "0302", "spears 300"));
        game.order("Dwarves", "Reserve: support").order("Orcs", "Horde: move 0303").turn();
        const amw::TableBattle battle = amw::tableBattleOf(game.state, 1);
        const Stand& late = battle.setup.defender.stands.back();
        QVERIFY(battle.latecomerOf(late) && battle.latecomerOf(late)->edge == Edge::North);

        std::vector<amw::Frame> film;
        amw::fightBattle(amw::BattlePlan(battle), 1, &film);
        const auto first =
            std::ranges::find_if(film, [](const amw::Frame& frame) { return frame.figures.back().isOnTable; });
        QVERIFY(first != film.end() && first->turn == 3 && first->figures.back().at.y < standFrontMm);

        AtTable table(battle);
        table.act("start", {{"first", "defender"}});
        for (int half = 0; half < 3; ++half)
            table.act("turn");
        QVERIFY(!table.marker(late.id).isOnTable);
        CONTAINS(table.game().tallyOf(Role::Defender), "They come on in turn 3");
        CONTAINS(table.act("turn"), "Supporters come on");
        QVERIFY(table.marker(late.id).isOnTable && table.marker(late.id).y < standFrontMm);
    }

    void supportLastsOneTurn()
    {
        Game game(border().army("Reserve", "Dwarves", "0302", "spears 300"));
        game.order("Dwarves", "Reserve: support").turn().order("Orcs", "Horde: move 0303").turn();
        QCOMPARE(game.battle(1), "0303: Horde v Host");
    }
};

SUITE(PactsTest)

} // namespace pacts_test

#include "pacts_test.moc"
