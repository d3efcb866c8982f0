#include "games/pursuit/pursuit.h"
#include "support/side_table.h"
#include "support/suite.h"

#include <set>

using namespace bg;
using namespace bg::test;

namespace pursuit_test {

using namespace bg::pursuit;

// The standard column's cards run from the men-at-arms (AS) to the camp followers (9S).
class Road : public SideTable {
public:
    explicit Road(bool cavalryCrossWalls = false)
        : SideTable([](const TomlNode& root) {
              const PursuitRules rules = readPursuitRules(root);
              return std::make_unique<Pursuit>(rules, standardColumn(rules));
          })
    {
        act("start", {{"walls", cavalryCrossWalls}});
    }

    QString roster()
    {
        QStringList rows;
        for (const UnitList::Row& row : dynamic_cast<Pursuit&>(table.game()).roster().rows)
            rows << row.cells.join(u'|');
        return rows.join(u'\n');
    }
    // Nobody sees a rout.
    Road& unseen()
    {
        if (actions() == "witnesses")
            act("witnesses", {{"units", QStringList()}});
        return *this;
    }
    const PursuitState& state() { return dynamic_cast<Pursuit&>(table.game()).state(); }
    // Draws on, passing any test that is due, until the next turn begins.
    Road& nextTurn()
    {
        for (const int turn = state().turn; state().turn == turn;) {
            if (actions() == "morale")
                act("morale", {}, {6});
            unseen().act("draw");
        }
        return *this;
    }
    // Turn 4, with light cavalry (1) or heavy (6) on the AH.
    Road& pursuedBy(int die, const QVariantMap& exchange = {})
    {
        nextTurn().nextTurn().nextTurn().act("reinforce", {}, {die});
        act("enter", exchange);
        return *this;
    }
    Road& card(const QString& name)
    {
        if (!state().deck.contains(name)) {
            nextTurn();
            table.perform("reinforce");
            act("enter");
        }
        act("card", {{"card", name}});
        return *this;
    }
    QString charge(const QString& unit, const std::vector<int>& dice = {6, 6})
    {
        return act("charge", {{"target", choice("charge", "target", unit)}}, dice);
    }
    QString shoot(const QString& group, QVariantMap answers, const std::vector<int>& dice)
    {
        answers["target"] = choice("shoot", "target", group);
        answers["shooters"] = answers.value("shooters", 1);
        answers["spread"] = answers.value("spread", 1);
        answers["range"] = answers.value("range", "pursuit-shot-short");
        return act("shoot", answers, dice);
    }
    QString melee(const QString& own, const QString& foe, QVariantMap answers, const std::vector<int>& dice)
    {
        answers["own"] = choice("melee", "own", own);
        answers["foe"] = choice("melee", "foe", foe);
        for (const char* count : {"own-count", "foe-count"})
            answers[count] = answers.value(count, 1);
        return act("melee", answers, dice);
    }
};

class PursuitTest : public QObject {
    Q_OBJECT

private slots:
    void aUnitMeetsItsEnemyWholeAndIsToldOfAChargeTooFar()
    {
        Road road;
        road.pursuedBy(1).card("AH");
        CONTAINS(road.charge("Men-at-arms"), QRegularExpression("(?s)needing 3: D6 shows 6\n.*which is too far"));
        const Actions offered = road.table.game().actions();
        QCOMPARE(offered.front().questions.at(1).value.toInt(), 10);
        QCOMPARE(offered.front().questions.at(3).value.toInt(), 6);
    }

    void u1U2TheDeckAndTheColumn()
    {
        Road road;
        QCOMPARE(road.state().deck.size(), 12 + 9);
        CONTAINS(road.roster(), "A♠|Men-at-arms|6 × heavy cavalry\n2♠|Leader's party|1 × leader, 2 × heavy cavalry\n");
        CONTAINS(road.roster(), "2 × heavy cavalry, 12 × foot, 3 × prisoner, 6 × pack animal");
        QCOMPARE(road.roster().count("1 × heavy cavalry, 8 × foot, 4 × archer"), 3);
        QCOMPARE(road.roster().count("3 × archer, 1 × pack animal"), 2);
        std::set<int> acted;
        for (int i = 0; i < 9; ++i) {
            road.act("draw");
            acted.insert(road.state().active.value());
        }
        QCOMPARE(countOf(acted), 9);
        CONTAINS(road.act("draw"), "Turn 2 begins");
    }

    void u3HeadStartArrivalsAndExchanges()
    {
        Road road;
        LACKS(road.nextTurn().nextTurn().actions(), "reinforce");
        QCOMPARE(road.nextTurn().actions(), "reinforce");
        CONTAINS(road.refused("reinforce", {}, {7}), "A D6 cannot show 7. Give a number from 1 to 6. (U3)");
        CONTAINS(road.act("reinforce", {}, {4}), "10 × light cavalry come on ahead");
        CONTAINS(road.refused("enter", {{"light-cavalry", 3}, {"archers", 4}}), "at most 3 may be archers. (U3)");
        CONTAINS(road.refused("enter", {{"light-cavalry", 11}}), "from 0 to 10. (U3)");
        CONTAINS(road.act("enter", {{"light-cavalry", 3}, {"archers", 3}}), "7 × light cavalry, 3 × foot, 3 × archer");
        QVERIFY(road.state().deck.contains("AH"));
        CONTAINS(road.nextTurn().act("reinforce", {}, {4}), "10 × heavy cavalry come on ahead");
        CONTAINS(road.act("enter", {{"heavy-cavalry", 2}}), "8 × heavy cavalry, 6 × foot");
        CONTAINS(road.nextTurn().act("reinforce", {}, {3, 3}),
                 "2 × heavy cavalry, 10 × foot come on at the column's left");
        road.act("enter");
        CONTAINS(road.nextTurn().act("reinforce", {}, {4, 5}), "2 × light cavalry, 10 × archer come on behind");
    }

    void u4MovesMultiply()
    {
        Road road;
        road.pursuedBy(1);
        CONTAINS(road.card("4S").act("move", {{"ground", "open"}}), "foot 6″, archer 10″");
        CONTAINS(road.card("5S").act("move", {{"ground", "rough"}}), "foot 3″, archer 5″");
        CONTAINS(road.card("3S").act("move"), "foot 12″, captives and their guard 9″, pack animal 12″");
        CONTAINS(road.card("AS").refused("move", {{"wall", true}}), "(U4)");
        CONTAINS(road.act("charge", {{"ground", "road"}}, {6, 6}), "heavy cavalry 36″");
        CONTAINS(road.card("AH").act("charge", {{"ground", "rough-road"}}, {6, 6}), "light cavalry 36″");
        CONTAINS(Road(true).card("AS").act("move", {{"wall", true}}), "heavy cavalry 24″");
    }

    void u4RidingThroughFoot()
    {
        Road road;
        road.pursuedBy(1).card("AS");
        road.act("charge", {{"through", road.choice("charge", "through", "First company")}, {"riders", 3}},
                 {6, 3, 4, 1, 6});
        CONTAINS(road.roster(), "8 × foot, 2 × archer\nridden through, 2 killed");
        CONTAINS(road.card("4S").refused("move"), "until it passes morale. (U4)");
        road.act("morale", {}, {3});
        CONTAINS(road.act("move"), "It moves");
    }

    void u5EachGradeAndModifier()
    {
        Road road;
        road.pursuedBy(6);
        for (const auto& [card, least] : {std::pair("AS", 2), std::pair("7S", 3), std::pair("9S", 6)}) {
            CONTAINS(road.card(card).act("morale", {}, {least - 1}), "fails its morale");
            road.table.undo();
            CONTAINS(road.act("morale", {}, {least}), "passes its morale");
        }
        CONTAINS(road.card("2S").act("morale", {}, {1}), "+2 leader present = 3");
        CONTAINS(road.card("5S").act("morale", {{"threat", "attacked-by-heavy"}}, {3}), "= 1\nSecond company fails");
        CONTAINS(road.card("AH").charge("First bowmen", {1, 6}), "+2 charging foot = 3");
        CONTAINS(Road().pursuedBy(1).card("4S").act("morale", {{"threat", "attacked-by-light"}}, {3}), "= 2");
    }

    void u5FailureRoutAndRally()
    {
        Road road;
        road.pursuedBy(1).card("4S").act("morale", {}, {1});
        CONTAINS(road.refused("charge"), "it may shoot, but not charge. (U5)");
        CONTAINS(road.actions(), "shoot");
        CONTAINS(road.card("4S").act("morale", {}, {1}), "routs");
        LACKS(road.unseen().actions(), "shoot");
        CONTAINS(road.act("move", {{"ground", "open"}}), "foot 9″, archer 15″");
        QCOMPARE(road.card("4S").actions(), "morale");
        CONTAINS(road.act("morale", {}, {4}), "routs");
        road.table.undo();
        CONTAINS(road.act("morale", {}, {6}), "3 routing = 3\nFirst company rallies");
    }

    void u5AUnitWithoutItsLeaderFigure()
    {
        Road road;
        CONTAINS(road.pursuedBy(1).card("AH").shoot("First company: 1 × heavy", {}, {1, 2, 6}), "3 leader slain = 3");
        CONTAINS(road.card("4S").refused("charge"), "only with its leader figure. (U5)");
        road.card("2S").act("join", {{"unit", "3"}});
        CONTAINS(road.card("4S").charge("Pursuers 1"), "It charges");
    }

    void u5AUnitTestsAtOnce()
    {
        Road road;
        const QString charge = road.pursuedBy(6).card("AH").charge("First bowmen", {6, 4});
        CONTAINS(charge, "2 attacked by heavy = 2\nFirst bowmen fails");
        CONTAINS(road.act("other-morale", {{"unit", "6"}}, {1}), "First bowmen fails its morale again, and routs");
        QCOMPARE(road.actions(), "witnesses");
        CONTAINS(road.proposal("witnesses", "units"), "7");
        CONTAINS(road.act("witnesses", {{"units", QStringList{"7"}}}, {2}), "Second bowmen fails");
        CONTAINS(road.prompt(), "fight a melee");
    }

    void aMeleeIsBetweenTheUnitsThatMetAndIsSummedUp()
    {
        Road road;
        road.pursuedBy(6).card("AH").charge("Second company");
        QCOMPARE(road.proposal("melee", "foe"), road.choice("melee", "foe", "Second company: 8 × foot"));
        QCOMPARE(road.proposal("melee", "foe-count") + road.proposal("melee", "own-count"), "810");
        road.table.perform("melee");
        const Account melee = road.table.log(1).front();
        CONTAINS(melee.linesOf(false).join(u'|'), "Second company loses 8 × foot.");
        QVERIFY(melee.linesOf(false).size() <= 2 && melee.linesOf(true).size() >= 24);
    }

    void thePictureFollowsTheMovesAndProposesTheRange()
    {
        Road road;
        const int start = road.state().places.at(0).along;
        road.card("AS").act("move");
        QCOMPARE(road.state().places.at(0).along, start + 24);
        road.pursuedBy(1).card("AH");
        QCOMPARE(road.state().places.back().along, roadInches - 2);
        road.act("place", {{"unit", "9"}, {"along", start + 24 + 15}});
        QCOMPARE(road.proposal("shoot", "range"), "pursuit-shot-medium");
        QCOMPARE(road.proposal("shoot", "target"), road.choice("shoot", "target", "Men-at-arms: 6"));
    }

    void u6EveryModifier()
    {
        Road heavy;
        heavy.pursuedBy(6).card("AH").charge("Second company", {6, 1});
        const QString said =
            heavy.melee("Pursuers 1: 10", "Second company: 8", {{"own-count", 2}, {"shorter", "foe"}}, {1, 6});
        CONTAINS(said, "D6 shows 1, +1 further figure, +1 shield, +1 armour = 4");
        CONTAINS(QString(said).replace(u'−', u'-'),
                 "6, +1 shield, -1 shorter weapon, -3 against heavy, -2 failed morale = 1");
        CONTAINS(said, "Killed: foot of Second company");

        Road light;
        light.pursuedBy(1).card("AH").charge("First company");
        // A tie, a win, and then a loss against the one who is left.
        const QString rounds =
            light.melee("Pursuers 1: 10", "First company: 8", {{"foe-count", 2}}, {4, 3, 6, 1, 2, 3});
        CONTAINS(rounds, "1 against light = 4");
        QCOMPARE(rounds.count("Killed"), 2);
        CONTAINS(light.melee("Pursuers 1: 9", "Leader's party: 2", {}, {6, 3}),
                 "+2 leader present, +1 shield, +1 armour = 7");
    }

    void u7ShotsAndHorses()
    {
        Road road;
        road.pursuedBy(1).card("AH");
        CONTAINS(road.shoot("First company: 8", {{"cover", true}}, {4}), "+1 shield, +1 cover = 6 → miss");
        CONTAINS(road.shoot("First company: 8", {{"range", "pursuit-shot-long"}}, {1, 6}), "= 2 → hit\nKilled");
        CONTAINS(road.shoot("First company: 4", {{"shooters", 2}}, {5, 6}), "wasted");
        CONTAINS(road.shoot("Men-at-arms: 6", {}, {3, 4, 6}), "Killed: heavy cavalry");
        CONTAINS(road.shoot("Men-at-arms: 5", {{"shooters", 2}}, {4, 5, 2, 3, 6}), "The horse dies");
        LACKS(road.shoot("Leader's party: 1 × leader", {{"shooters", 2}}, {1, 1, 2, 3, 6}), "dies");
        CONTAINS(road.roster(), "1 horse wounded");
        CONTAINS(road.refused("shoot", {{"shooters", 2}}), "from 1 to 1. (U7)");
        CONTAINS(road.shoot("Leader's party: 1 × leader", {}, {1, 1, 6}), "The horse dies");
        CONTAINS(road.card("AS").act("move", {{"ground", "open"}}), "unhorsed heavy cavalry 6″");
    }

    void u7TargetsAreNamedFirst()
    {
        Road road;
        road.pursuedBy(1).card("AH").shoot("First company: 4", {{"more", true}}, {});
        road.shoot("Second company: 4", {{"more", true}}, {});
        QCOMPARE(road.actions(), "loose shoot");
        QCOMPARE(road.act("loose", {}, {2, 5, 6, 6}).count("Killed"), 2);
    }

    void u8FollowersAndCarts()
    {
        Road road;
        road.pursuedBy(6, {{"heavy-cavalry", 1}});
        CONTAINS(road.card("9S").act("move", {{"sees", true}, {"ground", "open"}}),
                 "nearest soldiers: camp follower 9″");
        LACKS(road.actions(), "charge");
        CONTAINS(road.card("AH").refused("charge", {{"followers", true}}), "must go for them. (U8)");
        road.charge("Camp followers");
        QCOMPARE(road.act("followers", {{"count", 4}}).count("Killed"), 4);
        road.act("cart", {}, {5});
        CONTAINS(road.refused("escort", {{"heavy-cavalry", 1}, {"foot", 2}}), "those count as 4");
        road.act("escort", {{"heavy-cavalry", 2}, {"foot", 1}});
        CONTAINS(road.act("carry-off"), "A cart is carried off");
        road.act("cart", {}, {1});
        road.act("escort");
        CONTAINS(road.card("4S").shoot("Pursuers 1: 1 × foot (escort)", {}, {1, 6}), "the column's again");
        road.card("2S").act("leave");
        CONTAINS(road.prompt(), "Carts carried off: 1. Prisoners freed: 0. Camp followers killed: 4.");
    }

    void u8CaptivesNeedAGuard()
    {
        Road road;
        road.pursuedBy(6).card("AH").charge("First company");
        CONTAINS(road.melee("Pursuers 1: 10", "First company: 8", {{"captives", true}}, {6, 1}), "Taken captive");
        // One has fought, and one is the guard.
        CONTAINS(road.refused("melee", {{"own", road.choice("melee", "own", "Pursuers 1: 8")}, {"own-count", 9}}),
                 "(U6)");
        CONTAINS(road.act("free", {{"count", 2}}), "Freed: 2 × prisoner");
        road.card("5S").act("move");
        CONTAINS(road.act("free"), "Freed: 1 × foot");
        LACKS(road.roster(), "captured");
    }

    void u9TheEnd()
    {
        Road road;
        road.pursuedBy(1).card("4S").act("leave");
        road.card("AH").shoot("Leader's party: 1 × leader", {}, {2, 2});
        QVERIFY(road.table.game().isOver());
        CONTAINS(road.prompt(), "the leader is slain. The column's soldiers: 13 safe, 54 still on the table, 1 killed");
        CONTAINS(road.refused("draw"), "cannot be done now");
    }
};

SUITE(PursuitTest)

} // namespace pursuit_test

#include "pursuit_test.moc"
