#include "support/quick_battle.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace beasts_test {

using namespace bg::beasts;

// Each side has guns (1), two of muskets (2 and 3) and cavalry (4).
class Plain : public AtTable {
public:
    explicit Plain(const QVariantMap& setup = {}) : AtTable(TableGame::Alone::Beasts) { act("beasts", setup); }

    // With one beast at large, far from anyone.
    Plain& entered()
    {
        act("enter", {}, {1, 1});
        pick("B2").act("leave");
        pick({});
        return *this;
    }
    QString charge(const QString& target, const QString& near = {}, const std::vector<int>& dice = {})
    {
        return act("beast-charge", {{"target", target}, {"near", near.split(u' ', Qt::SkipEmptyParts)}}, dice);
    }
    QString shoot(const QString& unit, const std::vector<int>& dice, const QString& range = "close")
    {
        return pick(unit).act("shoot-beast", {{"range", range}, {"shots", std::max(1, countOf(dice))}}, dice);
    }
};

class BeastsTest : public QObject {
    Q_OBJECT

private slots:
    void w1EntryOneAtATime()
    {
        Plain plain({{"beasts", 2}});
        CONTAINS(plain.refused("enter", {}, {11, 1}), "A D10 cannot show 11. Give a number from 1 to 10. (W1)");
        CONTAINS(plain.refused("enter", {}, {1, 1, 1}), "too many dice");
        const QString said = plain.act("enter", {}, {8, 9});
        CONTAINS(said, "B1 Beast enters on the attacker's baseline, 96 in");
        CONTAINS(said, "B2 Beast enters on the defender's right flank, 12 in");
        QVERIFY(plain.marker("B1").x > 2300 && plain.marker("B1").y > 1700);
        QVERIFY(plain.marker("B2").x < 100 && plain.marker("B2").y == 305);
        const Vec start = plain.marker("B1").at();
        CONTAINS(plain.act("beast-charge"), "B1 Beast goes up to 12 in, straight at A4 Cavalry");
        QCOMPARE(qRound((plain.marker("B1").at() - start).length() / mmPerInch), 12);
        plain.act("beast-charge");
        plain.act("turn");
        CONTAINS(plain.act("enter", {}, {10, 3}), "B3 Beast enters on the attacker's right flank, 24 in");

        Plain small({{"table", 24}});
        CONTAINS(small.act("enter", {}, {4, 10}), "baseline, 12 in");
        CONTAINS(small.charge("A1"), "goes up to 6 in");
    }

    void w2RunningSplittingAndJoining()
    {
        Plain plain;
        CONTAINS(plain.entered().charge("A2", "A2 A4 D1", {5}), "left or rear: A4, D1");
        QCOMPARE(plain.actions(), "shoot-beast hold");
        CONTAINS(plain.act("shoot-beast", {}, {7}), "A2 Muskets runs");
        QVERIFY(Tabletop::gap(plain.marker("A4"), plain.marker("A4b")) > 0);
        CONTAINS(plain.pick("A4").refused("join", {{"other", "A4b"}}), "(W2)");
        CONTAINS(plain.act("join", {{"other", "D1b"}}), "A4 Cavalry (a half) + D1b Guns (a half)");
        CONTAINS(plain.shoot("A4", {5}), "→ hit");
        plain.act("turn");
        plain.charge("A4");
        CONTAINS(plain.pick("A4").tryOut("shoot-beast", {}, {4}), "does not shoot");
        CONTAINS(plain.act("shoot-beast", {}, {5, 1}), "→ miss");
        plain.pick("A4").act("overrun");
        QVERIFY(plain.marker("A4").isInPlay() && !plain.marker("A4b").isOnTable && !plain.marker("D1b").isOnTable);
        plain.pick("A4").act("overrun");
        QVERIFY(plain.marker("A4").isDestroyed());
        CONTAINS(plain.game().beasts()->tally(), "Routed by them: A4.");
        CONTAINS(Plain().entered().charge("A1", "A1", {4}), "left or rear: A1");
    }

    void w3AmongRocks()
    {
        Plain plain;
        plain.entered();
        for (const char* unit : {"A1", "A2"})
            plain.pick(unit).act("rocks");
        const QString said = plain.charge("A1", "A1 A2", {4, 5});
        CONTAINS(said, "A1 Guns cowers");
        CONTAINS(said, "A2 Muskets stands");
        CONTAINS(plain.pick("A1").refused("overrun"), "cannot be overrun. (W3)");
        CONTAINS(plain.refused("rocks"), "cannot have left the rocks. (W3)");
        LACKS(plain.actions(), "shoot");
        plain.shoot("A2", {1});
        CONTAINS(plain.act("turn", {}, {5}), "A1 Guns stands");
    }

    void w4CavalryOnlyLure()
    {
        Plain plain;
        plain.entered().charge("A1");
        LACKS(plain.pick("A4").actions(), "shoot");
        CONTAINS(plain.act("lure", {}, {4}), "will not come within 12 in");
        CONTAINS(plain.pick("D4").act("lure", {}, {5}), "turns after them");
        plain.pick({}).act("turn");
        REFUSED(plain.charge("A1"), "not among the choices");
        CONTAINS(plain.act("beast-charge", {{"near", QStringList()}}), "straight at D4 Cavalry");
    }

    void w5HitsSlowAndKill()
    {
        Plain plain;
        plain.entered().charge("A1");
        REFUSED(plain.shoot("A2", {}, "long"), "only at close range. (W5)");
        CONTAINS(plain.shoot("A1", {6, 7}, "long"), "now moves 9 in");
        CONTAINS(plain.shoot("A2", {6, 7, 8, 10}), "now moves 3 in");
        CONTAINS(plain.shoot("A3", {7}), "is dead");
        QVERIFY(!plain.marker("B1").isOnTable);

        const BeastRules rules = readBeastRules(TomlNode::parse(ruleSetText("fantasy"), "rules"));
        QStringList grid;
        for (int gunHits = 0; gunHits <= 3; ++gunHits) {
            for (int hits = 0; hits <= 5; ++hits)
                grid << (rules.kills(gunHits, hits) ? "x" : QString::number(rules.slowing(gunHits, hits)));
        }
        QCOMPARE(grid.join(u' '), "0 0 25 50 75 x 25 25 50 75 x x 50 50 x x x x x x x x x x");
        QCOMPARE(rules.armOf({"magician"}), Arm::Guns);
        QCOMPARE(rules.armOf({.id = "slingers", .fightsAs = "shooters"}), Arm::Muskets);
    }

    void thePictureSaysWhoSeesABeastAndTheTallyIsOne()
    {
        amw::TableBattle battle = openField("4 spears", "2 blades", "fantasy");
        Feature rocks = block({500, 500, 100, 100}, Going::Bad);
        rocks.type = "rough-ground";
        battle.setup.field.features = {block({200, 690, 60, 60}, Going::Bad, true), rocks};
        AtTable table(battle);
        for (const auto& [id, x, y] :
             {std::tuple("A1", 340, 720), {"A2", 130, 680}, {"A3", 550, 550}, {"A4", 850, 500}})
            table.put(id, x, y);
        table.act("beasts");
        table.act("start", {{"first", "attacker"}});
        table.act("enter", {}, {3, 1});
        QCOMPARE(table.proposal("beast-charge", "target"), "A1");
        QCOMPARE(table.proposal("beast-charge", "near"), "A1 A3");
        CONTAINS(table.act("beast-charge", {}, {1}), "A3 Spears cowers");
        CONTAINS(table.pick("A3", "D1").refused("charge"), "scattered by a beast");
        QVERIFY(table.pick({}).actions().startsWith("overrun-due"));
        table.act("overrun-due");
        table.pick("A1").act("overrun");
        table.pick("A2").act("destroy");
        CONTAINS(table.game().tallyOf(Role::Attacker), "2 of 4 left");
        QVERIFY(table.game().result().routed == std::set<QString>{"A1"});
        QVERIFY(table.game().result().lost == std::set<QString>{"A2"});
    }
};

SUITE(BeastsTest)

} // namespace beasts_test

#include "beasts_test.moc"
