#include "base/arithmetic.h"
#include "referee/game_night.h"
#include "referee/night_papers.h"
#include "rules/battle/truth/battle_order.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace night_plan_test {

// The Elves fight the Orcs (1, their smaller force) and the Trolls (2); the Aztecs fight neutrals (3).
Game threeBattles()
{
    Sketch sketch;
    sketch.army("Few", "Elves", "0203", "spears 300").army("O", "Orcs", "0204", "spears 300");
    sketch.army("Many", "Elves", "0503", "spears 900").army("T", "Trolls", "0504", "spears 900");
    sketch.army("Z", "Aztecs", "0803", "spears 300").army("N", {}, "0804", "spears 300");
    Game game(sketch);
    return game.order("Elves", "Few: move 0204\nMany: move 0504").order("Aztecs", "Z: move 0804").turn();
}

NightPlan planOf(const Game& game, const QString& coming, int tables)
{
    return planNight(game.state, readComing(game.state, {coming}), tables);
}

// "battle@round.table"
QString orderOf(const NightPlan& plan)
{
    QStringList parts;
    for (const Sitting& each : plan.sittings)
        parts << fill("%1@%2.%3", each.battle, each.round, each.table ? asText(*each.table) : "app");
    return parts.join(u' ');
}

class NightPlanTest : public QObject {
    Q_OBJECT

private slots:
    void theSheetsShowTheStandInsOfThePlan()
    {
        const Game game = threeBattles();
        const NightPlan plan = planOf(game, "Dwarves,Trolls", 2);
        QStringList commanders;
        for (const amw::TableBattle& battle : nightsPapers(game.state, plan).battles) {
            for (const Leader& leader : battle.leaders)
                commanders << leader.player;
        }
        QVERIFY(!plan.standIns.empty());
        for (const ProposedStandIn& each : plan.standIns)
            QVERIFY(commanders.contains(nameOf(game.state, each.standIn)));
    }

    void c4TheLargerForceGoesFirst()
    {
        const Game game = threeBattles();
        QCOMPARE(orderOf(planOf(game, "Elves,Orcs,Trolls,Aztecs", 3)), "2@1.1 3@1.2 1@2.1");
        QCOMPARE(orderOf(planOf(game, "Elves,Orcs,Trolls,Aztecs", 1)), "2@1.1 1@2.1 3@3.1");
        REFUSED(planOf(game, "Elves", 0), "from 1 to 50");
        REFUSED(planOf(game, "Elvis", 1), "Elves");
    }

    void standInsAreProposedOnlyWhereTheyHelp()
    {
        const Game game = threeBattles();
        const NightPlan spare = planOf(game, "Elves,Men,Orcs,Trolls,Aztecs", 3);
        QCOMPARE(orderOf(spare), "1@1.1 2@1.2 3@1.3");
        CONTAINS(planText(game.state, spare), "Battle 1: Men for Elves, who has another battle");
        QCOMPARE(countOf(planOf(game, "Elves,Men,Orcs,Trolls,Aztecs", 1).standIns), 0);
        CONTAINS(planText(game.state, planOf(game, "Elves,Orcs", 2)), "Battle 2: Orcs for Trolls, who is absent");
    }

    void everyonePresentGetsAGameWhereThatCanBeDone()
    {
        Game game = threeBattles();
        const auto text = [&](const QString& coming) { return planText(game.state, planOf(game, coming, 3)); };
        CONTAINS(text("Aztecs"), "Aztecs against neutrals, played by the solo opponent");
        CONTAINS(text("Aztecs,Orcs"), "(absent), played by the solo opponent against Orcs");
        CONTAINS(text("Aztecs,Men"), "Aztecs against neutrals, run by Men");
        CONTAINS(text("Men"), "Men for Elves, who is absent");
        QVERIFY(planOf(game, "Elves,Men,Dwarves,Orcs,Trolls,Aztecs", 3).withoutGame.empty());
        game.result(3, {.winner = "draw"});
        CONTAINS(text("Elves,Orcs,Trolls,Aztecs"), "Without a battle\n  Aztecs.");
    }

    void withoutTheSoloOpponentTheAppFightsForTheAbsent()
    {
        Game game = threeBattles();
        game.state.secrets.rulesText.replace("[solo", "[unused");
        QCOMPARE(orderOf(planOf(game, "Men", 2)), "2@1.app 1@1.app 3@1.app");
        QVERIFY(planOf(game, "Men", 2).standIns.empty());
    }

    void standsAreCountedForTheBusiestRound()
    {
        const Game game = threeBattles();
        CONTAINS(planText(game.state, planOf(game, "Elves,Orcs,Trolls", 2)), "Elves: 9 × Spears");
        const QString atOnce = planText(game.state, planOf(game, "Elves,Men,Orcs,Trolls", 2));
        CONTAINS(atOnce, "Elves: 17 × Spears");
        LACKS(atOnce, "Aztecs: ");
    }

    void everyPlanCanBePlayedAsWritten()
    {
        const Game start = threeBattles();
        const std::vector<const Player*> players = playersInOrder(start.state);
        for (unsigned mask = 0; mask < 1U << players.size(); ++mask) {
            std::set<PlayerId> coming;
            for (size_t i = 0; i < players.size(); ++i) {
                if ((mask >> i & 1) != 0)
                    coming.insert(players[i]->id);
            }
            const int tables = static_cast<int>(mask % 3) + 1;
            const NightPlan plan = planNight(start.state, coming, tables);
            Game game = start;
            game.run(standInsProposal(plan.standIns));
            std::set<std::pair<int, PlayerId>> seated;
            for (const Sitting& each : plan.sittings) {
                QVERIFY(each.table.value_or(1) <= tables);
                for (const auto& side : each.fighters) {
                    for (const PlayerId& player : side)
                        QVERIFY(coming.contains(player) && (!each.table || seated.emplace(each.round, player).second));
                }
                QVERIFY(
                    !each.runsNeutrals
                    || (coming.contains(*each.runsNeutrals) && seated.emplace(each.round, *each.runsNeutrals).second));
                QVERIFY(battlesBefore(game.state, each.battle).empty());
                game.result(each.battle, {.winner = "draw"});
            }
            QVERIFY(game.state.battles.empty());
        }
    }

    void theAppFightsWhatIsLeft()
    {
        Game game = threeBattles();
        game.run(fightLeftoversProposal(planOf(game, "Aztecs", 1)));
        QCOMPARE(orderOf(planOf(game, "Aztecs", 1)), "3@1.1");
        REFUSED(game.run(fightLeftoversProposal(planOf(game, "Aztecs", 1))), "(C4)");
    }
};

SUITE(NightPlanTest)

} // namespace night_plan_test

#include "night_plan_test.moc"
