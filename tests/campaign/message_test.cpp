#include "model/lookup.h"
#include "reports/event_text.h"
#include "rules/losses/events.h"
#include "support/game.h"
#include "support/suite.h"

using namespace bg;
using namespace bg::test;

namespace message_test {

Game afterBattle()
{
    Game game(Sketch().army("Host", "Elves", "0505", "spears 800").army("Foe", "Orcs", "0506", "spears 800"));
    game.order("Elves", "Host: move 0506").turn();
    game.run(resultProposal(1, {Role::Attacker, {}, {{"D1", Fate::Killed}}}));
    return game;
}

ArmyRef loserIn(const PlayerView& view)
{
    for (const Event& event : view.events) {
        if (const auto losses = events::unitLosses.read(event.message))
            return std::get<ArmyRef>(*losses);
    }
    return {};
}

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageReadsBackOnlyAsItsOwnKind()
    {
        const Army army{.id = {"key"}, .name = "Host"};
        const Message message = events::armyRetreated(army, Hex{3, -1});
        const auto [named, from] = events::armyRetreated.read(message).value();
        QVERIFY(named.is({.id = army.id, .name = "Renamed"}) && !named.is({.id = {"other"}, .name = "Host"}));
        QVERIFY(from == Hex({3, -1}));
        QVERIFY(!events::armyDestroyed.read(message));
    }

    void aMessageOfAnEarlierReleaseNamesItsPieceByName()
    {
        const auto [named] = events::armyDestroyed.read({"army.destroyed", {{"army", "Host"}}}).value();
        QVERIFY(named.is({.id = {"key"}, .name = "Host"}) && !named.is({.id = {"key"}, .name = "Other"}));
    }

    void anEnemyIsToldAnArmysNameButNotItsId()
    {
        const Game game = afterBattle();
        QVERIFY(loserIn(game.view("Orcs")).id == game.army("Foe").id);
        QCOMPARE(loserIn(game.view("Elves")).name, "Foe");
        QCOMPARE(loserIn(game.view("Elves")).id.key, "");
    }

    void noTwoKindsAreStoredAlike()
    {
        QStringList ids;
        for (const MessageKind* kind : messageKinds())
            ids << kind->id;
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void anOutcomeIsKeptUntilTheNextTurn()
    {
        Game game = afterBattle();
        const EndedBattle expected{1,
                                   game.hex("0506"),
                                   BattleEnding::Won,
                                   false,
                                   {{game.army("Host").id, false}, {game.army("Foe").id, true}}};
        QVERIFY(game.state.endedBattles.at(1) == expected);
        QVERIFY(game.turn().state.endedBattles.empty());
    }

    void aMissingRecordIsNoRefusal()
    {
        const Game game = afterBattle();
        QVERIFY_THROWS_EXCEPTION(MissingRecord, static_cast<void>(attempt([&] { game.state.battles.at(7); })));
        REFUSED(pickBattle(game.state, 7), "7");
    }
};

SUITE(MessageTest)

} // namespace message_test

#include "message_test.moc"
