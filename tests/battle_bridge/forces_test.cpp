#include "base/toml_node.h"
#include "forces/scaling.h"
#include "forces/setup_builder.h"
#include "ruleset/setting.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace forces_test {

Setup setupFor(const QString& attacker, const QString& defender, Sketch sketch = {})
{
    Game game(sketch.army("A", "Elves", "0101", attacker)
                  .army("D", "Orcs", "0102", defender)
                  .rule("brush_aside_ratio = 6", "brush_aside_ratio = 9999"));
    return setupOf(game.order("Elves", "A: move 0102").turn().state, 1);
}

QString stands(const TableForce& force)
{
    QStringList list;
    for (const Stand& stand : force.stands)
        list << QString::number(stand.men) + QString(stand.hits, u'*');
    return list.join(u' ');
}

QString sizes(const Setup& setup)
{
    return fill("%1 v %2", setup.attacker.stands.size(), setup.defender.stands.size());
}

class ForcesTest : public QObject {
    Q_OBJECT

private slots:
    void b1WorkedExamples()
    {
        const std::vector<std::array<int, 3>> cases{{300, 3, 0}, {250, 3, 2}, {260, 3, 2}, {299, 3, 1},
                                                    {225, 3, 3}, {224, 2, 0}, {210, 2, 0}, {10, 1, 3}};
        const auto rules = readSettings<BattleRules>(TomlNode::parse({}, {}));
        for (const auto& [men, count, hits] : cases) {
            QCOMPARE(muster(rules, men, 4).stands, count);
            QCOMPARE(muster(rules, men, 4).hits, hits);
        }
        QCOMPARE(stands(setupFor("behemoth 850", "spears 800",
                                 Sketch().rule("one_hit_types = []", "one_hit_types = ['behemoth']"))
                            .attacker)
                     .count(u'*'),
                 0);
    }

    void b2WorkedExamples()
    {
        const std::vector<std::tuple<int, int, QString>> cases{
            {4, 6, "8 v 12"},  {8, 8, "8 v 8"},     {5, 7, "8 v 11"}, {3, 7, "8 v 19"}, {10, 14, "10 v 14"},
            {2, 10, "5 v 24"}, {16, 25, "15 v 24"}, {6, 4, "12 v 8"}, {1, 99, "1 v 24"}};
        for (const auto& [first, second, expected] : cases)
            QCOMPARE(sizes(setupFor(fill("spears %1", first * 100), fill("spears %1", second * 100))), expected);
        QCOMPARE(
            sizes(setupFor("spears 1000", "spears 1400", Sketch().rule("scale_down = false", "scale_down = true"))),
            "8 v 11");
    }

    void b2TheGmChangesTheScaleOfOneBattle()
    {
        Game game(Sketch().army("A", "Elves", "0101", "spears 600").army("D", "Orcs", "0101", "spears 400"));
        game.run(tableOptionsProposal(1, {.targetStands = 6}));
        QCOMPARE(sizes(setupOf(game.state, 1)), "9 v 6");
        game.run(tableOptionsProposal(1, {.isTrueSize = true}));
        game.edit("A", {.units = {"Spears=700"}});
        QCOMPARE(sizes(setupOf(game.state, 1)), "7 v 4");
        QCOMPARE(setupOf(game.state, 1).revision, 4);
    }

    void b3SinglesAreNeitherMultipliedNorDropped()
    {
        QCOMPARE(stands(setupFor("hero 100, spears 300", "spears 400").attacker), "100 43 43 43 43 43 43 42");
        const Setup alone = setupFor("hero 200", "spears 400");
        QCOMPARE(sizes(alone), "2 v 4");
        QVERIFY(alone.defender.shortfall == Shortfall::OnlySingles);
        const Setup crowded = setupFor("hero 2400, spears 2400", "spears 4800");
        QCOMPARE(sizes(crowded), "36 v 24");
        QVERIFY(crowded.attacker.shortfall == Shortfall::Singles);
    }

    void b3SinglesKeepTheRatioOfPoints()
    {
        const Setup few = setupFor("dragon 100, hero 100, hordes 200", "blades 500");
        QCOMPARE(sizes(few), "8 v 7");
        QVERIFY(few.defender.shortfall == Shortfall::KeepsPoints && few.defender.targetStands == 10);
        QCOMPARE(sizes(setupFor("blades 400", "hero 100, hordes 500")), "8 v 15");
        // No fewer than its own, and with too few figures it sets the scale.
        QCOMPARE(sizes(setupFor("hero 600, hordes 100", "blades 1200")), "8 v 12");
        QCOMPARE(sizes(setupFor("blades 200", "hero 300, hordes 300")), "4 v 21");
        QCOMPARE(sizes(setupFor("hero 100, spears 700", "blades 900")), "8 v 9");
    }

    void b3NoMoreStandsThanMenAndAUnitMayGetNone()
    {
        const TableForce few = setupFor("spears 3", "spears 100").attacker;
        QCOMPARE(stands(few), "1*** 1*** 1***");
        QVERIFY(few.shortfall == Shortfall::TooFewMen);
        const TableForce vast = setupFor("spears 9900, riders 100", "spears 10000").attacker;
        QCOMPARE(vast.offTable.at(0).unit, "Riders");
    }

    void b4WorkedExample()
    {
        QCOMPARE(stands(setupFor("spears 250, riders 500", "spears 800").attacker).left(12), "100 100 50**");
        QCOMPARE(stands(setupFor("spears 250, riders 100", "spears 400").attacker), "50 50 50 50 25** 25** 50 50");
    }

    void b4StandsAndReservesAlwaysAddUp()
    {
        RandomPlay play(4);
        for (int run = 0; run < 60; ++run) {
            const std::array men{1 + play.below(30), 1 + play.below(700), 100 * (1 + play.below(3))};
            const TableForce force = setupFor(fill("riders %1, spears %2, hero %3", men[0], men[1], men[2]),
                                              fill("spears %1", 1 + play.below(4000)))
                                         .attacker;
            int total = 0;
            for (const Stand& stand : force.stands) {
                QVERIFY(stand.men >= 1 && stand.hits < 4);
                total += stand.men;
            }
            for (const Reserve& reserve : force.offTable)
                total += reserve.men;
            QCOMPARE(total, men[0] + men[1] + men[2]);
        }
    }

    void b5BreakPoints()
    {
        QCOMPARE(setupFor("spears 500", "spears 700").attacker.breaksAt, 2);
        QCOMPARE(setupFor("spears 500", "spears 700").defender.breaksAt, 2);
        QCOMPARE(setupFor("spears 400", "spears 600").defender.breaksAt, 3);
    }

    void b6HottIsAtTrueSizeAndBreaksOnPoints()
    {
        const Setup setup =
            setupFor("spears 400, hero 100", "spears 600", Sketch().rule("system = \"mini-amw\"", "system = \"hott\""));
        QCOMPARE(sizes(setup), "5 v 6");
        QCOMPARE(setup.boardMm, 600);
        QCOMPARE(setup.attacker.breaksAtPoints, wholePoints(6));
    }

    void anEarlierReleasesHottForceStillCountsItsMen()
    {
        const RuleSet rules = readRuleSet(ruleSetText("fantasy"), "fantasy");
        TableForce force =
            setupFor("spears 150", "spears 600", Sketch().rule("system = \"mini-amw\"", "system = \"hott\"")).attacker;
        QCOMPARE(elementPoints(rules, force, force.stands.at(1)), wholePoints(2));
        force.points = wholePoints(3);
        QCOMPARE(elementPoints(rules, force, force.stands.at(1)), wholePoints(1));
    }
};

SUITE(ForcesTest)

} // namespace forces_test

#include "forces_test.moc"
