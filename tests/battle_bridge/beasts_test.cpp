#include "games/beasts/beasts.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace beasts_test {

using namespace bg::beasts;

// The attacker's units, by their first halves.
const QString guns = "0";
const QString muskets = "2";
const QString moreMuskets = "4";
const QString cavalry = "6";

class Plain : public SideTable {
public:
    explicit Plain(const QVariantMap& setup = {})
        : SideTable([](const TomlNode& root) { return std::make_unique<Beasts>(readBeastRules(root)); })
    {
        act("start", setup);
    }

    // With one beast at large.
    Plain& entered()
    {
        act("enter", {}, {1, 1});
        act("leave", {{"beast", "1"}});
        return *this;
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
        CONTAINS(said, "Beast 1 enters on the attacker's baseline, 96″");
        CONTAINS(said, "Beast 2 enters on the defender's right flank, 12″");
        CONTAINS(plain.act("charge"), "Beast 1 goes 12″ straight at A1 Guns");
        plain.act("charge");
        plain.act("next");
        CONTAINS(plain.act("enter", {}, {10, 3}), "Beast 3 enters on the attacker's right flank, 24″");

        Plain small({{"table", 24}});
        CONTAINS(small.act("enter", {}, {4, 10}), "baseline, 12″");
        CONTAINS(small.act("charge"), "goes 6″");
    }

    void w2RunningSplittingAndJoining()
    {
        Plain plain;
        const QString said =
            plain.entered().act("charge", {{"target", muskets}, {"near", QStringList{muskets, cavalry, "8"}}}, {5});
        CONTAINS(said, "A4 Cavalry runs a full move in two halves");
        QCOMPARE(plain.actions(), "shoot hold");
        CONTAINS(plain.act("shoot", {}, {7}), "A2 Muskets runs");
        CONTAINS(plain.refused("join", {{"first", cavalry}, {"second", cavalry}}), "(W2)");
        CONTAINS(plain.act("join", {{"first", cavalry}, {"second", "9"}}),
                 "A4 Cavalry, right half + D1 Guns, left half");
        CONTAINS(plain.act("shoot", {{"unit", cavalry}}, {5}), "→ hit");
        plain.act("next");
        plain.act("charge", {{"target", cavalry}});
        CONTAINS(plain.act("shoot", {{"unit", cavalry}}, {4}), "does not shoot");
        plain.table.undo();
        CONTAINS(plain.act("shoot", {{"unit", cavalry}}, {5, 1}), "→ miss");
        plain.act("overrun", {{"unit", cavalry}});
        const auto& game = dynamic_cast<Beasts&>(plain.table.game());
        QVERIFY(game.routedStands().isEmpty());
        plain.act("overrun", {{"unit", "7"}});
        QCOMPARE(game.routedStands(), QStringList{"A4 Cavalry"});
        CONTAINS(Plain().entered().act("charge", {{"near", guns}}, {4}), "A1 Guns runs");
    }

    void w3AmongRocks()
    {
        Plain plain;
        const QStringList both{guns, muskets};
        const QString said = plain.entered().act("charge", {{"near", both}, {"rocks", both}}, {4, 5});
        CONTAINS(said, "A1 Guns cowers");
        CONTAINS(said, "A2 Muskets stands");
        CONTAINS(plain.refused("overrun", {{"unit", guns}}), "cannot be overrun. (W3)");
        CONTAINS(plain.refused("shoot", {{"unit", guns}}), "not among the choices");
        plain.act("shoot", {{"unit", muskets}}, {1});
        CONTAINS(plain.act("next", {}, {5}), "A1 Guns stands");
    }

    void w4CavalryOnlyLure()
    {
        Plain plain;
        plain.entered().act("charge");
        CONTAINS(plain.refused("shoot", {{"unit", cavalry}}), "Cavalry cannot hurt a beast");
        CONTAINS(plain.act("lure", {}, {4}), "will not come within 12″");
        CONTAINS(plain.act("lure", {}, {5}), "turns after them");
        plain.act("next");
        CONTAINS(plain.refused("charge", {{"target", guns}}), "not among the choices");
        CONTAINS(plain.act("charge"), "straight at D4 Cavalry");
    }

    void w5HitsSlowAndKill()
    {
        Plain plain;
        plain.entered().act("charge");
        CONTAINS(plain.refused("shoot", {{"unit", muskets}, {"range", "long"}}), "only at close range. (W5)");
        CONTAINS(plain.act("shoot", {{"unit", guns}, {"range", "long"}, {"shots", 2}}, {6, 7}), "now moves 9″");
        CONTAINS(plain.act("shoot", {{"unit", muskets}, {"shots", 4}}, {6, 7, 8, 10}), "now moves 3″");
        CONTAINS(plain.act("shoot", {{"unit", moreMuskets}}, {7}), "is dead");

        const BeastRules rules = readBeastRules(TomlNode::parse(ruleSetText("fantasy"), "rules"));
        QStringList grid;
        for (int gunHits = 0; gunHits <= 3; ++gunHits) {
            for (int hits = 0; hits <= 5; ++hits)
                grid << (rules.kills(gunHits, hits) ? "x" : QString::number(rules.slowing(gunHits, hits)));
        }
        QCOMPARE(grid.join(u' '), "0 0 25 50 75 x 25 25 50 75 x x 50 50 x x x x x x x x x x");
        QCOMPARE(rules.armOf("magician"), Arm::Guns);
        QCOMPARE(rules.armOf("shooters"), Arm::Muskets);
    }
};

SUITE(BeastsTest)

} // namespace beasts_test

#include "beasts_test.moc"
