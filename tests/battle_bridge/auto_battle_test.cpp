#include "base/enum_names.h"
#include "base/toml_node.h"
#include "field/outline.h"
#include "games/mini_amw/auto_battle.h"
#include "support/game.h"
#include "support/quick_battle.h"
#include "support/suite.h"

#include <QThreadPool>

using namespace bg;
using namespace bg::test;

namespace auto_battle_test {

using namespace bg::amw;

const QString mixed = "2 mounted-knights, 3 medieval-infantry, 2 heavy-archers, turcopoles";

Odds oddsOf(const TableBattle& battle, int runs = 400)
{
    return startOdds(battle, runs).result();
}

double edgeOf(const TableBattle& battle, int runs = 400)
{
    const Odds odds = oddsOf(battle, runs);
    return odds.chance(Role::Attacker) - odds.chance(Role::Defender);
}

Game contact(const QString& attacker, const QString& defender, Sketch sketch = {})
{
    Game game(sketch.army("A", "Elves", "0504", attacker).army("D", "Orcs", "0505", defender));
    return game.order("Elves", "A: move 0505").turn();
}

class AutoBattleTest : public QObject {
    Q_OBJECT

private slots:
    void mirroredForcesWinEquallyOften()
    {
        constexpr int runs = 4000;
        TableBattle battle = openField(mixed, mixed);
        // Ponds, since a defender would make use of any other ground.
        for (const int top : {150, 620})
            battle.setup.field.features.push_back(block({QPoint(150, top), QPoint(330, top + 130)}, Going::Impassable));
        for (const bool hasPonds : {true, false}) {
            if (!hasPonds)
                battle.setup.field.features.clear();
            const Odds odds = oddsOf(battle, runs);
            const double edge = odds.chance(Role::Attacker) - odds.chance(Role::Defender);
            QVERIFY2(std::abs(edge) < 3 / std::sqrt(runs), qPrintable(QString::number(edge)));
            QVERIFY(odds.chance({}) < 0.15);
        }
    }

    void moreStandsWinMore()
    {
        double last = -1;
        for (const int stands : {6, 7, 8, 9, 10}) {
            const double edge = edgeOf(openField(fill("%1 heavy-infantry", stands), "8 heavy-infantry"));
            QVERIFY2(edge > last, qPrintable(asText(stands)));
            last = edge;
        }
        QVERIFY(last > 0.5);
    }

    // By two AP or more. Artillery is left out: it fights nobody stand for stand.
    void a6ADearerFantasyTypeIsABetterStand()
    {
        const TableBattle any = openField("spears", "spears", "fantasy");
        const RuleSet rules = readRuleSet(ruleSetText("fantasy"), "fantasy");
        QStringList upsets;
        for (const auto& [dear, better] : rules.troops) {
            for (const auto& [cheap, worse] : rules.troops) {
                if (better.cost < worse.cost + 2 || dear == "artillery" || cheap == "artillery")
                    continue;
                TableBattle battle = any;
                battle.setup.attacker.stands.assign(4, {.type = dear, .men = 100, .mostHits = 4});
                battle.setup.defender.stands.assign(4, {.type = cheap, .men = 100, .mostHits = 4});
                if (edgeOf(battle, 100) < 0.2)
                    upsets << dear + " v " + cheap;
            }
        }
        QCOMPARE(upsets.join(", "), "");
    }

    void woodsHinderHorse()
    {
        TableBattle battle = openField("6 heavy-cavalry", "8 heavy-archers");
        const double inTheOpen = edgeOf(battle);
        for (const int left : {0, 250, 500, 750})
            battle.setup.field.features.push_back(block({left, 250, 150, 240}, Going::Bad, true));
        QVERIFY2(edgeOf(battle) < inTheOpen - 0.2, qPrintable(QString::number(edgeOf(battle) - inTheOpen)));
    }

    void standsKeepToTheRulesOfMovement()
    {
        int shots = 0;
        int surrounded = 0;
        for (int seed = 1; seed <= 40; ++seed) {
            const TableBattle battle = quickBattleOf(readQuickBattle(
                {mixed + ", artillery", "6 warband, 4 light-cavalry", seed % 2 == 0 ? "forest" : "mountains",
                 "medieval", false, seed % 3 == 0, false, seed}));
            const BattlePlan plan(battle);
            std::vector<Frame> film;
            const Ending ending = fightBattle(plan, seed, &film);
            QVERIFY(ending.stands == fightBattle(plan, seed).stands);
            surrounded += static_cast<int>(std::ranges::count(ending.stands, StandEnd::Surrounded));
            for (size_t at = 0; at < film.size(); ++at) {
                shots += static_cast<int>(film[at].shots.size());
                for (size_t i = 0; i < plan.pieces.size(); ++i) {
                    const Frame::Figure& now = film[at].figures[i];
                    const Profile& profile = plan.pieces[i].profile;
                    if (!now.isOnTable)
                        continue;
                    QCOMPARE(plan.ground.at(now.at) & (Ground::Blocked | (profile.isHorse ? Ground::Wood : 0)), 0U);
                    if (at == 0)
                        QVERIFY(battle.setup.field.zoneOf(static_cast<Role>(plan.pieces[i].side))
                                    .contains(now.at.x, now.at.y));
                    else
                        QVERIFY((now.at - film[at - 1].figures[i].at).length() <= profile.moveMm + 1);
                    for (size_t j = 0; j < i; ++j)
                        QVERIFY(!film[at].figures[j].isOnTable || (now.at - film[at].figures[j].at).length() > 50);
                }
            }
            const TableResult result = resultOf(plan, ending);
            if (result.winner)
                QVERIFY(isBroken(*battle.ruleSet, battle.setup, other(*result.winner), result));
        }
        QVERIFY(shots > 0 && surrounded > 0);
    }

    void aRiverCostsAMove()
    {
        TableBattle battle = openField("heavy-cavalry", "artillery");
        battle.amw.profiles["artillery"].weapon->rangeMm = 10;
        const int dry = fightBattle(BattlePlan(battle), 1).turns;
        battle.setup.field.features = {block({0, 430, 900, 40}, Going::River)};
        QCOMPARE(fightBattle(BattlePlan(battle), 1).turns, dry + 1);
    }

    void a7ArchersKeepToTheirBank()
    {
        TableBattle battle = openField("6 heavy-infantry", "6 heavy-archers");
        battle.setup.field.features = {block({0, 345, 900, 40}, Going::River)};
        const BattlePlan plan(battle);
        for (quint64 seed = 0; seed < 10; ++seed) {
            std::vector<Frame> film;
            fightBattle(plan, seed, &film);
            for (const Frame& frame : film) {
                if (std::ranges::any_of(frame.figures, &Frame::Figure::isInMelee))
                    break;
                for (size_t i = 6; i < frame.figures.size(); ++i)
                    QVERIFY(frame.figures[i].at.y < 345);
            }
        }
    }

    void a7ADefenderWhoIsBeingShotDownComesOut()
    {
        TableBattle battle = openField("3 artillery", "8 heavy-cavalry");
        battle.setup.field.features = {block({0, 345, 900, 40}, Going::River)};
        QVERIFY(BattlePlan(battle).pieces.back().post && edgeOf(battle) < -0.5);
    }

    void a6ATypeFightsAsAnother()
    {
        const auto read = [](const QString& model) {
            const QString text = ruleSetText("fantasy").replace(
                "hordes = { name", fill("wolves = { ap = 3, move = 3, fights_as = \"%1\" }\nhordes = { name", model));
            return readAmwRules(TomlNode::parse(text, "rules"), readRuleSet(text, "rules")).profiles;
        };
        const auto profiles = read("riders");
        QVERIFY(profiles.at("wolves").isNimble && profiles.at("wolves").weapon);
        QCOMPARE(profiles.at("wolves").extraDice, profiles.at("riders").extraDice + 1);
        REFUSED(read("ryders"), "riders");
    }

    void a7ThirtyTurnsAreADraw()
    {
        TableBattle battle = openField("peasants", "peasants");
        battle.setup.field.features = {block({0, 400, 900, 100}, Going::Impassable)};
        const Ending ending = fightBattle(BattlePlan(battle), 1);
        QVERIFY(!ending.winner);
        QCOMPARE(ending.turns, 30);
    }

    void threadsDoNotChangeTheOdds()
    {
        const TableBattle battle = openField(mixed, "12 warband");
        QThreadPool one;
        one.setMaxThreadCount(1);
        QThreadPool three;
        three.setMaxThreadCount(3);
        const Odds odds = startOdds(battle, 333, &one).result();
        QVERIFY(odds == startOdds(battle, 333, &three).result());
        QCOMPARE(odds.runs, 333);
        REFUSED(startOdds(battle, 0), "from 1 to");
    }

    void l6TheResultTakesTheUsualPath()
    {
        for (const char* system : {"mini-amw", "hott"}) {
            Game game = contact("knights 900, hero 100", "hordes 450");
            game.run(tableOptionsProposal(1, {*enumNamed<System>(system)}));
            Game again = game;
            game.run(fightProposal(1));
            CONTAINS(game.lastLog(), "The app fights battle 1");
            QVERIFY(game.state.battles.empty() && !game.lastRolls("casualty").empty());
            QCOMPARE(game.at("A"), "0505");
            again.run(fightProposal(1));
            QVERIFY(again.state == game.state);
        }
    }

    void aCrowdedZoneFeedsInItsStands()
    {
        QVERIFY(edgeOf(openField("40 knights", "20 hordes", "fantasy", {.boardMm = 450}), 20) > 0.5);
    }

    void a6UnlistedTypesAndTerrainsArePlayable()
    {
        Sketch sketch;
        sketch.rule("behemoth = { class", "unused = { class").rule("forest = { counts", "unused = { counts");
        const TableBattle battle =
            tableBattleOf(contact("behemoth 800", "spears 800", sketch.paint("0505", u'f')).state, 1);
        QCOMPARE(battle.amw.profiles.at("behemoth").className, "Heavy cavalry");
        QVERIFY(!battle.setup.field.features.empty());
        QVERIFY(edgeOf(battle) > 0.5);
    }
};

SUITE(AutoBattleTest)

} // namespace auto_battle_test

#include "auto_battle_test.moc"
