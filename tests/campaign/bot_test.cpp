#include "bots/bot.h"
#include "io/scenario/scenario.h"
#include "model/lookup.h"
#include "orders/order_text.h"
#include "referee/balance.h"
#include "referee/simulation.h"
#include "rules/command/command.h"
#include "support/game.h"
#include "support/secrets.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace bot_test {

QString ordersOf(const PlayerView& view)
{
    QStringList lines;
    for (Order order : botOrders(view)) {
        order.issuer = view.viewer;
        lines << orderText(view, order);
    }
    return lines.join(u'\n');
}

Game& playBot(Game& game, const QString& player, int turns = 1, const QStringList& dice = {"scouting=10"})
{
    for (int turn = 0; turn < turns; ++turn)
        game.order(player, ordersOf(game.view(player))).turn(dice);
    return game;
}

State bundled(const QString& name, int seed)
{
    return openingOf(loadScenario(name), seedFrom(QString::number(seed))).state;
}

// The Elves have just seen, exactly, the Orcs who hold the town next door.
Game facing(const QString& orcs)
{
    Sketch sketch;
    sketch.army("Host", "Elves", "0303", "spears 1000").army("Horde", "Orcs", "0305", orcs);
    return std::move(Game(sketch.town("Prize", "0305", 20, "Orcs")).turn({"scouting=10"}));
}

class BotTest : public QObject {
    Q_OBJECT

private slots:
    void takesTownsAndBesiegesForts()
    {
        Game game(Sketch().army("Host", "Elves", "0202", "spears 500").town("Near", "0204", 6).fort("Keep", "0604", 6));
        QCOMPARE(playBot(game, "Elves").owner("Near"), "Elves");
        QCOMPARE(playBot(game, "Elves", 2, {"siege=6"}).owner("Keep"), "Elves");
    }

    void leavesAFortThatItCannotBesiege()
    {
        Game game(Sketch().army("Host", "Elves", "0202", "spears 200").fort("Keep", "0204", 6));
        QCOMPARE(playBot(game, "Elves").at("Host"), "0202");
    }

    void attacksAtGoodOdds()
    {
        Game game = facing("spears 600");
        QCOMPARE(playBot(game, "Elves").battle(1), "0305: Host v Horde");
    }

    void keepsOutOfBadOdds()
    {
        Game even = facing("spears 1000");
        QVERIFY(playBot(even, "Elves", 2).state.battles.empty());
        Game hopeless = facing("spears 2500");
        QVERIFY(distance(playBot(hopeless, "Elves").army("Host").hex, hopeless.hex("0305")) > 3);
    }

    void strikesWithTwoArmiesWhereOneIsTooFew()
    {
        Sketch sketch;
        sketch.army("Host", "Elves", "0303", "spears 1000").army("Wing", "Elves", "0505", "spears 900");
        Game game(sketch.army("Horde", "Orcs", "0305", "spears 1200").town("Prize", "0305", 20, "Orcs"));
        QCOMPARE(playBot(game.turn({"scouting=10"}), "Elves").battle(1), "0305: Host+Wing v Horde");
    }

    void courtsANeutral()
    {
        Sketch sketch;
        sketch.diplomats["Good"] = "0202";
        Game game(sketch.army("Ents", {}, "0206", "spears 300"));
        QVERIFY(playBot(game, "Elves", 1, {"diplomacy=6"}).army("Ents").owner.has_value());
        LACKS(ordersOf(game.view("Elves")), "envoy");
    }

    void recruitsWhatItHasMostOfInWinter()
    {
        Sketch sketch{.season = "winter"};
        Game game(sketch.army("Host", "Elves", "0202", "shooters 300, spears 100").town("Home", "0202", 6, "Elves"));
        QCOMPARE(playBot(game, "Elves").men("Host"), 700);
        QCOMPARE(game.army("Host").units.back().type, "shooters");
    }

    void leavesATownThatCannotFeedIt()
    {
        Game game(Sketch().army("Host", "Elves", "0404", "spears 1500").town("Hamlet", "0404", 2, "Elves"));
        QCOMPARE(playBot(game, "Elves", 1, {"subsistence=1"}).men("Host"), 1500);
    }

    void sendsItsCommanderAfterAnArmyOutOfRange()
    {
        Sketch sketch;
        sketch.commanders["Elves"] = "0101";
        Game game(sketch.army("Host", "Elves", "0111", "spears 500").town("Far", "0112", 6));
        QCOMPARE(playBot(game, "Elves", 2).owner("Far"), "Elves");
    }

    void itsOrdersAreAllAcceptedAsText()
    {
        int understood = 0;
        const auto check = [&](const Game& game) {
            for (const Player& player : game.state.players) {
                const PlayerView view = game.view(player.name);
                const OrderReading reading = readOrders(view, ordersOf(view));
                QVERIFY2(reading.count(LineStatus::Understood) == std::ssize(reading.lines),
                         qPrintable(replyText(reading)));
                understood += reading.count(LineStatus::Understood);
            }
        };
        for (const QString& name : bundledScenarios()) {
            for (Game game(bundled(name, 1)); game.state.campaign.turn <= 9;
                 playTurn(game.state, everyPlayer(game.state)))
                check(game);
        }
        for (unsigned seed = 0; seed < 6; ++seed) {
            RandomPlay play(seed);
            for (Game game(play.sketch()); game.state.campaign.turn <= 6; play.playTurn(game)) {
                game.state.orders = {};
                check(game);
            }
        }
        QVERIFY(understood > 500);
    }

    void itsOrdersOweNothingToSecrets()
    {
        for (unsigned seed = 0; seed < 4; ++seed) {
            RandomPlay play(seed);
            for (Game game(play.sketch()); game.state.campaign.turn <= 5; play.playTurn(game)) {
                for (const Player& player : game.state.players)
                    QCOMPARE(ordersOf(withOtherSecrets(game, player, play).view(player.name)),
                             ordersOf(game.view(player.name)));
            }
        }
    }

    void keepsMostOfItsMenInRangeAndFed()
    {
        Game game(bundled("big-game", 2));
        qint64 men = 0;
        qint64 inRange = 0;
        qint64 starved = 0;
        while (!game.state.campaign.decidedTurn) {
            playTurn(game.state, everyPlayer(game.state), [&](const Proposal& proposal) { game.run(proposal); });
            for (const Army& army : game.state.armies) {
                men += army.owner ? menOf(army) : 0;
                inRange += army.owner && isInRange(game.state, *army.owner, army.hex) ? menOf(army) : 0;
            }
        }
        for (const Event& event : game.log)
            starved += event.message.kind == "army.starved" ? event.message.args["n"].toInt() : 0;
        QVERIFY2(inRange * 100 > men * 80, qPrintable(fill("%1 of %2", inRange, men)));
        QVERIFY2(starved * 100 < men, qPrintable(fill("%1 of %2", starved, men)));
    }

    void beatsASideThatOnlyHolds()
    {
        for (int seed = 0; seed < 6; ++seed) {
            State state = bundled("outremer", seed);
            const SideId bots = pickSide(state, seed % 2 == 0 ? "Crusaders" : "Saracens").id;
            const SideId holders = pickSide(state, seed % 2 == 0 ? "Saracens" : "Crusaders").id;
            std::set<PlayerId> players = everyPlayer(state);
            std::erase_if(players, [&](const PlayerId& player) { return partyOf(state, player) != bots; });
            while (!state.campaign.decidedTurn)
                playTurn(state, players);
            QVERIFY(state.sides.at(bots).hasWon);
            QVERIFY(scoreOf(state, bots) >= 2 * scoreOf(state, holders));
        }
    }

    void aCaretakerPlaysOnlyForASilentPlayer()
    {
        Sketch sketch;
        sketch.army("Host", "Elves", "0202", "spears 500").army("Ents", {}, "1008", "spears 300");
        Game silent(sketch.town("Near", "0204", 6));
        silent.run(caretakersProposal({silent.player("Elves")}));
        Game present = silent;
        QCOMPARE(silent.turn().owner("Near"), "Elves");
        CONTAINS(silent.lastLog(), "a bot gave them");
        // The diplomat is left to the allies who are there.
        LACKS(silent.lastLog(), "envoy");
        QCOMPARE(present.order("Elves", "Host: hold").turn().at("Host"), "0202");
        present.run(caretakersProposal({}));
        QCOMPARE(present.turn().at("Host"), "0202");
    }

    void onlyTheSideKnowsOfACaretaker()
    {
        Game game{Sketch()};
        const PlayerView before = game.view("Orcs");
        game.run(caretakersProposal({game.player("Elves")}));
        QVERIFY(game.view("Orcs") == before);
        QVERIFY(game.view("Dwarves").players.at(game.player("Elves")).hasCaretaker);
    }

    void theBalanceReportFindsALopsidedCampaign()
    {
        Sketch sketch;
        sketch.army("Host", "Elves", "0202", "spears 1000").town("Near", "0204", 6).town("Lair", "0806", 3, "Orcs");
        const State start = Game(sketch).state;
        const Balance balance = finishedBalance(startBalance(start, 3));
        CONTAINS(balanceText(start, balance), "More than twice the fair share of wins goes to Good");
        CONTAINS(balanceText(start, balance), "Most game nights would have no battle");
        QCOMPARE(balance.lead.front() / balance.runs, 1.0 / 3);
        QCOMPARE(balance.lead.back() / balance.runs, 1.0);
        QCOMPARE(balance.lead.size(), 13);
        REFUSED(startBalance(start, 0), "from 1 to");
    }
};

SUITE(BotTest)

} // namespace bot_test

#include "bot_test.moc"
