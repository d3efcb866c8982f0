#include "games/solo/blind_places.h"
#include "games/solo/solo.h"
#include "support/side_table.h"
#include "support/suite.h"

#include <QLineF>

using namespace bg;
using namespace bg::test;

namespace solo_test {

using namespace bg::solo;

// Four regular units and one elite face six blinds.
class Alone : public SideTable {
public:
    explicit Alone(const QVariantMap& setup = {}, const QString& rules = ruleSetText("fantasy"))
        : SideTable([](const TomlNode& root) { return std::make_unique<Solo>(readSoloRules(root)); }, "1", rules)
    {
        act("start", setup);
    }

    const Solo& solo() { return dynamic_cast<Solo&>(table.game()); }
    // The opponent's turn, with a spear, a bow, and two of elite cavalry.
    Alone& revealed()
    {
        act("spot", {}, {5, 1, 3, 1});
        act("spot", {}, {6, 6, 6, 1});
        act("turn");
        return *this;
    }
    QString tryOut(const QString& action, const QVariantMap& answers, const std::vector<int>& dice)
    {
        QString said = act(action, answers, dice);
        table.undo();
        return said.replace(u'−', u'-');
    }
};

class SoloTest : public QObject {
    Q_OBJECT

private slots:
    void o1BlindsAreCountedAndPlaced()
    {
        Alone game({{"regular", 3}, {"elite", 2}});
        const std::vector<Blind> blinds = game.solo().state().blinds;
        QCOMPARE(countOf(blinds), 7);
        for (const Blind& blind : blinds) {
            QVERIFY(game.solo().zone().contains(blind.x, blind.y));
            for (const Blind& other : blinds)
                QVERIFY(&blind == &other || QLineF(blind.x, blind.y, other.x, other.y).length() > 150);
        }
        CONTAINS(game.refused("place", {{"y", 1000}}), "deployment, which is shaded. (O1)");
        game.act("people", {{"state", "battered"}});
        CONTAINS(game.refused("spot"), "is battered, and cannot spot. (O1)");
        game.act("spot", {{"by", "1"}}, {3, 1, 1});
        game.act("general");
        LACKS(game.actions(), "general");
        REFUSED(Alone({{"regular", 0}, {"elite", 0}}), "(O1)");
    }

    void o1BlindsSeekCoverAndShunWater()
    {
        const Feature wood{.going = Going::Bad, .outline = {{400, 100}, {500, 100}, {500, 200}, {400, 200}}};
        const Feature lake{.going = Going::Impassable, .outline = {{0, 0}, {300, 0}, {300, 300}, {0, 300}}};
        QVERIFY(QRect(400, 100, 100, 100).contains(proposeBlinds(1, {0, 0, 900, 300}, {0, 1}, {wood}).front()));
        for (const QPoint place : proposeBlinds(12, {0, 0, 900, 300}, {0, 1}, {lake}))
            QVERIFY(place.x() >= 300);
    }

    void o2Spotting()
    {
        Alone game;
        CONTAINS(game.act("spot", {}, {2}), "The blind stays");
        CONTAINS(game.refused("spot", {{"blind", "0"}}), "(O2)");
        CONTAINS(game.refused("spot", {}, {3, 9}), "A D8 cannot show 9");
        CONTAINS(game.act("spot", {}, {3, 4, 7}), "1 Spear stays");
        CONTAINS(game.tryOut("spot", {}, {4, 8, 7}),
                 "Heavy cavalry closes up 12″ toward the nearest friend, but never");
        CONTAINS(game.tryOut("spot", {}, {6, 1, 6, 5}), "3 Elite cavalry closes up 12″ toward the nearest friend.");
        const QString harrying = game.tryOut("spot", {}, {5, 3, 5, 7});
        CONTAINS(harrying, "2 Bow goes 12″ toward the nearest enemy");
        CONTAINS(harrying, "3 Warriors stays");
        game.act("turn");
        game.act("act", {}, {2, 6, 6});
        game.act("turn");
        CONTAINS(game.act("spot", {{"blind", "0"}}, {3, 8, 1}), "Put #2 Warriors");
    }

    void o3Actions()
    {
        Alone game;
        game.revealed();
        CONTAINS(game.tryOut("act", {}, {2, 3, 3}), "stays where it is");
        CONTAINS(game.tryOut("act", {}, {3, 3, 3}), "without making contact");
        CONTAINS(game.tryOut("act", {{"can-contact", true}}, {4, 3, 3}), "charges if it can");
        CONTAINS(game.tryOut("act", {{"unit", "1"}}, {2, 3, 3}), "closes to range");
        CONTAINS(game.tryOut("act", {{"unit", "1"}, {"outmatched", true}}, {5, 3, 3}), "2 Bow closes to short range");
        CONTAINS(game.tryOut("act", {{"unit", "1"}}, {6, 3, 3}), "stands and shoots");
        CONTAINS(game.tryOut("act", {{"unit", "2"}, {"far", true}}, {5, 3, 3, 4}), "It goes 4″ further");
        CONTAINS(game.refused("act", {{"elite", true}}), "(O2)");
        CONTAINS(game.act("act", {}, {5, 2, 3}), "with 5 against 6.\nTurn 2 begins");

        Alone patient({}, ruleSetText("fantasy").replace("failure_ends_turn = true", "failure_ends_turn = false"));
        LACKS(patient.revealed().act("act", {}, {5, 2, 3}), "Turn 2");
    }

    void o4SlinkingAndReturn()
    {
        Alone game;
        game.revealed();
        CONTAINS(game.act("act", {}, {1, 6, 6, 1}), "+1 first = 2 → gone");
        game.act("destroy", {{"unit", "3"}});
        CONTAINS(game.tryOut("act", {}, {1, 6, 6, 4}), "+1 first, -1 gone, -1 destroyed = 3 → blind");
        game.act("act", {}, {1, 6, 6, 6, 2});
        CONTAINS(game.prompt(), "at the edge on its left, 12″ or more");
        CONTAINS(game.act("no"), "rolls again next turn");
        game.act("act", {}, {2, 6, 6});
        game.act("turn");
        game.act("turn");
        const QString again = game.act("return", {}, {6});
        LACKS(again, "first");
        CONTAINS(again, "Put a new blind, Blind 7, behind Blind");
        CONTAINS(game.act("spot", {{"blind", "6"}}, {5}), "2 Bow is back");

        Alone other;
        other.revealed().act("act", {}, {1, 6, 6, 5});
        CONTAINS(other.tryOut("no", {}, {}), "gone for good");
        CONTAINS(other.act("yes"), "back on the table");
    }

    void o5InchesShrinkAndTheForceBreaks()
    {
        Alone game({{"regular", 1}, {"elite", 0}, {"width", 36}});
        CONTAINS(game.prompt(), "within 18″");
        game.act("spot", {}, {5, 1, 1, 1});
        game.act("destroy");
        LACKS(game.prompt(), "broken");
        game.act("destroy");
        CONTAINS(game.prompt(), "The opponent is broken");
    }
};

SUITE(SoloTest)

} // namespace solo_test

#include "solo_test.moc"
