#include "base/enum_names.h"
#include "referee/table_words.h"
#include "support/quick_battle.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace umpire_test {

using namespace bg::amw;

const Action shooting{Deed::Shoot, "A1", "D1"};
const Action fighting{Deed::Fight, "A1", "D1"};

// The throw that is asked for after those faces, or else the hits on A1 and D1.
QString after(const QString& own, const QString& enemy, const Action& action, const QString& faces = {})
{
    Umpire umpire(openField(own, enemy));
    if (const auto wanted = umpire.play(action, readFaces(faces)))
        return fill("%1 %2 %3 %4+", wanted->against, enumName(wanted->purpose), wanted->count, wanted->needed);
    return fill("%1 %2", umpire.stand("A1").hits, umpire.stand("D1").hits);
}

void destroy(Umpire& umpire, const QString& id)
{
    umpire.play({.deed = Deed::Correct, .stand = id, .hits = 4 - umpire.stand(id).hits});
}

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
                for (int column = 0; column < 4; ++column) {
                    for (const QString& enemy : columns[column])
                        QCOMPARE(blow(rules, rules.profiles.at(type), rules.profiles.at(enemy), {}).dice,
                                 dice[column].digitValue());
                }
            }
        }
    }

    void a5Bonuses()
    {
        Action action = fighting;
        action.higher = HigherGround::Fighter;
        QCOMPARE(after("mounted-knights", "heavy-infantry", action), "D1 hit 1 4+");
        action.isOnFlank = true;
        QCOMPARE(after("mounted-knights", "heavy-infantry", action), "D1 hit 2 4+");
        action.isFirstRound = true;
        QCOMPARE(after("mounted-knights", "heavy-infantry", action), "D1 hit 4 4+");
        QCOMPARE(after("heavy-cavalry", "heavy-infantry", action), "D1 hit 3 4+");
        action.higher = HigherGround::Target;
        QCOMPARE(after("heavy-cavalry", "mounted-knights", action, "11"), "A1 hit 2 4+");
    }

    void a2HitsSavesAndMorale()
    {
        const auto melee = [](const QString& faces) { return after("heavy-infantry", "peasants", fighting, faces); };
        QCOMPARE(melee("64"), "D1 hit 2 4+");
        QCOMPARE(melee("6443"), "D1 save 3 6+");
        QCOMPARE(melee("6443 651"), "D1 morale 2 5+");
        QCOMPARE(melee("6443 651 54"), "A1 hit 1 4+");
        QCOMPARE(melee("6443 651 54 3"), "0 3");
        QCOMPARE(melee("6666 1111 4 4 3"), "2 4");
        REFUSED(melee("1111 1 1"), "too many");
        REFUSED(melee("7"), "1 to 6");
    }

    void a4Shooting()
    {
        QCOMPARE(after("heavy-archers", "mounted-knights", shooting), "D1 hit 1 3+");
        QCOMPARE(after("heavy-archers", "mounted-knights", shooting, "3"), "D1 save 1 4+");
        QCOMPARE(after("heavy-archers", "mounted-knights", shooting, "3 3"), "0 1");
        QCOMPARE(after("medieval-infantry", "mounted-knights", shooting, "5"), "D1 save 1 5+");
        QCOMPARE(after("medieval-infantry", "heavy-infantry", shooting, "5"), "0 1");
        Action intoWood = shooting;
        intoWood.isIntoWood = true;
        QCOMPARE(after("heavy-archers", "peasants", intoWood, "6 3"), "0 0");
        QCOMPARE(after("heavy-archers", "peasants", intoWood, "6 4"), "0 1");
        REFUSED(after("peasants", "peasants", shooting), "nothing to shoot with");
        REFUSED(after("2 heavy-archers", "peasants", {Deed::Shoot, "A1", "A2"}), "same side");
        REFUSED(after("heavy-archers", "peasants", {Deed::Shoot, "A1", "D9"}), "no stand");
    }

    void a1AndA2ArtilleryElephantsAndChariots()
    {
        QCOMPARE(after("artillery", "foot-knights", shooting, "3"), "D1 hit 1 4+");
        QCOMPARE(after("artillery", "foot-knights", shooting, "4"), "D1 hit 2 4+");
        QCOMPARE(after("artillery", "foot-knights", shooting, "4 45"), "0 2");
        QCOMPARE(after("peasants", "artillery", fighting), "0 4");
        for (const char* type : {"elephants", "scythed-chariots"}) {
            Umpire umpire(openField("artillery", type));
            umpire.play(shooting, {6, 6, 6});
            QCOMPARE(umpire.stand("D1").hits, 1);
            QVERIFY(umpire.stand("D1").isDestroyed());
            REFUSED(umpire.play(shooting), "destroyed");
        }
    }

    void a3CrossbowsAndNimbleHorse()
    {
        Action moved = shooting;
        moved.hasMoved = true;
        REFUSED(after("medieval-infantry", "peasants", moved), "after moving");
        QCOMPARE(after("medieval-infantry 75 men", "peasants", shooting), "D1 hit 1 5+");
        REFUSED(after("medieval-infantry 50 men", "peasants", shooting), "too many casualties");
        for (const char* type : {"saracen-heavy-cavalry", "turcopoles"}) {
            QCOMPARE(after(type, "peasants", moved), "D1 hit 1 4+");
            Umpire umpire(openField(type, "mounted-knights, foot-knights"));
            REFUSED(umpire.play({Deed::Withdraw, "A1", "D1"}), "(A3)");
            umpire.play(fighting, {1, 1});
            umpire.play({Deed::Fight, "A1", "D2"}, {1, 1});
            REFUSED(umpire.play({Deed::Withdraw, "A1", "D2"}), "(A3)");
            REFUSED(umpire.play({Deed::Withdraw, "D1", "A1"}), "(A3)");
            umpire.play({Deed::Withdraw, "A1", "D1"});
            QCOMPARE(umpire.roundsFought("D1", "A1"), 0);
        }
    }

    void theBreakFillsInTheResult()
    {
        Umpire umpire(openField("4 warband", "4 peasants"));
        for (const char* id : {"A1", "D1", "D4"})
            umpire.play({Deed::Surround, id});
        for (const char* id : {"A1", "D1", "D2"})
            destroy(umpire, id);
        QCOMPARE(breakAnnouncement(umpire), "");
        destroy(umpire, "D3");
        CONTAINS(breakAnnouncement(umpire), "The attacker wins");
        QVERIFY(umpire.result().lost == std::set<QString>({"A1", "D1", "D2", "D3"}));
        QVERIFY((umpire.result().surrounded == std::map<QString, Fate>{{"D1", Fate::Captured}}));
        umpire.undo();
        QVERIFY(!umpire.isOver());
    }

    void undoDoesNotRerollAndAGameResumes()
    {
        const TableBattle battle = openField("heavy-infantry", "peasants");
        Umpire umpire(battle);
        umpire.play(fighting);
        const QJsonObject saved = umpire.document();
        umpire.undo();
        REFUSED(umpire.undo(), "nothing to undo");
        umpire.play(fighting);
        QCOMPARE(umpire.document(), saved);
        QCOMPARE(entryText(Umpire(battle, saved).entries().at(0)), entryText(umpire.entries().at(0)));
        QVERIFY(Umpire(openField("2 heavy-infantry", "peasants"), saved).entries().empty());
        REFUSED(Umpire(battle, {{"version", 2}}), "newer release");
        REFUSED(Umpire(openField("peasants", "peasants", "medieval", {"hott"})), "only Mini-AMW");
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
