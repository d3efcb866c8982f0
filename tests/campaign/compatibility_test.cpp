#include "referee/audit.h"
#include "referee/corrections.h"
#include "referee/game_night.h"
#include "referee/replay.h"
#include "referee/side_games.h"
#include "store/backups.h"
#include "store/format.h"
#include "store/mail_record.h"
#include "support/game.h"
#include "support/own_campaign.h"
#include "support/paths.h"

using namespace bg;
using namespace bg::test;

namespace compatibility_test {

using namespace bg::pursuit;

// The stored campaigns were made by the release that introduced each format, and are never made again.
class CompatibilityTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    QString stored(int version)
    {
        return m_desk.emplace().write("stored", bytesOf(fixture(fill("format-%1.biggame", version))));
    }

private slots:
    void theCampaignOfEachFormatOpensWholeAndPlaysOn()
    {
        for (int version = 1; version <= currentFormat(); ++version) {
            const QString path = stored(version);
            const QByteArray bytes = bytesOf(path);
            Session session(path);
            const std::vector<Backup> backups = backupsOf(path);
            QCOMPARE(backups.size(), version < currentFormat() ? 1 : 0);
            QVERIFY(bytesOf(backups.empty() ? path : backups[0].path) == bytes);

            const Game game(session.state());
            QCOMPARE(game.state.campaign.turn, 3);
            QCOMPARE(game.battle(2), "0302: Iron Band v Grey Horde");
            QCOMPARE(game.view("Elves").captives.size(), 1);
            QVERIFY(!game.state.sightings.empty() && !game.state.orders.empty() && !game.state.heldTexts.empty());
            QCOMPARE(session.file().receivedTexts().size(), version < 3 ? 6 : version + 4);
            QCOMPARE(Database(path, path).value("SELECT count(*) FROM v_prisoners, v_battles, v_campaign").toInt(), 1);
            CONTAINS(Desk::run({"log", path, "--as", "Elves"}), "Battle 1 opens");

            session.perform(resultProposal(2, {Role::Attacker, {"D1"}}));
            QVERIFY(session.state().battles.empty());
            session.perform(turnProposal(session.state()));
            QCOMPARE(audit(session.file()).problems, QStringList());
        }
    }

    void historyIsReplayedAndCheckedAcrossAnUpgradeButNotUndone()
    {
        Session session(stored(1));
        REFUSED(session.undo(), "nothing to undo");
        Replay replay(session.file());
        QCOMPARE(replay.steps().size(), 11);
        replay.seek(0);
        QCOMPARE(Game(replay.state()).at("Green Host"), "0202");
        QCOMPARE(Game(replay.state()).men("Grey Horde"), 600);
        replay.seek(10);
        QVERIFY(replay.state() == session.state());
        Database(session.file().path(), {}).run("UPDATE army_unit SET men = 170 WHERE name = 'Guard'");
        CONTAINS(audit(CampaignFile(session.file().path())).problems.join(u'\n'), "changed from outside");
    }

    void aBattleThatEndedBeforeTheUpgradeCanBePursuedAndAmended()
    {
        Session session(m_desk.emplace().write("stored", bytesOf(fixture("format-2-after-battle.biggame"))));
        const Game game(session.state());
        const std::vector<Chase> chases = chasesOnOffer(session.file());
        QCOMPARE(chases.size(), 1);
        QCOMPARE(chases[0].column, std::vector{game.army("Grey Horde").id});
        QCOMPARE(chases[0].pursuers, std::vector{game.army("Iron Band").id});
        session.perform(reopenProposal(session, 2, "misread"));
        QCOMPARE(Game(session.state()).battle(2), "0302: Iron Band v Grey Horde");
        QVERIFY(chasesOnOffer(session.file()).empty());
        QCOMPARE(audit(session.file()).problems, QStringList());
    }

    void whatFormat2AddedIsRead()
    {
        const Session session(stored(2));
        QCOMPARE(session.state().players.at({"player/Aztecs"}).language, "de");
        QCOMPARE(Database(session.file().path(), {}).value("SELECT player FROM v_players WHERE caretaker").toString(),
                 "Aztecs");
    }

    void whatFormat3AddedIsRead()
    {
        const QString path = stored(3);
        const QString inbox = Desk::run({"inbox", path});
        for (const char* part :
             {"greenleaf = Elves", "1. Elves: “commander: move 9999” is refused", "2. It is not known who rocky is"})
            CONTAINS(inbox, part);
        const QString chat = m_desk->write("chat", "[19:00] greenleaf: commander: move 9999");
        CONTAINS(Desk::run({"inbox", path, "--read", chat}), "Messages left out");
    }

    void whatFormat6AddedIsRead()
    {
        const QString path = stored(6);
        const Session session(path);
        QCOMPARE(Database(path, {}).value("SELECT sum FROM v_ledgers WHERE player = 'Elves'").toInt(), 17);
        QVERIFY(std::ranges::any_of(session.state().armies, &Army::isHalted));
        QVERIFY(std::ranges::any_of(session.state().neutrals, &Neutral::isHidden));
        QCOMPARE(std::ranges::count(session.state().orders, 3, &Order::sum), 1);
    }

    void whatFormat4AddedIsRead()
    {
        const QString path = stored(4);
        const QString report = Desk::run({"preview", path, "--as", "Elves"});
        for (const char* part : {"A comet", "Your seer", "8 January 2027, 20:00"})
            CONTAINS(report, part);
        CONTAINS(Desk::run({"deadline", path, "--json"}), "gm@example.org");
        CONTAINS(Desk::run({"letters", path}), "I am away");
        Desk::run({"turn", path});
        const QString next = Desk::run({"preview", path, "--as", "Elves"});
        LACKS(next, "A comet");
        CONTAINS(next, "Shall we talk?");
    }

    void whatFormat5AddedIsRead()
    {
        const QString path = stored(5);
        CONTAINS(Desk::run({"links", path}), "Elves: /p/strjcrx961rd95nm2ktpr23w6e/");
        CONTAINS(Desk::run({"mail", path, "show", "3"}), "lacks the player's code");
        FileAccess(path).read([](Database& database) {
            CONTAINS(QString(pageHtml(database, PlayerId{"player/Elves"})), "A comet");
            QCOMPARE(sentMailsIn(database).at(0).address, "elves@club.test");
            QCOMPARE(unansweredMails(database, 3).size(), 1);
        });
    }

    void theHalfPlayedBattleIsFoughtToItsResult()
    {
        Session session(stored(2));
        const OpenedGame opened = openTable(session.file(), 2);
        auto& game = dynamic_cast<TableGame&>(opened.table->game());
        const auto stand = [&](const QString& id) { return game.top().marker(id); };
        // The steps of the solo opponent and the beasts come after the umpire's four.
        while (opened.table->log().size() > 4)
            opened.table->undo();
        QVERIFY(stand("A1").hits == 1 && stand("D1").hits == 3 && stand("D2").isDestroyed()
                && stand("D3").isSurrounded);
        opened.table->undo();
        QVERIFY(!stand("D3").isSurrounded);
        game.top().selection = {"A2", "D4"};
        opened.table->perform("charge");
        opened.table->perform("fight");
        for (int number = 1; !game.isOver(); ++number) {
            game.top().selection = {fill("D%1", number)};
            if (!stand(game.top().selection.piece).isDestroyed())
                opened.table->perform("destroy");
        }
        session.perform(resultProposal(2, game.result()));
        QVERIFY(session.state().battles.empty());
        QCOMPARE(Game(session.state()).at("Iron Band"), "0302");
    }

    void theHalfPlayedSideGamesGoOn()
    {
        const CampaignFile file(stored(2));
        const Chase chase = chaseOfWithdrawal(file.state(), 2, Role::Defender);
        const OpenedGame table = openTable(file, 2);
        const auto& game = dynamic_cast<TableGame&>(table.table->game());
        QVERIFY(game.top().marker("D1").hits == 3 && game.top().marker("D2").isDestroyed());
        QVERIFY(game.result().routed.contains("A1") && game.top().marker("D3").isSurrounded);
        CONTAINS(game.tallyOf(Role::Defender), "Blinds left: 7");
        // The umpire had four steps, the solo opponent two and the beasts six.
        const std::vector<std::tuple<std::function<OpenedGame()>, size_t, QString, QString>> games{
            {[&] { return openTable(file, 2); }, 12, "Turn 1: the people", "turn"},
            {[&] { return openPursuit(file, chase); }, 6, "Maulers to act", "draw"}};
        for (const auto& [open, actionsPlayed, prompt, nextAction] : games) {
            const OpenedGame opened = open();
            QCOMPARE(opened.warning, "");
            QCOMPARE(opened.table->log().size(), actionsPlayed);
            CONTAINS(opened.table->game().prompt().join(u' '), prompt);
            opened.table->perform(nextAction);
            const OpenedGame reopened = open();
            QCOMPARE(reopened.table->log().size(), actionsPlayed + 1);
            while (reopened.table->canUndo())
                reopened.table->undo();
            LACKS(reopened.table->game().prompt().join(u' '), prompt);
        }
    }
};

SUITE(CompatibilityTest)

} // namespace compatibility_test

#include "compatibility_test.moc"
