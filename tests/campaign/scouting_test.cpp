#include "referee/typed_input.h"
#include "reports/event_text.h"
#include "reports/view_json.h"
#include "reports/view_text.h"
#include "reports/words.h"
#include "support/game.h"
#include "support/suite.h"

#include <QJsonArray>

using namespace bg;
using namespace bg::test;

namespace scouting_test {

Sketch watchers(const QString& units = "spears 800")
{
    return Sketch().army("Eyes", "Elves", "0505", units).army("Foe", "Orcs", "0507", "warband 500, riders 225");
}

QString seen(const Game& game, const QString& player = "Elves")
{
    const PlayerView view = game.view(player);
    QStringList lines;
    for (const Sighting& sighting : view.sightings)
        lines << placeText(view, sighting.hex) + u' ' + sightingText(view, sighting);
    return lines.join("; ");
}

class ScoutingTest : public QObject {
    Q_OBJECT

private slots:
    void k1ASmallArmyLooksExactlyLikeAFailedRoll()
    {
        Game game(watchers());
        game.turn({"scouting=10"});
        Game small = game;
        small.edit("Eyes", {.units = {"Spears=799"}});
        QVERIFY(small.turn({"scouting=10"}).lastRolls("scouting").empty());
        game.turn({"scouting=2"});
        QCOMPARE(seen(small), "");
        QCOMPARE(logText(small.state, small.view("Elves").events), logText(game.state, game.view("Elves").events));
        CONTAINS(logText(small.state, small.view().events), "under 16 AP");
        QCOMPARE(small.view("Elves").rules().scouting.secretMinimum, 0);
    }

    void k2EachRowOfTheTable()
    {
        QCOMPARE(seen(Game(watchers()).turn({"scouting=3"})), "");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=4"})), "0507 Evil, strength unknown");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=5"})), "0507 Evil, strength unknown");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=6", "estimate=1"})), "0507 Evil, about 8 AP");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=7", "estimate=101"})), "0507 Evil, about 21 AP");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=8", "estimate=1"})), "0507 Evil, about 11 AP, Warband");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=9", "estimate=51"})), "0507 Evil, about 18 AP, Warband");
        QCOMPARE(seen(Game(watchers()).turn({"scouting=10"})), "0507 Evil, about 15 AP, Warband, Riders");
    }

    void k2Modifiers()
    {
        CONTAINS(seen(Game(watchers("spears 600, riders 200")).turn({"scouting=3"})), "0507");
        QCOMPARE(seen(Game(watchers("spears 601, riders 200")).turn({"scouting=3"})), "");
        QCOMPARE(seen(Game(watchers().paint("0507", u'f')).turn({"scouting=4"})), "");
    }

    void k2ReachIsTwoOrThreeWithFlyers()
    {
        const auto sees = [](const QString& units) {
            return seen(Game(watchers(units).army("Folk", {}, "0502", "spears 100")).turn({"scouting=5"}))
                .contains("0502 neutral");
        };
        QVERIFY(!sees("spears 800"));
        QVERIFY(sees("spears 800, flyers 1"));
    }

    void k2AOneInventsAnArmyThatOnlyTheGmCanTell()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Game game(watchers().paint("0504 0404", u'~'), QString::number(seed));
            const PlayerView view = game.turn({"scouting=1"}).view("Elves");
            QCOMPARE(view.sightings.size(), 1);
            const Sighting phantom = *view.sightings.begin();
            QVERIFY(distance(phantom.hex, game.hex("0505")) <= 2 && view.map.terrainAt(phantom.hex) == "clear");
            QVERIFY(phantom.hex != game.hex("0505") && phantom.hex != game.hex("0507"));
            QVERIFY(phantom.side && phantom.side != partyOf(view, view.viewer)
                    && phantom.source == SightingSource::Scouts);
            CONTAINS(viewText(game.view()), "false: nothing was there");
        }
    }

    void k3ASightingStaysAYearUnlessScoutedAgain()
    {
        Game game(watchers());
        game.turn({"scouting=10"}).edit("Eyes", {.hex = "0101"});
        for (int turn = 0; turn < 3; ++turn)
            CONTAINS(seen(game.turn({"scouting=5"})), "0507");
        QCOMPARE(seen(game.turn({"scouting=5"})), "");
    }

    void k3TheGmWritesChangesAndErasesSightings()
    {
        Game game(watchers());
        const auto write = [&](const biggame::SightingChanges& changes) {
            game.run(readEdit(game.state, "Elves", "0909", changes, "a spy"));
        };
        write({.side = "Evil", .ap = 30, .types = {"dragon"}});
        QCOMPARE(seen(game), "0909 Evil, about 30 AP, Dragon");
        write({.side = "Evil", .ap = 12});
        QCOMPARE(seen(game), "0909 Evil, about 12 AP");
        LACKS(logText(game.state, game.view("Elves").events), "spy");
        write({.remove = true});
        QCOMPARE(seen(game), "");
    }

    void k4AlliesShareUnlessTheSettingSaysNot()
    {
        Game shared(watchers());
        CONTAINS(seen(shared.turn({"scouting=5"}), "Men"), "0507");
        QCOMPARE(shared.view("Men").armies.size(), 1);
        QCOMPARE(seen(shared, "Aztecs"), "");
        Game apart(watchers().rule("shared_with_side = true", "shared_with_side = false"));
        QCOMPARE(seen(apart.turn({"scouting=5"}), "Men"), "");
        QVERIFY(apart.view("Men").armies.empty());
    }

    void k4ABattleIsPublicButNotItsForces()
    {
        const Game game(Sketch().army("Host", "Elves", "0101", "spears 300").army("Foe", "Orcs", "0101", "spears 200"));
        const auto battleFor = [&](const QString& player) {
            return viewJson(game.view(player))["battles"][0].toObject();
        };
        QCOMPARE(battleFor("Aztecs")["players"].toArray(), QJsonArray({"Elves", "Orcs"}));
        QVERIFY(battleFor("Aztecs")["attackers"].toArray().isEmpty());
        QCOMPARE(battleFor("Men")["defenders"].toArray(), QJsonArray({"Foe"}));
    }

    void m5ArmiesInBattleDoNotScout()
    {
        QVERIFY(Game(watchers().army("Close", "Orcs", "0505", "spears 800")).turn().lastRolls("scouting").empty());
    }
};

SUITE(ScoutingTest)

} // namespace scouting_test

#include "scouting_test.moc"
