#include "base/toml_node.h"
#include "field/dice_stream.h"
#include "field/legality.h"
#include "field/outline.h"
#include "forces/battlefield.h"
#include "forces/setup_builder.h"
#include "referee/game_night.h"
#include "support/game.h"
#include "support/suite.h"

#include <QPainterPath>

using namespace bg;
using namespace bg::test;

namespace field_test {

const FieldRules& fieldRules()
{
    static const FieldRules rules = readFieldRules(TomlNode::parse(ruleSetText("fantasy"), "fantasy"));
    return rules;
}

LaidField lay(const Site& site, Procedure procedure, int seed, int size = 900)
{
    return layField(fieldRules(), site, {.sizeMm = size, .deploymentMm = size / 3, .procedure = procedure}, seed);
}

QPainterPath pathOf(const Feature& feature)
{
    QPainterPath path;
    path.addPolygon(QPolygon(QList(feature.outline.begin(), feature.outline.end())));
    path.closeSubpath();
    return path;
}

// F1 and F2 once more, on Qt's geometry and sharing no code with the generator.
QString faultOf(const Field& field)
{
    std::vector<QPainterPath> laid;
    std::set<int> occupied;
    std::set<int> rough;
    for (const Feature& feature : field.features) {
        const QPainterPath path = pathOf(feature);
        if (!QRectF(0, 0, field.sizeMm, field.sizeMm).contains(path.boundingRect()))
            return feature.type + " is off the board";
        if (feature.going == Going::Road)
            continue;
        if (std::ranges::any_of(laid, [&](const QPainterPath& earlier) { return earlier.intersects(path); }))
            return feature.type + " overlaps";
        laid.push_back(path);
        const double half = field.sizeMm / 2.0;
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (!path.intersects(
                    QRectF(quarter & 1 ? half : 0, quarter & 2 ? half : 0, half, half).adjusted(.1, .1, -.1, -.1)))
                continue;
            occupied.insert(quarter);
            if (feature.going == Going::Bad || feature.going == Going::River)
                rough.insert(quarter);
        }
    }
    return field.procedure == Procedure::Quarters && (occupied.size() < 3 || rough.size() < 2) ? "not legal" : "";
}

Feature square(int x, int y, Going going, int half = 50)
{
    return {"x",   "Piece", going,
            false, false,   {{x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}}};
}

QString verdict(const std::vector<Feature>& features)
{
    return legalityOf({.sizeMm = 900, .features = features}).faults.join(u' ');
}

Game contact(Sketch sketch = {}, const QString& from = "0504")
{
    Game game(sketch.army("A", "Elves", from, "spears 800").army("D", "Orcs", "0505", "spears 800"));
    return game.order("Elves", "A: move 0505").turn();
}

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandFieldsAreLegal()
    {
        const QStringList terrains{"clear", "forest", "hills", "desert", "marsh", "mountains", "lava"};
        const QStringList regions{"", "Whispery Meadow", "Crystal Mountains", "Golden Dunes"};
        DiceStream dice(7);
        const auto edges = [&](int count) {
            std::vector<Edge> chosen;
            for (int edge = dice.below(4), step = dice.below(2) * 2 + 1; std::ssize(chosen) < count; edge += step)
                chosen.push_back(static_cast<Edge>(edge % 4));
            return chosen;
        };
        for (int seed = 0; seed < 10000; ++seed) {
            Site site{dice.pick(terrains), dice.pick(regions), edges(dice.below(5)),
                      edges(std::max(0, dice.below(6) - 3))};
            if (dice.die(6) == 6)
                site.riverBank = edges(1)[0];
            site.hasSettlement = dice.die(4) == 4;
            site.attackerEdge = edges(1)[0];
            const Field field = lay(site, seed % 3 == 0 ? Procedure::Region : Procedure::Quarters, seed,
                                    dice.pick(std::array{300, 600, 900, 900, 1219, 5000}))
                                    .field;
            QVERIFY2(faultOf(field).isEmpty(), qPrintable(fill("%1: %2", seed, faultOf(field))));
            QVERIFY(legalityOf(field).faults.isEmpty());
            QCOMPARE(std::ranges::count(field.features, "built-up-area", &Feature::type), site.hasSettlement ? 1 : 0);
        }
    }

    void f1Legality()
    {
        QCOMPARE(verdict({square(450, 450, Going::Bad)}), "");
        CONTAINS(verdict({square(450, 450, Going::Good)}), "Two quarters need bad going");
        CONTAINS(verdict({square(450, 200, Going::Bad), square(450, 700, Going::Road)}), "Three quarters");
        CONTAINS(verdict({square(400, 400, Going::Bad)}), "Three quarters");
        QCOMPARE(verdict({square(450, 200, Going::River), square(100, 700, Going::Impassable)}), "");
        CONTAINS(verdict({square(450, 450, Going::Bad), square(450, 450, Going::Good, 10)}), "overlap");
        QCOMPARE(verdict({square(450, 450, Going::Bad), square(450, 450, Going::Road)}), "");
        CONTAINS(verdict({square(450, 450, Going::Bad), square(20, 100, Going::Good)}), "off the board");
        QCOMPARE(faultOf({.sizeMm = 900, .features = {square(400, 400, Going::Bad)}}), "not legal");
        QCOMPARE(faultOf({.sizeMm = 900, .features = {square(99, 99, Going::Bad), square(90, 90, Going::Bad)}}),
                 "x overlaps");
    }

    void f1DiceSayWhereAndAdjustmentsAreFew()
    {
        int untouched = 0;
        for (int seed = 0; seed < 300; ++seed) {
            const LaidField laid = lay({"hills"}, Procedure::Quarters, seed);
            const auto rolled = std::ranges::count(laid.steps, LayingStep::Kind::Rolled, &LayingStep::kind);
            QVERIFY(std::ranges::count(laid.steps, 0, &LayingStep::areaDie) <= 2);
            if (rolled < std::ssize(laid.steps))
                continue;
            ++untouched;
            QCOMPARE(laid.field.features.front().type, "ridge");
            for (size_t i = 0; i < laid.steps.size(); ++i) {
                const QRectF bounds = pathOf(laid.field.features[i + 1]).boundingRect();
                QVERIFY(quarterOf(900, laid.steps[i].areaDie - 1).intersects(bounds));
                QCOMPARE(!QRectF(1, 1, 898, 898).contains(bounds), laid.steps[i].edgeDie % 2 == 0);
            }
        }
        QVERIFY(untouched > 50 && untouched < 300);
    }

    void f2RegionsGiveTheirOwnLists()
    {
        std::map<size_t, int> counts;
        std::map<QString, std::set<QString>> kinds;
        for (int seed = 0; seed < 800; ++seed) {
            ++counts[lay({"forest", "whispery meadow"}, Procedure::Region, seed).field.features.size()];
            for (const char* region : {"Crystal Mountains", "Golden Dunes"}) {
                const LaidField laid = lay({"clear", region}, Procedure::Region, seed);
                std::set<int> places;
                for (const Feature& piece : laid.field.features)
                    kinds[region].insert(piece.type);
                // The piece that the defender holds is laid without dice.
                for (const LayingStep& step : laid.steps)
                    QVERIFY(places.insert(step.areaDie).second);
            }
        }
        QCOMPARE(counts.size(), 4U);
        for (size_t count = 0; count < 4; ++count)
            QVERIFY(std::abs(counts[count] - 200) < 50);
        QCOMPARE(kinds["Crystal Mountains"].size(), 5U);
        QCOMPARE(kinds["Golden Dunes"].size(), 2U);
    }

    void theMapShowsOnTheTable()
    {
        Sketch sketch{.mapKeys = "roads = [\"0504-0505-0506\"]\nrivers = [\"0404-0505-0605\"]\n"};
        const Field field = setupOf(contact(sketch.town("Ford", "0505", 3, "Orcs")).state, 1).field;
        QCOMPARE(field.attackerEdge, Edge::North);
        QCOMPARE(field.features.at(0).going, Going::River);
        QCOMPARE(boundsOf(field.features[0].outline).width(), 901);
        QCOMPARE(field.features.at(1).going, Going::Road);
        QCOMPARE(boundsOf(field.features[1].outline).height(), 901);
        QCOMPARE(field.features.at(2).type, "built-up-area");
        QCOMPARE(field.zoneOf(Role::Defender).top() - field.zoneOf(Role::Attacker).bottom(), 250);
        QCOMPARE(setupOf(contact({}, "0506").state, 1).field.attackerEdge, Edge::South);
        QCOMPARE(setupOf(contact({}, "0404").state, 1).field.attackerEdge, Edge::West);
    }

    void aFieldIsKeptUntilTheGmChangesIt()
    {
        Game game = contact();
        const Field first = setupOf(game.state, 1).field;
        QVERIFY(setupOf(contact().state, 1).field == first);
        game.run(rerollFieldProposal(1));
        CONTAINS(game.lastLog(), "rolled again");
        CONTAINS(game.lastLog(), "(D4 ");
        const Setup second = setupOf(game.state, 1);
        QVERIFY(second.field.features != first.features);

        const std::vector<Feature> own{square(450, 450, Going::Bad)};
        REFUSED(game.run(arrangeFieldProposal(second, {})), "(F1)");
        game.run(arrangeFieldProposal(second, own));
        REFUSED(game.run(arrangeFieldProposal(second, first.features)), "set up again");
        game.edit("A", {.units = {"Spears=500"}});
        QCOMPARE(setupOf(game.state, 1).revision, 4);
        QVERIFY(setupOf(game.state, 1).field.features == own);

        game.run(*tableChangesProposal(game.state, 1, {.boardMm = 1200, .procedure = "region"}));
        QCOMPARE(setupOf(game.state, 1).field.sizeMm, 1200);
        QCOMPARE(setupOf(game.state, 1).field.procedure, Procedure::Region);
        REFUSED(game.run(*tableChangesProposal(game.state, 1, {.boardMm = 10})), "from 300 to 5000");
    }

    void theGroundIsWhatTheOutlinesEnclose()
    {
        // Eight millimetres a cell.
        const Field field =
            lay({.terrain = "forest", .river = {Edge::West, Edge::North}}, Procedure::Quarters, 1, 1024).field;
        const Ground ground(field, {});
        for (int x = 4; x < 1024; x += 8) {
            for (int y = 4; y < 1024; y += 8) {
                const bool isMarked = std::ranges::any_of(field.features, [&](const Feature& feature) {
                    return (feature.going != Going::Good || feature.isHill) && encloses(feature.outline, QPointF(x, y));
                });
                QCOMPARE((ground.at(vecOf({x, y})) & ~(Ground::Bank | Ground::Heavy)) != 0, isMarked);
            }
        }
    }

    void aFortificationAlwaysHasItsWalls()
    {
        const std::vector<std::vector<Edge>> rivers{
            {}, {Edge::North, Edge::South}, {Edge::West, Edge::East}, {Edge::North, Edge::East}};
        for (int seed = 0; seed < 80; ++seed) {
            const Site site{.terrain = "hills",
                            .river = rivers[seed % 4],
                            .hasSettlement = true,
                            .attackerEdge = static_cast<Edge>(seed / 4 % 4),
                            .isFortified = true};
            const Field field = lay(site, Procedure::Quarters, seed, seed % 5 == 0 ? 300 : 900).field;
            const auto walls = std::ranges::find_if(field.features, &Feature::isWalls);
            QVERIFY(walls != field.features.end() && field.zoneOf(Role::Defender).contains(centreOf(walls->outline)));
            QCOMPARE(legalityOf(field).faults, QStringList());
        }
    }

    void aSheetThatIsStillRightKeepsItsRevision()
    {
        Game game = contact();
        game.run({{}, [&](Draft& draft) {
                      draft.edit(draft.state.armies.at(game.army("A").id)).units[0].men += 100;
                      refreshSetups(draft, game.state);
                  }});
        QCOMPARE(setupOf(game.state, 1).revision, 2);
    }

    void aDraggedRoadOrRiverKeepsItsEdgesAndWidth()
    {
        using enum Edge;
        const auto edgesOf = [](const Outline& outline) {
            const QRect bounds = boundsOf(outline);
            return std::array{bounds.top() == 0, bounds.right() == 900, bounds.bottom() == 900, bounds.left() == 0};
        };
        const Site site{.terrain = "clear", .roads = {North, East, West}, .river = {West, East}};
        for (int seed = 0; seed < 20; ++seed) {
            const Field field = lay(site, Procedure::Region, seed).field;
            for (size_t i = 0; i < 3; ++i) {
                const Outline& strip = field.features.at(i).outline;
                for (const QPoint offset : {QPoint(90, 70), QPoint(-2000, -2000), QPoint(2000, 2000)}) {
                    const Outline dragged = draggedStrip(strip, offset, 900);
                    QCOMPARE(edgesOf(dragged), edgesOf(strip));
                    QVERIFY(QPoint::dotProduct(centreOf(dragged) - centreOf(strip), offset) > 0);
                    QVERIFY(std::abs(QLineF(dragged[16], dragged[49]).length() - QLineF(strip[16], strip[49]).length())
                            < 3);
                }
            }
            const Outline& river = field.features[0].outline;
            QVERIFY(std::abs(centreOf(draggedStrip(river, {90, 70}, 900)).y() - centreOf(river).y() - 70) <= 1);
        }
    }

    void faultyRulesAreRefusedAtTheStart()
    {
        REFUSED(contact(Sketch().rule("kinds = [\"dunes\", \"rough-ground\"]", "kinds = [\"dunez\"]")), "dunes");
        REFUSED(contact(Sketch().rule("filler = \"rough-ground\"", "filler = \"pond\"")), "must be bad going");
        REFUSED(contact(Sketch().rule("counts = [0, 1, 2, 3]", "counts = []")), "at least one");
        REFUSED(contact(Sketch().rule("weapon = \"magic\"", "weapon = \"magik\"")), "magic");
    }
};

SUITE(FieldTest)

} // namespace field_test

#include "field_test.moc"
