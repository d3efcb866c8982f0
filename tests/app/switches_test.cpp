#include "base/toml_text.h"
#include "bots/bot.h"
#include "knowledge/view_builder.h"
#include "map_view/map_scene.h"
#include "model/lookup.h"
#include "post/packs/pack.h"
#include "post/packs/report_content.h"
#include "post/packs/report_formats.h"
#include "referee/own_campaign.h"
#include "referee/simulation.h"
#include "reports/steps.h"
#include "reports/view_text.h"
#include "rules/command/events.h"
#include "rules/levy/levy.h"
#include "support/entitlement.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace switches_test {

// As the House rules dialog does it.
Game& set(Game& game, const QString& key, const QString& value)
{
    game.run(rulesProposal(withTomlValue(game.state.secrets.rulesText, key.split(u'.'), value), {}));
    return game;
}

// All that the player reads.
QString papersOf(const Game& game, const QString& player)
{
    // The news of a change names the rule that has gone.
    const bool isChange = events::rulesStep.is(game.last.title);
    const PlayerView view =
        buildView(game.state, game.player(player), isChange ? std::vector<Event>() : game.last.events);
    return (reportText(playerReport(view, {}, 1)) + reportText(guideReport(view)) + viewText(view)).toLower();
}

class SwitchesTest : public QObject {
    Q_OBJECT

private slots:
    void withoutCommandThereIsNoRange()
    {
        Game game(Sketch{.commanders = {{"Elves", "0101"}}}.army("Far", "Elves", "0110", "spears 100"));
        CONTAINS(game.tell("Elves", "Far: move 0610"), "(C1)");
        set(game, "command.enabled", "false").order("Elves", "Far: move 0610").turn().turn();
        QCOMPARE(game.at("Far"), "0610");
        LACKS(papersOf(game, "Elves"), "range");
        MapScene scene = sceneOf(game.view("Elves"));
        addCommandRange(scene, game.player("Elves"));
        QVERIFY(scene.shades.empty());
    }

    void withoutDiplomacyTheDiplomatsLeaveUntilItReturns()
    {
        Game game(Sketch().town("Home", "0303", 4, "Elves").army("Folk", {}, "1102", "spears 100"));
        set(game.order("Elves", "diplomat: envoy Folk"), "diplomacy.enabled", "false");
        QVERIFY(game.state.orders.empty());
        CONTAINS(game.tell("Elves", "diplomat: envoy Folk"), "has no diplomats. (X2)");
        CONTAINS(game.tell("Elves", "diplomat: move 0505"), "has no diplomats. (X2)");
        QCOMPARE(game.turn().diplomatAt("Good"), "off");
        LACKS(papersOf(game, "Elves"), QRegularExpression("diploma|envoy|prefers"));
        CONTAINS(papersOf(game, "Elves"), "a free neutral is everybody's enemy");
        QCOMPARE(set(game, "diplomacy.enabled", "true").diplomatAt("Good"), "0303");
    }

    void withoutSubsistenceNobodyStarves()
    {
        Game game(Sketch().town("Home", "0303", 1, "Elves").army("Host", "Elves", "0303", "spears 2000"));
        set(game, "subsistence.enabled", "false");
        LACKS(game.tell("Elves", "Host: hold"), "starve");
        QCOMPARE(game.turn({"subsistence=1"}).men("Host"), 2000);
        LACKS(papersOf(game, "Elves"), QRegularExpression("subsist|feeds|hunger"));
        QVERIFY(set(game, "subsistence.enabled", "true").turn({"subsistence=1"}).men("Host") < 2000);
    }

    void withoutRecruitmentNothingIsRaised()
    {
        Game game(Sketch{.season = "winter"}.town("Home", "0303", 4, "Elves"));
        set(game.order("Elves", "Home: recruit 1 spears"), "recruitment.enabled", "false");
        CONTAINS(game.tell("Elves", "Home: recruit 1 spears"), "No troops are raised");
        QVERIFY(game.turn().state.armies.empty());
        LACKS(papersOf(game, "Elves"), QRegularExpression("recruit|levy|raise"));
    }

    void withoutFogEveryArmyIsPublicButNotItsMarch()
    {
        Game game(Sketch()
                      .army("Host", "Elves", "0101", "spears 900")
                      .army("Near", "Orcs", "0103", "spears 100")
                      .army("Horde", "Orcs", "1010", "riders 700"));
        QVERIFY(!game.turn({"scouting=10"}).state.sightings.empty());
        set(game, "scouting.enabled", "false").order("Orcs", "Horde: move 0110").turn({"scouting=10"});
        QVERIFY(game.state.sightings.empty() && game.lastRolls("scouting").empty());
        const PlayerView view = game.view("Elves");
        QCOMPARE(pickArmy(view, "Horde").hex, game.army("Horde").hex);
        QVERIFY(pickArmy(view, "Horde").march.empty() && !game.army("Horde").march.empty());
        CONTAINS(reportText(playerReport(view, {}, 1)), "Riders: 700");
        CONTAINS(reportText(newsReport(buildPublicView(game.state), {}, 1)), "Riders: 700");
        LACKS(papersOf(game, "Elves"), QRegularExpression("scout|sighting|out of command"));
        CONTAINS(game.tell("Elves", "Horde: hold"), "not yours");
        REFUSED(game.run(writeSightingProposal(game.state, {.player = game.player("Elves")}, "a ruse")),
                "no sightings");
        QCOMPARE(set(game, "scouting.enabled", "true").view("Elves").armies.size(), 1);
    }

    void withoutFogBotsKnowTheOdds()
    {
        const auto attacks = [](const QString& garrison) {
            Game game(Sketch()
                          .army("Host", "Elves", "0303", "spears 1000")
                          .army("Horde", "Orcs", "0305", garrison)
                          .town("Prize", "0305", 20, "Orcs"));
            return std::ranges::any_of(
                botOrders(set(game, "scouting.enabled", "false").view("Elves")), [&](const Order& order) {
                    return order.piece.kind == PieceKind::Army && order.waypoints == std::vector{game.hex("0305")};
                });
        };
        QVERIFY(attacks("spears 500"));
        QVERIFY(!attacks("spears 1500"));
    }

    void atARatioOfNoughtNobodyIsBrushedAside()
    {
        Game game(Sketch().army("Host", "Elves", "0101", "spears 5000").army("Few", "Orcs", "0102", "spears 100"));
        set(game, "movement.brush_aside_ratio", "0").order("Elves", "Host: move 0103").turn();
        QCOMPARE(game.battle(1), "0102: Host v Few");
        LACKS(papersOf(game, "Elves"), "brush");
    }

    void armiesThatCannotSplitStillJoin()
    {
        Game game(Sketch().army("Host", "Elves", "0101", "spears 500").army("Aid", "Elves", "0101", "riders 100"));
        set(game.order("Elves", "Host: split Van: Spears 100\nVan: move 0103"), "armies.split", "false");
        QVERIFY(game.state.orders.empty());
        CONTAINS(game.tell("Elves", "Host: split Van: Spears 100"), "cannot split in this campaign. (X2)");
        QCOMPARE(game.order("Elves", "Aid: join Host").turn().men("Host"), 600);
        LACKS(papersOf(game, "Elves"), "split");
    }

    void noLevyPassesTheCap()
    {
        Game game(Sketch{.season = "winter"}
                      .army("Host", "Elves", "0101", "spears 500")
                      .town("Ash", "0303", 6, "Elves")
                      .town("Elm", "0606", 6, "Elves"));
        set(game, "armies.cap_ap", "18").order("Elves", "Ash: recruit 3 spears");
        CONTAINS(game.tell("Elves", "Elm: recruit 2 spears"), "20 AP in all, and a player may have 18.");
        CONTAINS(papersOf(game, "Elves"), "10 of the 18 ap");
        set(game, "armies.cap_ap", "15").turn();
        QCOMPARE(game.men("Ash Levy"), 200);
        CONTAINS(game.lastLog(), "cut short");
    }

    void underTheCapAnOrderedLevyComesBeforeARepeatedOne()
    {
        Game game(Sketch{.season = "winter"}
                      .army("Host", "Elves", "0101", "spears 500")
                      .town("Ash", "0303", 6, "Elves")
                      .town("Elm", "0606", 6, "Elves"));
        game.order("Elves", "Ash: recruit 3 spears").turn().turn().turn().turn();
        set(game, "armies.cap_ap", "22").order("Elves", "Elm: recruit 3 spears").turn();
        QCOMPARE(game.men("Elm Levy"), 300);
        QCOMPARE(game.men("Ash Levy"), 300);
    }

    void whatIsOffIsNeverSuggested_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("answer");
        const std::vector<std::pair<const char*, const char*>> lines{
            {"Foo: hold", "The choices are: Host, commander."},
            {"diplomt: move 0101", "The choices are: Host, commander."},
            {"diplomat: blah", "no diplomats"},
            {"diplomat: split", "no diplomats"},
            {"Foo: hold\nHost: split Van: Spears 100", "The choices are: Host, commander."},
            {"diplomat", "no diplomats"},
            {"Host: envoy", "no diplomats"},
            {"Host: split", "cannot split"},
            {"Host: split Van: Speers 100", "cannot split"},
            {"Host: splot Van", "Its orders are: hold, move, give"},
            {"Home: blah", "No troops are raised"},
            {"Home: recruit", "No troops are raised"},
            {"Home: recruit 2 speers", "No troops are raised"},
            {"Home: 2 speers", "No troops are raised"}};
        for (const auto& [line, answer] : lines)
            QTest::newRow(line) << line << answer;
    }

    void whatIsOffIsNeverSuggested()
    {
        QFETCH(QString, line);
        QFETCH(QString, answer);
        Game game(Sketch().army("Host", "Elves", "0101", "spears 500").town("Home", "0303", 4, "Elves"));
        for (const char* key : {"diplomacy.enabled", "recruitment.enabled", "armies.split"})
            set(game, key, "false");
        const QString reply = game.tell("Elves", line);
        CONTAINS(reply, answer);
        LACKS(reply, QRegularExpression("Did you mean|= false"));
    }

    void aNeutralDestroyedWithoutFogStaysKnownToBeGone()
    {
        Game game(Sketch{.diplomats = {{"Evil", "0909"}}}
                      .army("Host", "Elves", "0101", "spears 400")
                      .army("Folk", {}, "0102", "spears 100"));
        CONTAINS(game.tell("Orcs", "diplomat: move 0103"), "will not speak to them");
        set(game, "scouting.enabled", "false").order("Elves", "Host: move 0102").turn();
        game.result(1, {.winner = "attacker", .surrounded = {"D1=killed"}, .overrideReason = "a massacre"});
        QVERIFY(!game.has("Folk"));
        for (const char* fog : {"false", "true"}) {
            LACKS(set(game, "scouting.enabled", fog).tell("Orcs", "diplomat: move 0103"), "will not speak to them");
            CONTAINS(game.tell("Orcs", "diplomat: envoy Folk"), "Folk has been destroyed");
        }
    }

    void aPlayersSettlementsShareTheRoomUnderTheCap()
    {
        Game game(Sketch{.season = "winter"}
                      .army("Host", "Elves", "0101", "spears 500")
                      .town("Ash", "0303", 6, "Elves")
                      .town("Elm", "0606", 6, "Elves"));
        const auto ofElm = [&](const auto& ask) {
            const PlayerView view = game.view("Elves");
            return ask(view, pickSettlement(view, "Elm"));
        };
        QCOMPARE(ofElm(levyRoomText), "up to 6 AP");
        set(game, "armies.cap_ap", "18");
        QCOMPARE(ofElm(levyRoomText), "up to 6 AP, out of 8 AP for all settlements together");
        QCOMPARE(ofElm(largestLevy), wholePoints(6));
        game.order("Elves", "Ash: recruit 3 spears");
        QCOMPARE(ofElm(largestLevy), wholePoints(2));
        QVERIFY(ofElm(isLevyOpen));
        set(game, "armies.cap_ap", "10");
        CONTAINS(packText(game.view("Elves"), 1), "Elm cannot recruit, since the cap");
        QVERIFY(!ofElm(isLevyOpen));
    }

    void aDeputyWhoDoesNotKnowTheArmiesIsGivenNoSum()
    {
        Game game(Sketch{.season = "winter"}
                      .army("Host", "Elves", "0101", "spears 500")
                      .army("Foe", "Orcs", "0101", "spears 500")
                      .town("Ash", "0303", 6, "Elves"));
        set(set(game, "scouting.shared_with_side", "false"), "armies.cap_ap", "12");
        game.order("Elves", "Ash: delegate Dwarves");
        const PlayerView view = game.view("Dwarves");
        QVERIFY(!knownRoomForLevies(view, pickSettlement(view, "Ash")));
        QCOMPARE(levyRoomText(view, pickSettlement(view, "Ash")), "up to 6 AP, if the cap leaves Elves room");
        CONTAINS(game.tell("Dwarves", "Ash: recruit 3 spears"), "take Elves past the 12 AP");
    }

    void botsPlayUnderAnySwitchesAndLearnNoSecret()
    {
        const std::vector<std::array<QString, 3>> switches{
            {"command.enabled", "true", "false"},     {"diplomacy.enabled", "true", "false"},
            {"subsistence.enabled", "true", "false"}, {"recruitment.enabled", "true", "false"},
            {"scouting.enabled", "true", "false"},    {"movement.brush_aside_ratio", "6", "0"},
            {"armies.split", "true", "false"},        {"armies.cap_ap", "0", "40"}};
        for (unsigned seed = 0; seed < 8; ++seed) {
            RandomPlay play(seed);
            Game game(openingOf(loadScenario(seed % 2 == 0 ? "big-game" : "outremer"), seedFrom(asText(seed))).state);
            for (int turn = 0; turn < 8; ++turn) {
                if (turn % 5 == 0) {
                    QString text = game.state.secrets.rulesText;
                    for (const auto& [key, on, off] : switches)
                        text = withTomlValue(text, key.split(u'.'), play.chance(50) ? on : off);
                    game.run(rulesProposal(text, {}));
                }
                QStringList faults;
                playTurn(game.state, everyPlayer(game.state), [&](const Proposal& proposal) {
                    const State before = game.state;
                    game.run(proposal);
                    // The oracle cannot see a battle that is both opened and fought within one step.
                    if (!events::battlesStep.is(proposal.title)
                        || before.campaign.nextBattle == game.state.campaign.nextBattle)
                        faults << leaksIn(before, game.state, game.last.events);
                    for (const Event& event : game.last.events) {
                        if (events::orderFailed.is(event.message))
                            faults << event.message.args["order"].toString();
                    }
                });
                QVERIFY2(faults.isEmpty(), qPrintable(fill("seed %1: %2", seed, faults.join("; "))));
            }
        }
    }
};

SUITE(SwitchesTest)

} // namespace switches_test

#include "switches_test.moc"
