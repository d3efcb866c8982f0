#include "games/solo/blind_places.h"
#include "support/quick_battle.h"
#include "support/side_table.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace solo_test {

using namespace bg::solo;

class Spotter : public AtTable {
public:
    using AtTable::AtTable;

    // The first blind that is still to be rolled, unless one is named.
    QString spot(const std::vector<int>& dice, const QString& blind = {})
    {
        return act("spot", {{"blinds", blind.isEmpty() ? choice("spot", "blinds", {}) : blind}}, dice);
    }
    QString trySpot(const std::vector<int>& dice)
    {
        const QString said = spot(dice);
        table.undo();
        return said;
    }
};

// Four regular units and one elite face six blinds.
class Alone : public Spotter {
public:
    explicit Alone(const QVariantMap& setup = {}, const QString& rules = ruleSetText("fantasy"))
        : Spotter(TableGame::Alone::Solo, rules)
    {
        act("solo", setup);
    }

    // The opponent's turn, with a spear, a bow, and two of elite cavalry.
    Alone& revealed()
    {
        spot({5, 1, 3, 1});
        spot({6, 6, 6, 1});
        // The nearest to the people rolls first.
        for (int unit = 1; unit <= 4; ++unit)
            put(fill("D%1", unit), marker("A1").x, 400 - 80 * unit);
        act("turn");
        return *this;
    }
};

// The app plays the defender, and it is the people's turn.
class InBattle : public Spotter {
public:
    InBattle(const QString& people, const QString& opponent, const QString& rules = "fantasy")
        : Spotter(openField(people, opponent, rules))
    {
        opening = act("solo");
        act("start", {{"first", "attacker"}});
    }

    QString opening;
};

const QVariantMap plain{{"far", false}};

class SoloTest : public QObject {
    Q_OBJECT

private slots:
    void o1BlindsAreCountedAndPlaced()
    {
        Alone game({{"regular", 3}, {"elite", 2}});
        QCOMPARE(countOf(game.game().solo()->state.blinds), 7);
        for (int i = 0; i < 7; ++i) {
            const Marker& blind = game.marker(blindId(i));
            QVERIFY(game.game().solo()->zone().contains(blind.x, blind.y));
            for (int other = 0; other < i; ++other)
                QVERIFY((blind.at() - game.marker(blindId(other)).at()).length() > 150);
        }
        REFUSED(game.put("?1", 100, 1000), "deployment, which is shaded. (O1)");
        game.spot({3, 1, 1});
        game.pick("D1").act("general");
        LACKS(game.actions(), "general");
        REFUSED(Alone({{"regular", 0}, {"elite", 0}}), "(O1)");
    }

    void o1OnlyAUnitThatIsNotBatteredSpots()
    {
        Alone game({{"regular", 1}, {"elite", 0}});
        game.put("?1", 900, 300);
        game.put("A1", 900, 1000);
        QCOMPARE(game.proposal("spot", "blinds"), "");
        game.put("A1", 900, 900);
        QCOMPARE(game.proposal("spot", "blinds"), "?1");
        game.pick("A1").act("batter");
        QCOMPARE(game.proposal("spot", "blinds"), "");
        REFUSED(game.spot({}), "battered cannot spot. (O1)");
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
        CONTAINS(game.spot({2}), "The blind stays");
        REFUSED(game.spot({}, "?1"), "(O2)");
        REFUSED(game.spot({3, 9}), "A D8 cannot show 9");
        LACKS(game.spot({3, 4, 7}), "closes up 12");
        CONTAINS(game.trySpot({4, 8, 7}), "Heavy cavalry closes up 12 in toward the nearest friend, but never");
        CONTAINS(game.trySpot({6, 1, 6, 5}), "3 Elite cavalry closes up 12 in toward the nearest friend.");
        const QString harrying = game.trySpot({5, 3, 5, 7});
        CONTAINS(harrying, "2 Bow goes 12 in toward the nearest enemy");
        LACKS(harrying, "3 Warriors goes");
        game.act("turn");
        game.act("act", {}, {2, 6, 6});
        game.act("turn");
        CONTAINS(game.spot({3, 8, 1}, "?1"), "Put D2 Warriors");
    }

    void o3Actions()
    {
        Alone game;
        game.revealed();
        CONTAINS(game.tryOut("act", {}, {2, 3, 3}), "stays where it is");
        CONTAINS(game.tryOut("act", {}, {3, 3, 3}), "without making contact");
        CONTAINS(game.tryOut("act", {{"can-contact", true}}, {4, 3, 3}), "charges if it can");
        CONTAINS(game.pick("D2").tryOut("act", {}, {2, 3, 3}), "closes to range");
        CONTAINS(game.tryOut("act", {{"outmatched", true}}, {5, 3, 3}), "2 Bow closes to short range");
        CONTAINS(game.tryOut("act", plain, {6, 3, 3}), "stands and shoots");
        CONTAINS(game.pick("D3").tryOut("act", {{"far", true}}, {5, 3, 3, 4}), "It goes 4 in further");
        CONTAINS(game.pick({}).refused("act", {{"elite", true}}), "(O3)");
        CONTAINS(game.act("act", {}, {5, 2, 3}), "with 5 against 6.\nNo other unit");
        LACKS(game.actions(), "act");

        Alone patient({}, ruleSetText("fantasy").replace("failure_ends_turn = true", "failure_ends_turn = false"));
        patient.revealed().act("act", {}, {5, 2, 3});
        CONTAINS(patient.actions(), "act");
    }

    void theUnitNearestThePeopleRollsFirst()
    {
        Alone game;
        game.revealed().put("D3", game.marker("A1").x, game.marker("A1").y - 200);
        CONTAINS(game.pick({}).act("act", {}, {3, 3, 3}), QRegularExpression("^D3 "));
    }

    void o4SlinkingAndReturn()
    {
        Alone game;
        game.revealed();
        CONTAINS(game.act("act", {}, {1, 6, 6, 1}), "+1 first = 2 → gone");
        game.pick("D4").act("destroy");
        CONTAINS(game.tryOut("act", {}, {1, 6, 6, 4}), "+1 first, -1 gone, -1 destroyed = 3 → blind");
        game.act("act", {}, {1, 6, 6, 6, 2});
        CONTAINS(game.prompt(), "at the edge on its left, 12 in or more");
        QCOMPARE(game.actions(), "yes no");
        CONTAINS(game.act("no"), "rolls again next turn");
        game.act("act", {}, {2, 6, 6});
        game.act("turn");
        game.act("turn");
        const QString again = game.act("return", {}, {6});
        LACKS(again, "first");
        CONTAINS(again, "Put a new blind, ?7, behind ?");
        CONTAINS(game.spot({5}, "?7"), "2 Bow is back");

        Alone other;
        other.revealed().put("D1", 500, 200);
        other.act("act", {}, {1, 6, 6, 5});
        QCOMPARE(other.actions(), "no yes");
        CONTAINS(other.tryOut("no"), "gone for good");
        CONTAINS(other.act("yes"), "back on the table");
    }

    void o5InchesShrinkAndTheForceBreaks()
    {
        Alone game({{"regular", 1}, {"elite", 0}, {"width", 36}});
        CONTAINS(game.prompt(), "within 18 in");
        game.spot({5, 1, 1, 1});
        game.pick("D1").act("destroy");
        LACKS(game.prompt(), "broken");
        game.pick("D2").act("destroy");
        CONTAINS(game.prompt(), "The opponent is broken");
    }

    void o5TheRealForceIsDrawnOn()
    {
        InBattle table("7 spears, hero", "knights, 6 spears, shooters");
        CONTAINS(table.opening, "Blinds: 9, for 7 regular and 1 elite");
        CONTAINS(table.prompt(), "within 44.4 cm");
        const QString horse = table.spot({6, 1, 1, 1});
        CONTAINS(horse, "Put D1 Knights in");
        CONTAINS(horse, "Spears in");
        CONTAINS(table.spot({5, 3, 3, 1}), "Put D8 Shooters in");
        table.spot({5, 1, 1, 1});
        table.spot({3, 1, 1});
        QCOMPARE(table.spot({5, 1, 1}).count("Put"), 1);
        CONTAINS(table.spot({}), "is empty");
    }

    void o5OnlyTheRevealedCountOnceNoBlindIsLeft()
    {
        InBattle table("8 spears", "16 spears");
        for (int i = 0; i < 7; ++i)
            table.spot({3, 1, 1});
        for (int i = 1; i <= 6; ++i)
            table.pick(fill("D%1", i)).act("destroy");
        QVERIFY(!table.game().isOver());
        table.spot({3, 1, 1});
        QCOMPARE(table.game().result().winner, Role::Attacker);
        QCOMPARE(countOf(table.game().result().lost), 6);
    }

    // Crossbowmen stand in for "spear" in O2, and guns for "bow".
    void theOrdersSuitTheRealTroops()
    {
        const auto order = [](const QString& type, int y, int die) {
            InBattle table("heavy-infantry", type, "medieval");
            table.spot({3, 1, 1});
            table.put("A1", 450, 600);
            table.put("D1", 450, y);
            table.act("turn");
            const QString said = table.act("act", {}, {die, 6, 6}).section(u'\n', 3);
            return said + u'|' + table.actions().section(u' ', 0, 0);
        };
        QCOMPARE(order("medieval-infantry", 450, 5),
                 "D1 Medieval infantry stands, and shoots if it has a target.|shoot-all");
        QCOMPARE(order("heavy-archers", 410, 2), "D1 Heavy archers moves 2 cm toward A1, to shoot.|turn");
        QCOMPARE(order("artillery", 250, 3), "D1 Artillery stands, and shoots if it has a target.|shoot-all");
        QCOMPARE(order("heavy-cavalry", 470, 4), "D1 Heavy cavalry charges the front of A1 Heavy infantry.|fight-all");
        QCOMPARE(order("heavy-cavalry", 470, 2), "D1 Heavy cavalry moves 6.8 cm toward A1.|turn");
    }
};

SUITE(SoloTest)

} // namespace solo_test

#include "solo_test.moc"
