#include "referee/typed_input.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace dice_test {

Sketch scouts()
{
    return Sketch().army("Eyes", "Elves", "0505", "spears 800");
}

Roll firstScouting(Game game, const biggame::DiceChoices& choices)
{
    game.run(turnProposal(game.state, readHand(game.state, choices)));
    return game.lastRolls("scouting").at(0);
}

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    // The vectors of docs/file-format.md, worked out with another implementation.
    void testVectors()
    {
        const QString zeros(64, u'0');
        QCOMPARE(keyedDie(zeros, {1, "diplomacy", "side/Good", 0}, 0, 6), 6);
        QCOMPARE(keyedDie(zeros, {1, "diplomacy", "side/Good", 0}, 1, 100), 92);
        QCOMPARE(keyedDie(seedFrom("1"), {12, "scouting", "player/Élan/0/Host", 3}, 0, 100), 76);
        QCOMPARE(seedFingerprint(zeros), "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925");
    }

    void facesComeUpEvenly()
    {
        std::array<int, 6> counts{};
        for (int index = 0; index < 6000; ++index)
            ++counts.at(keyedDie(seedFrom("1"), {1, "test", "subject", index}, 0, 6) - 1);
        for (const int count : counts)
            QVERIFY(count > 880 && count < 1120);
    }

    void oneRollNeverShiftsAnotherAndANameIsNotAKey()
    {
        for (int seed = 0; seed < 8; ++seed) {
            const Game alone(scouts(), QString::number(seed));
            Game crowded(scouts().army("Aardvarks", "Orcs", "1010", "spears 900"), QString::number(seed));
            crowded.edit("Eyes", {.name = "Ears"});
            QCOMPARE(firstScouting(crowded, {}).die, firstScouting(alone, {}).die);
        }
    }

    void t3RealDiceAndRerollsAreLoggedAsTheGms()
    {
        const Game game(scouts());
        const Roll real = firstScouting(game, {{"scouting:Eyes=9", "scouting=2"}});
        QVERIFY(real.isRealDie && real.die == 9);
        const Roll again = firstScouting(game, {{}, {"scouting:Eyes", "scouting:Eyes"}, "cocked"});
        QCOMPARE(again.die, keyedDie(game.state.secrets.seed, again.key, 2, 10));
        QCOMPARE(again.reason, "cocked");
        CONTAINS(Game(game).turn({"siege=3"}).lastLog(), "No roll called for");
    }

    void t3BadDiceAreRefused()
    {
        const Game game(scouts());
        REFUSED(firstScouting(game, {{"scouting=11"}}), "D10");
        REFUSED(firstScouting(game, {{"siege=0"}}), "D6");
        REFUSED(firstScouting(game, {{"scouting"}}), "KIND=N");
        REFUSED(firstScouting(game, {{"scuoting=3"}}), "Did you mean scouting");
        REFUSED(firstScouting(game, {{"scouting:Eyse=3"}}), "Eyes");
        REFUSED(firstScouting(game, {{}, {"scouting"}}), "reason");
    }

    void t3EditsNeedAReasonAndAreTheGmsSecret()
    {
        Game game(scouts());
        REFUSED(game.run(readEdit(game.state, "Eyes", biggame::ArmyChanges{.hex = "0101"}, " ")), "reason");
        REFUSED(game.edit("Eyes", {.units = {"Lord=hero:50"}}), "(P4)");
        game.edit("Eyes", {.owner = "Orcs", .units = {"Spears=0", "Lord=hero:100"}});
        CONTAINS(game.lastLog(), "The GM changed");
        QCOMPARE(game.men("Orcs/Eyes"), 100);
        QVERIFY(game.view("Orcs").events.back().message.kind != "gm.edited");
    }
};

SUITE(DiceTest)

} // namespace dice_test

#include "dice_test.moc"
