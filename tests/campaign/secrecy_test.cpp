#include "knowledge/view_builder.h"
#include "referee/simulation.h"
#include "reports/event_text.h"
#include "reports/view_json.h"
#include "reports/view_text.h"
#include "support/entitlement.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/secrets.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace secrecy_test {

struct PlayedStep {
    State before;
    State after;
    std::vector<Event> events;
};

// Plain games, then a club's own, then those with every option of X7 to X13, and last those with some.
Sketch sketchNumber(RandomPlay& play, unsigned seed, unsigned plain)
{
    if (seed < plain + 5)
        return seed < plain ? play.sketch() : play.clubSketch();
    return play.warSketch(seed < plain + 11);
}

// Random play, with the GM's edits, a truce and a caretaker thrown in.
std::vector<PlayedStep> playSteps()
{
    std::vector<PlayedStep> steps;
    for (unsigned seed = 0; seed < 27; ++seed) {
        RandomPlay play(seed);
        Game game(sketchNumber(play, seed, 12), QString::number(seed));
        const auto note = [&](const State& before) { steps.push_back({before, game.state, game.last.events}); };
        const auto perform = [&](const Proposal& proposal) {
            const State before = game.state;
            game.run(proposal);
            note(before);
        };
        perform(caretakersProposal({game.player("Men")}));
        for (int turn = 0; turn < 8; ++turn) {
            play.playTurn(game, note);
            if ((turn == 2 || turn == 5) && !game.state.rules().pacts.isEnabled)
                perform(truceProposal(game.state, SideId{"side/Evil"}, SideId{"side/Aztecs"}, turn == 2, "a pact"));
            if (turn == 3)
                perform(editProposal(editOf(play.oneOf(game.state.armies)), "a muster"));
        }
    }
    return steps;
}

const std::vector<PlayedStep>& playedSteps()
{
    static const std::vector<PlayedStep> steps = playSteps();
    return steps;
}

class SecrecyTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenFactsChangeNeitherTheViewNorTheReplies()
    {
        for (unsigned seed = 0; seed < 24; ++seed) {
            RandomPlay play(seed);
            Game game(sketchNumber(play, seed, 10), QString::number(seed));
            for (int turn = 0; turn < 6; ++turn) {
                play.playTurn(game);
                for (const Player& player : Records(game.state.players))
                    game.tell(player.name, play.orders(game.view(player.name)));
                for (const Player& player : game.state.players) {
                    const Game other = withOtherSecrets(game, player, play);
                    QVERIFY(other.state != game.state);
                    const PlayerView view = game.view(player.name);
                    const PlayerView otherView = other.view(player.name);
                    QCOMPARE(viewJson(otherView), viewJson(view));
                    QCOMPARE(viewText(otherView), viewText(view));
                    QVERIFY(otherView == view);
                    // Orders that name every real army, as a player fishing for secrets would.
                    const QString text = play.orders(view) + u'\n' + play.orders(game.view());
                    QVERIFY(readOrders(otherView, text) == readOrders(view, text));
                }
            }
        }
    }

    void noRuleTellsAPlayerMoreThanK4Allows()
    {
        for (const PlayedStep& step : playedSteps())
            QCOMPARE(leaksIn(step.before, step.after, step.events).join("; "), "");
    }

    // The test above is worth only as much as its oracle.
    void theOracleCatchesEveryRuleThatTellsOnePlayerTooMany()
    {
        std::set<QString> secret;
        std::set<QString> caught;
        for (const PlayedStep& step : playedSteps()) {
            for (size_t index = 0; index < step.events.size(); ++index) {
                const Event& event = step.events[index];
                if (event.audience.isEveryone || caught.contains(event.message.kind))
                    continue;
                secret.insert(event.message.kind);
                for (const Player& player : step.after.players) {
                    std::vector<Event> widened = step.events;
                    widened[index].audience.players.push_back(player.id);
                    if (!leaksIn(step.before, step.after, widened).isEmpty())
                        caught.insert(event.message.kind);
                }
            }
        }
        qInfo("%zu kinds of event were widened", secret.size());
        QVERIFY(secret.size() >= 65);
        for (const QString& kind : secret)
            QVERIFY2(caught.contains(kind), qPrintable(kind));
    }

    void aDistantEnemysDoingsLeaveNoTraceInTheTurn()
    {
        const Sketch sketch = Sketch{.season = "winter"}
                                  .army("Host", "Elves", "0101", "spears 900")
                                  .army("Foe", "Orcs", "1010", "spears 900, riders 900")
                                  .town("Den", "1010", 3, "Orcs")
                                  .army("Folk", {}, "1008", "spears 100");
        Game quiet(sketch);
        Game busy(sketch);
        busy.truce("Evil", "Aztecs");
        busy.order("Orcs", "Foe: split Van: Riders\nVan: move 0812\nDen: recruit 1 spears\ndiplomat: envoy Folk");
        for (Game* game : {&quiet, &busy})
            game->order("Elves", "Host: split Tail: Spears 100\nHost: move 0103")
                .turn({"diplomacy=6"})
                .turn({"diplomacy=6"});
        QVERIFY(busy.army("Folk").owner);
        QVERIFY(busy.view("Elves") == quiet.view("Elves"));
    }

    void playersSeeTheirOpenRollsAndNoOthers()
    {
        std::set<QString> seen;
        for (const PlayedStep& step : playedSteps()) {
            for (const Player& player : step.after.players) {
                for (const Event& event : buildView(step.after, player.id, step.events).events) {
                    for (const Roll& roll : event.rolls)
                        seen.insert(roll.key.kind);
                }
            }
        }
        QVERIFY(seen.contains("casualty") && seen.contains("diplomacy"));
        QVERIFY(!seen.contains("scouting") && !seen.contains("estimate") && !seen.contains("phantom"));
    }

    void anEnvoyWhoIsOutbidLooksLikeOneWhoFailed()
    {
        const Sketch sketch =
            Sketch{.diplomats = {{"Good", "0505"}, {"Evil", "0507"}}}.army("Folk", {}, "0506", "spears 100");
        Game failed(sketch);
        Game outbid(sketch);
        failed.order("Elves", "diplomat: envoy Folk").turn({"diplomacy=2"});
        outbid.order("Elves", "diplomat: envoy Folk")
            .order("Orcs", "diplomat: envoy Folk")
            .turn({"diplomacy=5", "diplomacy:Evil=6"});
        QVERIFY(failed.view("Elves") == outbid.view("Elves"));
        CONTAINS(logText(outbid.state, outbid.view("Orcs").events), "Diplomacy, Evil: D6 shows 6");
    }

    void theDieOfHungerIsOpenOnlyWithoutFog()
    {
        Game game(Sketch().town("Home", "0303", 1, "Elves").army("Host", "Elves", "0303", "spears 2000"));
        game.turn({"subsistence=1"});
        LACKS(logText(game.state, game.view("Elves").events), "D6 shows");
        auto rules = std::make_shared<RuleSet>(game.state.rules());
        rules->scouting.isEnabled = false;
        game.state.ruleSet = rules;
        CONTAINS(logText(game.state, game.view("Elves").events), "Subsistence, Home: D6 shows 1");
    }

    void playersSeeNoAside()
    {
        RandomPlay play(1);
        Game game(play.sketch());
        for (int turn = 0; turn < 6; ++turn)
            play.playTurn(game);
        CONTAINS(logText(game.state, game.view().events), "Secret");
        for (const Player& player : game.state.players) {
            for (const Event& event : game.view(player.name).events)
                QVERIFY(event.aside == Message() && event.rule != "K1");
        }
    }
};

SUITE(SecrecyTest)

} // namespace secrecy_test

#include "secrecy_test.moc"
