#include "base/enum_names.h"
#include "support/quick_battle.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace umpire_test {

using namespace bg::amw;

// The attacker's turn, with A1 at (450, 500) and D1 facing it 4.8 cm away.
class Duel : public AtTable {
public:
    Duel(const QString& own, const QString& enemy, const std::vector<Feature>& features = {})
        : AtTable(withFeatures(openField(own, enemy), features))
    {
        put("A1", 450, 500);
        put("D1", 450, 400);
        act("start", {{"first", "attacker"}});
    }

    Duel& charged()
    {
        pick("A1", "D1").act("charge");
        return *this;
    }
    // The throw that is asked for after those faces, or else the hits on A1 and D1.
    QString after(const QString& action, const std::vector<int>& faces = {}, const QVariantMap& answers = {})
    {
        try {
            pick("A1", "D1").table.perform(action, answers, {faces, true});
        } catch (const DieWanted& wanted) {
            return fill("%1 × %2", wanted.count, wanted.purpose);
        }
        const QString hits = fill("%1 %2", marker("A1").hits, marker("D1").hits);
        table.undo();
        return hits;
    }

private:
    static TableBattle withFeatures(TableBattle battle, const std::vector<Feature>& features)
    {
        battle.setup.field.features = features;
        return battle;
    }
};

const QRect underD1(300, 300, 300, 125);

class UmpireTest : public QObject {
    Q_OBJECT

private slots:
    void a5EveryCellOfTheMeleeTable()
    {
        const AmwRules rules = openField("peasants", "peasants").amw;
        const std::vector<std::pair<QStringList, QString>> rows{
            {{"heavy-infantry"}, "1234"},
            {{"mounted-knights", "foot-knights", "medieval-infantry", "warband", "heavy-cavalry"}, "1123"},
            {{"heavy-archers", "peasants"}, "1112"},
            {{"light-infantry", "light-cavalry", "elephants", "scythed-chariots"}, "1111"}};
        const std::vector<QStringList> columns{{"heavy-infantry"},
                                               {"mounted-knights", "medieval-infantry", "saracen-heavy-cavalry"},
                                               {"heavy-archers", "warband"},
                                               {"light-cavalry", "light-infantry", "peasants"}};
        for (const auto& [types, dice] : rows) {
            for (const QString& type : types) {
                const Profile& own = rules.profiles.at(type);
                for (int column = 0; column < 4; ++column) {
                    for (const QString& enemy : columns[column])
                        QCOMPARE(blow(rules, own, rules.profiles.at(enemy), {}).dice,
                                 dice[column].digitValue() + own.extraDice);
                }
            }
        }
    }

    void a5Bonuses()
    {
        Duel knights("mounted-knights", "heavy-infantry");
        QCOMPARE(knights.charged().after("fight"), "2 × A1 on D1: to hit (4+)");
        QCOMPARE(knights.after("fight", {}, {{"uphill", "charger"}, {"flank", true}}), "4 × A1 on D1: to hit (4+)");
        QCOMPARE(knights.after("fight", {1, 1}, {{"uphill", "target"}}), "3 × D1 on A1: to hit (4+)");
        knights.act("fight", {}, {1, 1, 1, 1});
        CONTAINS(knights.refused("fight"), "has been fought in this turn");
        knights.act("turn");
        QCOMPARE(knights.after("fight", {}, {{"flank", true}}), "2 × A1 on D1: to hit (4+)");
        QCOMPARE(Duel("heavy-cavalry", "heavy-infantry").charged().after("fight"), "1 × A1 on D1: to hit (4+)");
    }

    void a2HitsSavesAndMorale()
    {
        Duel duel("heavy-infantry", "light-infantry");
        QCOMPARE(duel.charged().after("fight", {6, 4}), "2 × A1 on D1: to hit (4+)");
        QCOMPARE(duel.after("fight", {6, 4, 4, 3}), "3 × D1, hit by A1: to save (6+)");
        QCOMPARE(duel.after("fight", {6, 4, 4, 3, 6, 5, 1}), "2 × D1, hit by A1: for morale (4+)");
        QCOMPARE(duel.after("fight", {6, 4, 4, 3, 6, 5, 1, 4, 3}), "1 × D1 on A1: to hit (4+)");
        QCOMPARE(duel.after("fight", {6, 4, 4, 3, 6, 5, 1, 4, 3, 3}), "0 3");
        QCOMPARE(duel.after("fight", {6, 6, 6, 6, 1, 1, 1, 1, 4, 4, 3}), "2 4");
        REFUSED(duel.after("fight", {1, 1, 1, 1, 1, 1}), "too many");
        REFUSED(duel.after("fight", {7}), "1 to 6");
    }

    void a4Shooting()
    {
        Duel bows("heavy-archers", "mounted-knights");
        QCOMPARE(bows.after("shoot"), "1 × A1 on D1: to hit (3+)");
        QCOMPARE(bows.after("shoot", {3}), "1 × D1, hit by A1: to save (4+)");
        QCOMPARE(bows.after("shoot", {3, 3}), "0 1");
        QCOMPARE(bows.after("shoot", {6, 3}, {{"cover", true}}), "0 0");
        QCOMPARE(bows.after("shoot", {6, 4, 1}, {{"cover", true}}), "0 1");
        QCOMPARE(Duel("medieval-infantry", "mounted-knights").after("shoot", {5}), "1 × D1, hit by A1: to save (5+)");
        QCOMPARE(Duel("medieval-infantry", "heavy-infantry").after("shoot", {5}), "0 1");
        REFUSED(Duel("peasants", "peasants").after("shoot"), "cannot be done now");
    }

    void a1AndA2ArtilleryElephantsAndChariots()
    {
        Duel guns("artillery", "foot-knights");
        QCOMPARE(guns.after("shoot", {3}), "1 × A1 on D1: to hit (4+)");
        QCOMPARE(guns.after("shoot", {4}), "2 × A1 on D1: to hit (4+)");
        QCOMPARE(guns.after("shoot", {4, 4, 5}), "0 2");
        QVERIFY(Duel("peasants", "artillery").charged().marker("D1").isDestroyed());
        for (const char* type : {"elephants", "scythed-chariots"})
            QCOMPARE(Duel("artillery", type).after("shoot", {6, 6, 6}), "0 1");
    }

    void artilleryReachesTheEnemysLine()
    {
        AtTable table(openField("artillery", "4 peasants"));
        table.act("start", {{"first", "attacker"}});
        QVERIFY(Tabletop::gap(table.marker("A1"), table.marker("D1")) >= 250);
        CONTAINS(table.actions(), "shoot-all");
    }

    void a3CrossbowsAndNimbleHorse()
    {
        Duel crossbows("medieval-infantry 75 men", "peasants");
        QCOMPARE(crossbows.after("shoot"), "1 × A1 on D1: to hit (5+)");
        crossbows.put("A1", 450, 480);
        REFUSED(crossbows.after("shoot"), "after moving");
        QCOMPARE(crossbows.after("shoot", {}, {{"moved", false}}), "1 × A1 on D1: to hit (5+)");
        REFUSED(Duel("medieval-infantry 50 men", "peasants").after("shoot"), "too many casualties");
        for (const char* type : {"saracen-heavy-cavalry", "turcopoles"}) {
            for (const QString enemy : {"mounted-knights", "turcopoles", "saracen-heavy-cavalry", "foot-knights"}) {
                Duel duel(type, enemy);
                duel.put("A1", 450, 480);
                QCOMPARE(duel.after("shoot"), "1 × A1 on D1: to hit (4+)");
                CONTAINS(duel.charged().refused("withdraw"), "(A3)");
                duel.act("fight", {}, {1, 1});
                if (enemy == "foot-knights")
                    CONTAINS(duel.refused("withdraw"), "(A3)");
                else
                    CONTAINS(duel.act("withdraw"), "withdraws 10 cm from D1");
                QCOMPARE(duel.game().top().isInMelee("D1"), enemy == "foot-knights");
            }
        }
    }

    void thePictureProposesTargetsAndThePlayersOverruleIt()
    {
        Duel duel("2 heavy-archers", "2 peasants");
        duel.put("D2", 100, 100);
        CONTAINS(duel.pick("A1").prompt(), "D1 is 4.8 cm away in the picture: in range, too far to charge");
        CONTAINS(duel.card("A1"), "Move 4 cm · Longbow 12 cm · Save 5+ · Morale 4+");
        CONTAINS(duel.pick("A1", "D2").prompt(), "out of range");
        CONTAINS(duel.act("shoot", {}, {6}), "D2 Peasants takes 1 casualt");
        CONTAINS(duel.refused("shoot"), "A1 has shot in this turn");
        CONTAINS(duel.card("A1"), "has shot");
        duel.put("D1", 550, 520);
        CONTAINS(duel.pick("A1", "D1").prompt(), "outside its arc");
        LACKS(duel.pick("D1").actions(), "charge");

        Duel hidden("heavy-archers", "peasants", {block({400, 430, 100, 40}, Going::Bad, true)});
        CONTAINS(hidden.pick("A1").prompt(), "out of sight");
        LACKS(hidden.actions(), "shoot-all");
    }

    void theGroundIsProposed()
    {
        const auto proposed = [](const char* own, const Feature& piece) {
            Duel duel(own, "peasants", {piece});
            duel.charged().pick("A1");
            return fill("%1 %2 %3", duel.proposal("fight", "footing"), duel.proposal("fight", "cover"),
                        duel.proposal("fight", "uphill"));
        };
        const auto named = [](const char* type, Feature piece) {
            piece.type = type;
            return piece;
        };
        Feature hill = block(underD1, Going::Good);
        hill.isHill = true;
        QCOMPARE(proposed("warband", hill), "charger neither target");
        QCOMPARE(proposed("warband", block({300, 430, 300, 40}, Going::River)), "charger neither target");
        QCOMPARE(proposed("warband", named("walls", block(underD1, Going::Good))), "charger target target");
        QCOMPARE(proposed("warband", named("built-up-area", block(underD1, Going::Bad, true))),
                 "neither target neither");
        QCOMPARE(proposed("warband", block(underD1, Going::Bad)), "neither neither neither");
        QCOMPARE(proposed("mounted-knights", block(underD1, Going::Bad)), "charger neither neither");
        QCOMPARE(Duel("mounted-knights", "heavy-infantry", {hill}).charged().after("fight"),
                 "1 × A1 on D1: to hit (5+)");
        QCOMPARE(Duel("heavy-archers", "peasants", {hill}).after("shoot"), "1 × A1 on D1: to hit (4+)");
        QCOMPARE(Duel("heavy-archers", "peasants", {block(underD1, Going::Bad, true)}).after("shoot", {6}),
                 "1 × A1 on D1: through cover (4+)");
    }

    void aDragIntoContactIsACharge()
    {
        Duel duel("4 heavy-cavalry", "2 heavy-infantry");
        duel.put("D2", 100, 100);
        CONTAINS(duel.put("A1", 450, 405), "charges the front of D1");
        CONTAINS(duel.put("A2", 500, 402), "charges the flank of D1");
        CONTAINS(duel.put("A3", 450, 350), "charges the rear of D1");
        CONTAINS(duel.card("D1"), "in melee with A1, A2, A3");
        CONTAINS(duel.refused("place", {{"piece", "A4"}, {"x", 450}, {"y", 480}}), "A1 is in the way");
        // Only the stand in front is struck back.
        const QString dice = duel.pick({}).tryOut("fight-all", {}, {1, 1, 1, 1, 1, 1, 1});
        CONTAINS(dice, "A2 on D1: to hit (4+) 1 1");
        QCOMPARE(dice.count("D1 on"), 1);
        CONTAINS(duel.put("A2", 600, 400), "no longer in that melee");
        CONTAINS(duel.act("fight-all", {}, {6, 1, 1, 1, 1, 6, 6, 1, 1}), "D1 Heavy infantry is destroyed");
        QVERIFY(duel.marker("D1").isSurrounded && duel.game().top().contacts.empty());
    }

    void theTurnPassesAndTheLineAdvances()
    {
        AtTable table(openField("3 heavy-infantry, heavy-cavalry", "4 heavy-archers"));
        CONTAINS(table.act("start", {}, {3, 3, 2, 5}), "The defender moves first");
        const int south = table.marker("A1").y;
        CONTAINS(table.act("advance"), "4 stands go straight ahead");
        LACKS(table.actions(), "advance");
        table.act("turn");
        CONTAINS(table.prompt(), "Turn 1: the attacker");
        table.act("advance");
        QCOMPARE(table.marker("A1").y, south - 40);
        QCOMPARE(table.marker("A4").y, south - 100);
        table.act("turn");
        CONTAINS(table.prompt(), "Turn 2: the defender");
        LACKS(table.actions(), "shoot-all");
        table.put("A4", table.marker("D3").x, table.marker("D3").y + 100);
        CONTAINS(table.act("shoot-all", {}, {1, 1}), "on A4: to hit (3+) 1");
        QVERIFY(table.actions().startsWith("turn advance"));
    }

    void aStandThatHasFoughtHasHadItsTurn()
    {
        Duel duel("heavy-archers", "4 peasants");
        duel.put("D2", 520, 420);
        duel.act("turn");
        duel.put("D1", 450, 470);
        duel.act("turn");
        duel.act("fight-all", {}, {1, 1, 1, 1});
        duel.pick("D1").act("destroy");
        LACKS(duel.pick({}).actions(), QRegularExpression("shoot-all|advance"));
        CONTAINS(duel.pick("A1", "D2").refused("shoot"), "Shooting comes before melee");
        CONTAINS(duel.pick("A1", "D2").refused("charge"), "has had its turn");
        REFUSED(duel.put("A1", 520, 445), "has had its turn");
    }

    void aDropOnATakenFaceGoesNowhereElse()
    {
        Duel duel("2 peasants", "peasants");
        CONTAINS(duel.put("A1", 450, 405), "moves 4.8 cm");
        REFUSED(duel.put("A2", 450, 425), "That face of D1 is taken");
    }

    void theLogNamesWhatCountedAndWhoseDiceTheyAre()
    {
        Duel duel("peasants", "heavy-archers");
        QCOMPARE(duel.charged().after("fight", {6, 1}), "1 × D1, hit by A1: to save (5+)");
        CONTAINS(duel.pick("A1", "D1").act("fight", {{"footing", "charger"}}, {1, 1, 1, 1}), "A1: poor footing");
    }

    void underHottTheTallyIsInPointsAndAGeneralIsMissed()
    {
        TableBattle battle = quickBattleOf(
            readQuickBattle({.attacker = "4 spears", .defender = "4 spears", .table = {.system = "hott"}}));
        AtTable table(battle);
        CONTAINS(table.pick("A1").act("destroy"), "The general was with A1");
        CONTAINS(table.game().tallyOf(Role::Attacker), "2 AP lost. Breaks on losing 4 AP.");
    }

    void aDragOutOfTurnIsNoCharge()
    {
        Duel duel("artillery, peasants", "mounted-knights");
        CONTAINS(duel.put("D1", 450, 475), "That is no charge");
        QVERIFY(!duel.marker("A1").isDestroyed());
        QCOMPARE(duel.game().top().contacts.at(0).rounds, 1);
    }

    void aNudgeLeavesAMeleeAsItIs()
    {
        Duel duel("peasants", "peasants");
        duel.charged().pick({}).act("fight-all", {}, {1, 1, 1, 1, 1, 1});
        duel.put("D1", 460, 400);
        LACKS(duel.actions(), "fight-all");
        CONTAINS(duel.put("D1", 460, 350), "no longer in that melee");
    }

    void smallTurnsAddUpToAMove()
    {
        Duel duel("heavy-archers", "peasants");
        const int facing = duel.marker("A1").facing;
        for (const int turned : {15, 30, 45}) {
            duel.put("A1", 450, 500, facing + turned);
            QCOMPARE(duel.marker("A1").hasMoved, turned > 30);
        }
    }

    void theBreakFillsInTheResult()
    {
        Duel duel("4 warband", "4 peasants");
        for (const char* id : {"A1", "D1", "D2"})
            duel.pick(id).act("destroy");
        for (const char* id : {"A1", "D1"})
            duel.pick(id).act("surround");
        QVERIFY(!duel.game().isOver());
        duel.pick("D3").act("destroy");
        CONTAINS(duel.prompt(), "The attacker wins");
        QVERIFY(duel.game().result().lost == std::set<QString>({"A1", "D1", "D2", "D3"}));
        QVERIFY((duel.game().result().surrounded == std::map<QString, Fate>{{"D1", Fate::Captured}}));
        duel.act("remove-hit");
        QVERIFY(!duel.game().isOver());
    }

    void underHottTheTableOnlyKeepsTheTally()
    {
        AtTable table(openField("2 knights, hero", "blades 250 men", "fantasy", {"hott"}));
        table.act("start", {{"first", "attacker"}});
        QCOMPARE(table.pick("A1").actions(), "turn destroy");
        QCOMPARE(table.card("A1"), "A1 Knights|2 AP|general");
        table.pick("D3").act("destroy");
        CONTAINS(table.game().tallyOf(Role::Defender), "2 of 3 left. 2 AP lost. Breaks on losing 3 AP");
        table.pick("D1").act("destroy");
        QCOMPARE(table.game().result().winner, Role::Attacker);
    }

    void forcesAreReadAsPeopleTypeThem()
    {
        const auto stands = [](const QString& typed) {
            return openField(typed, "spears", "fantasy").setup.attacker.stands.size();
        };
        for (const char* typed : {"4 spears", "Spears 4", "4x spear", "spears x4", "4 × Spears", "4 stands of spears",
                                  "spears 400 men", "2 spears; hero + 1 aerial hero,"})
            QCOMPARE(stands(typed), 4U);
        REFUSED(stands("4 speers"), "spears");
        REFUSED(stands(" , "), "name some troops");
        for (const char* typed :
             {"0 spears", "-3 spears", "99999999999999999999 spears", "4", "2.5 spears", "2 spears 3 riders"})
            REFUSED(stands(typed), "needs a troop type");
        REFUSED(stands("150 spears, 150 riders"), "at most 200");
    }
};

SUITE(UmpireTest)

} // namespace umpire_test

#include "umpire_test.moc"
