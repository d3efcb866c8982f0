#include "games/mini_amw/matchups.h"
#include "games/mini_amw/quick_battle.h"
#include "io/scenario/scenario.h"
#include "referee/matchup_report.h"
#include "support/quick_battle.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

// The dice of these battles are fixed, so each figure is the same in every run.
namespace fair_fight_test {

using namespace bg::amw;

// In percent, over several fields.
int chanceOf(Role role, biggame::QuickBattle typed, const std::function<void(TableBattle&)>& change = {})
{
    constexpr int fields = 10;
    int wins = 0;
    for (typed.seed = 1; typed.seed <= fields; ++typed.seed) {
        TableBattle battle = quickBattleOf(readQuickBattle(typed));
        if (change)
            change(battle);
        wins += startOdds(battle, 50).result().of(role).wins;
    }
    return 2 * wins / fields;
}

QString outside(const Matchups& found, double least, double most)
{
    QStringList faults;
    for (size_t i = 0; i < found.wins.size(); ++i) {
        if (const double chance = found.againstTheField(i); chance < least || chance > most)
            faults << found.names[static_cast<qsizetype>(i)] + u' ' + percentText(chance);
    }
    return faults.join(", ");
}

class FairFightTest : public QObject {
    Q_OBJECT

private slots:
    void a6NoTypeIsABargain()
    {
        for (const QString& name : amw::ruleSetsWithProfiles()) {
            const RuleSet rules = readRuleSet(ruleSetText(name), name);
            const std::vector<Army> armies = armiesOfEachType(rules);
            const Matchups found = startMatchups(ruleSetText(name), armies, 24, 40).result();
            QCOMPARE(outside(found, 0.35, 0.65), "");
            for (size_t i = 0; i < armies.size(); ++i) {
                if (!rules.troop(armies[i].id.key).isSingle)
                    QVERIFY2(found.chance(i, found.prey(i)) > 0.6 && found.chance(i, found.bane(i)) < 0.4,
                             qPrintable(armies[i].name));
            }
        }
    }

    void a6TheBundledArmiesAreEvenlyMatched()
    {
        for (const QString& name : bundledScenarios()) {
            const State state = loadScenario(name).state;
            if (state.rules().ownGame)
                continue;
            QCOMPARE(outside(startMatchups(state.secrets.rulesText, playersArmies(state), 24, 120).result(), 0.4, 0.6),
                     "");
        }
    }

    void matchupsShowABargain()
    {
        const QString text =
            ruleSetText("medieval").replace(R"("Mounted knights", ap = 5)", R"("Mounted knights", ap = 2)");
        const std::vector<Army> armies = armiesOfEachType(readRuleSet(text, "cheap"));
        CONTAINS(outside(startMatchups(text, armies, 24, 8).result(), 0, 0.85), "Mounted knights");
        REFUSED(startMatchups(text, {armies[0]}, 24, 8), "from 2 to 60");
        REFUSED(startMatchups(text, armies, 0, 8), "from 1 to 200 AP");
    }

    void a7GroundCounts()
    {
        for (const char* force : {"8 spears", "4 spears, 2 shooters, 2 knights", "8 shooters"}) {
            const auto defence = [&](biggame::QuickBattle typed) {
                typed.attacker = typed.defender = force;
                return chanceOf(Role::Defender, typed);
            };
            const int open =
                chanceOf(Role::Defender, {force, force}, [](TableBattle& battle) { battle.setup.field.features = {}; });
            QVERIFY2(defence({.river = true}) >= open + 10, force);
            QVERIFY2(defence({.terrain = "hills"}) >= open + 10, force);
            QVERIFY2(defence({.settlement = true}) >= open + 15, force);
            QVERIFY2(defence({.fortification = true}) >= open + 30, force);
        }
    }

    void groundCountsOnlyWhereTheRuleSetSaysSo()
    {
        const biggame::QuickBattle typed{.attacker = "8 spears", .defender = "8 spears", .river = true};
        const int without =
            chanceOf(Role::Defender, typed, [](TableBattle& battle) { battle.amw.groundCounts = false; });
        QVERIFY2(std::abs(without - 48) < 8, qPrintable(asText(without)));
    }

    void horseSufferInWoodsAndMarsh()
    {
        for (const Role role : bothRoles) {
            const auto chance = [&](const char* terrain) {
                return chanceOf(role, role == Role::Attacker ? biggame::QuickBattle{"8 knights", "8 warband", terrain}
                                                             : biggame::QuickBattle{"8 warband", "8 knights", terrain});
            };
            for (const char* terrain : {"forest", "marsh"})
                QVERIFY2(chance(terrain) <= chance("clear") - 10, terrain);
        }
    }

    void b3ScalingKeepsTheOdds()
    {
        const auto shift = [](const QString& attacker, const QString& defender) {
            biggame::QuickBattle typed{attacker, defender};
            const int trueSize = chanceOf(Role::Attacker, typed);
            typed.table.targetStands = 8;
            return std::abs(chanceOf(Role::Attacker, typed) - trueSize);
        };
        QVERIFY(shift("dragon, hero, 2 hordes", "5 blades") <= 15);
        QVERIFY(shift("5 blades", "dragon, hero, 2 hordes") <= 15);
        // More stands leave less to luck, so one pairing may move further.
        int sum = 0;
        for (const QString own : {"hero, 3 hordes", "paladin, 2 knights", "magician, 3 spears"}) {
            for (const QString enemy : {"4 blades", "4 warband"})
                sum += shift(own, enemy);
        }
        QVERIFY2(sum <= 6 * 15, qPrintable(asText(sum)));
    }
};

SUITE(FairFightTest)

} // namespace fair_fight_test

#include "fair_fight_test.moc"
