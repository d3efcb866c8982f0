#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "referee/typed_input.h"
#include "reports/event_text.h"
#include "reports/view_json.h"
#include "rules/losses/truth/losses.h"
#include "support/bookkeeping.h"
#include "support/game.h"
#include "support/random_play.h"
#include "support/suite.h"

#include <ranges>

using namespace bg;
using namespace bg::test;

namespace property_test {

constexpr unsigned games = 12;
constexpr int turns = 8;

// After the plain games come as many with X7 to X13: all of them, or some.
Sketch sketchNumber(RandomPlay& play, unsigned seed)
{
    return seed < games ? play.sketch() : play.warSketch(seed % 2 == 0);
}

void forEachStep(const std::function<void(const State&, const Game&)>& check)
{
    for (unsigned seed = 0; seed < 2 * games && !QTest::currentTestFailed(); ++seed) {
        RandomPlay play(seed);
        Game game(sketchNumber(play, seed), QString::number(seed));
        for (int turn = 0; turn < turns; ++turn)
            play.playTurn(game, [&](const State& before) { check(before, game); });
    }
}

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void menAreConserved()
    {
        std::set<QString> kinds;
        forEachStep([&](const State& before, const Game& game) {
            QCOMPARE(menIn(game.state), menIn(before) + menGainedBy(game.last.events));
            for (const Event& event : game.last.events)
                kinds.insert(event.message.kind);
        });
        // The games must be wild enough to mean something.
        for (const char* kind :
             {"army.split",     "army.starved",  "army.rearguard", "army.destroyed", "battle.joined", "contact.brushed",
              "envoy.won",      "levy.raised",   "levy.repeated",  "neutral.beaten", "orders.reread", "prisoners.freed",
              "stand.captured", "army.landed",   "sea.storm",      "pact.made",      "gift.army",     "support.joined",
              "army.deserted",  "incident.loss", "courier.arrived"})
            QVERIFY2(kinds.contains(kind), kind);
    }

    void everyMovementOfALedgerIsInTheLog()
    {
        forEachStep([](const State& before, const Game& game) {
            const auto total = [](const State& state) {
                int sum = 0;
                for (const Player& player : state.players) {
                    for (const LedgerSum& account : player.accounts)
                        sum += account.sum;
                }
                return sum;
            };
            int moved = 0;
            for (const Event& event : game.last.events) {
                if (event.message.kind == "ledger.moved")
                    moved += event.message.args["change"].toString().replace(u'−', u'-').toInt();
            }
            QCOMPARE(total(game.state), total(before) + moved);
        });
    }

    void undoRestoresTheStateExactly()
    {
        forEachStep([](const State& before, const Game& game) {
            State undone = game.state;
            applyChanges(undone, inverted(game.last.changes));
            QVERIFY(undone == before);
        });
    }

    void winterIsNeverPaidTwice()
    {
        int levies = 0;
        for (unsigned seed = 0; seed < games; ++seed) {
            RandomPlay play(seed);
            Game game(play.sketch());
            std::set<std::pair<QString, int>> paid;
            for (int turn = 0; turn < 12; ++turn) {
                const Campaign date = game.state.campaign;
                play.playTurn(game);
                std::map<QString, Points> spent;
                for (const Event& event : game.log) {
                    const QJsonObject& args = event.message.args;
                    if (event.turn == date.turn && event.message.kind.startsWith("levy.r"))
                        spent[args["settlement"].toString()] +=
                            pointsOf(game.state.rules(), Unit{{}, args["type"].toString(), args["n"].toInt()});
                }
                for (const auto& [town, points] : spent) {
                    QVERIFY(points <= wholePoints(pickSettlement(game.state, town).value));
                    QVERIFY(paid.emplace(town, date.season == Season::Winter ? date.year : date.year - 1).second);
                    ++levies;
                }
            }
        }
        QVERIFY(levies > 20);
    }

    void theOrderOfListingAndOfArrivalNeverMatters()
    {
        for (unsigned seed = 0; seed < 2 * games; ++seed) {
            RandomPlay play(seed);
            Sketch sketch = sketchNumber(play, seed);
            Game forward(sketch);
            std::ranges::reverse(sketch.pieces);
            Game backward(sketch);
            for (int turn = 0; turn < turns; ++turn) {
                std::vector<std::pair<QString, QString>> texts;
                for (const Player& player : forward.state.players) {
                    // Two take effect at once, and are meant to change what others may order. Letters are kept in turn.
                    QStringList lines = play.orders(forward.view(player.name)).split(u'\n');
                    lines.removeIf([](const QString& line) {
                        return line.contains("delegate") || line.contains("stand-in") || line.startsWith("to ");
                    });
                    texts.emplace_back(player.name, lines.join(u'\n'));
                }
                for (const auto& [player, text] : texts)
                    forward.tell(player, text);
                for (const auto& [player, text] : std::views::reverse(texts))
                    backward.tell(player, text);
                QVERIFY(forward.turn().state == backward.turn().state);
                QVERIFY(forward.last == backward.last);
                for (const Battle& battle : Records(forward.state.battles)) {
                    const Proposal proposal = play.ending(forward.state, battle);
                    QCOMPARE(refusalOf([&] { forward.run(proposal); }), refusalOf([&] { backward.run(proposal); }));
                }
            }
        }
    }
};

SUITE(PropertyTest)

} // namespace property_test

#include "property_test.moc"
