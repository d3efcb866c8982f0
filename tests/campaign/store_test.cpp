#include "base/patiently.h"
#include "io/scenario/scenario.h"
#include "referee/audit.h"
#include "referee/replay.h"
#include "store/backups.h"
#include "store/format.h"
#include "store/remembered_log.h"
#include "store/rows.h"
#include "support/files.h"
#include "support/game.h"
#include "support/paths.h"
#include "support/random_play.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <random>

using namespace bg;
using namespace bg::test;

namespace store_test {

void runSql(const QString& path, const QString& sql)
{
    Database(path, path).run(sql);
}

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

private slots:
    void init()
    {
        m_path = m_folder.emplace().filePath(allowedHere("it's a %20 ?game#.biggame"));
        Session::create(m_path, fixture("vale.toml"), "1");
    }

    void aNetworkPathNamesNoHost()
    {
#ifdef Q_OS_WIN
        QCOMPARE(sqliteUri("//server/club share/Łódź?.biggame"),
                 "file:////server/club%20share/%C5%81%C3%B3d%C5%BA%3F.biggame");
#else
        QCOMPARE(Session(u'/' + m_path).state().campaign.turn, 1);
#endif
    }

    // As a virus scanner does. Only Windows minds.
    void aFileThatIsHeldForAMomentIsRenamedAllTheSame()
    {
        const QString path = m_folder->filePath("held");
        QFile held(path);
        QVERIFY(held.open(QIODevice::WriteOnly));
        int tries = 0;
        QVERIFY(patiently([&] {
            if (++tries == 3)
                held.close();
            return QDir().rename(path, path + "-renamed");
        }));
        QCOMPARE(tries, QSysInfo::kernelType() == "winnt" ? 3 : 1);
    }

    void aReloadedFileEqualsMemoryThroughPlayUndoAndRedo()
    {
        for (unsigned seed = 0; seed < 3; ++seed) {
            RandomPlay play(seed);
            Game game(play.sketch());
            const QString path = m_folder->filePath(QString::number(seed));
            CampaignFile::create(path, game.state, game.last);
            CampaignFile file(path);
            std::vector<State> states{game.state};
            for (int turn = 0; turn < 6; ++turn) {
                play.playTurn(game, [&](const State&) {
                    QVERIFY(file.commit(game.last));
                    if (!game.last.changes.empty() || !game.last.events.empty())
                        states.push_back(game.state);
                });
                QVERIFY(file.state() == game.state && CampaignFile(path).state() == game.state);
            }
            QVERIFY(file.events() == game.log);
            QCOMPARE(audit(file).problems, QStringList());
            Replay replay(file);
            replay.seek(3);
            QVERIFY(replay.state() == states[3]);
            for (size_t index = states.size() - 1; index > 0; --index) {
                QVERIFY(CampaignFile(path).undo());
                QVERIFY(CampaignFile(path).state() == states[index - 1]);
            }
            REFUSED(CampaignFile(path).undo(), "nothing to undo");
            file.refresh();
            while (file.redoStep())
                QVERIFY(file.redo());
            QVERIFY(CampaignFile(path).state() == game.state);
        }
    }

    void everyPartOfAHexIsReadBackWhateverItsRegionIsCalled()
    {
        State state = CampaignFile(m_path).state();
        const QStringList regions{"", "", "a,b", "ÿ\t😀", "", "a,b", "a,b"};
        for (int index = 0; index < state.map.size(); ++index) {
            HexRecord record = state.map.record(state.map.hexAt(index));
            record.roads = index;
            record.rivers = 63 - index;
            record.riverSides = index * 5 % 64;
            record.region = regions[index % regions.size()];
            state.map.set(record);
        }
        state.map.set({state.map.hexAt(0)});
        CampaignFile::create(m_folder->filePath("regions"), state, {});
        QVERIFY(CampaignFile(m_folder->filePath("regions")).state() == state);
    }

    void undoCannotRerollOrUnsendAndANewStepEndsRedo()
    {
        Session session(m_path);
        const PlayerId elves{"player/Elves"};
        session.receiveOrders(elves, "diplomat: envoy Fen Folk");
        const ChangeSet first = session.perform(turnProposal(session.state()));
        session.undo();
        QVERIFY(session.perform(turnProposal(session.state())) == first);
        session.undo();
        session.undo();
        QCOMPARE(session.file().receivedTexts().size(), 1);
        REFUSED(runSql(m_path, "DELETE FROM received_text"), "kept for good");
        session.receiveOrders(elves, "Green Host: hold");
        REFUSED(session.redo(), "nothing to redo");
        QCOMPARE(Database(m_path, m_path).value("SELECT count(*) FROM step WHERE status = 'abandoned'").toInt(), 3);
    }

    void aRememberedLogIsAsIfReadAfresh()
    {
        std::mt19937 chance(1);
        RememberedLog log;
        QByteArray copy = bytesOf(m_path);
        for (int step = 0; step < 120; ++step) {
            Session session(m_path);
            const std::vector<std::function<void()>> deeds{
                [&] { session.receiveOrders(PlayerId{"player/Elves"}, fill("to GM: %1", step)); },
                [&] { session.perform(turnProposal(session.state())); },
                [&] { session.undo(); },
                [&] { session.redo(); },
                [&] { copy = bytesOf(m_path); },
                [&] { writeBytes(m_path, copy); }};
            (void)attempt(deeds[chance() % deeds.size()]);
            if (chance() % 3 == 0)
                continue;
            const CampaignFile file(m_path);
            const int turn = step / 40;
            QVERIFY2(log.since(turn, file.access()) == file.events({turn}), qPrintable(asText(step)));
        }
    }

    void anotherProcessIsNeverOverwritten()
    {
        Session window(m_path);
        const Preview stale = window.preview(turnProposal(window.state()));
        Session(m_path).receiveOrders(PlayerId{"player/Elves"}, "Green Host: hold");
        REFUSED(window.commit(stale), "Another program");
        QCOMPARE(window.state().orders.size(), 1);
        Session(m_path).receiveOrders(PlayerId{"player/Orcs"}, "Grey Horde: hold");
        window.receiveOrders(PlayerId{"player/Dwarves"}, "commander: hold");
        QCOMPARE(Session(m_path).state().orders.size(), 3);
    }

    void aFailedCommitChangesNeitherFileNorMemory()
    {
        CampaignFile file(m_path);
        const State before = file.state();
        State broken = before;
        broken.campaign.turn = 5;
        (*broken.armies.begin()).deputy = PlayerId{"player/Nobody"};
        REFUSED(file.commit({{"step.edit", {}}, 1, changesBetween(before, broken)}), "FOREIGN KEY");
        QVERIFY(file.state() == before && CampaignFile(m_path).state() == before && !CampaignFile(m_path).undoStep());
    }

    void missingForeignNewerAndTruncatedFilesAreRefusedUntouched()
    {
        const QByteArray sound = bytesOf(m_path);
        runSql(m_path, "PRAGMA user_version = 99");
        const QByteArray newer = bytesOf(m_path);
        runSql(m_path, "PRAGMA application_id = 7");
        const std::vector<std::pair<QByteArray, QString>> cases{{newer, "newer release"},
                                                                {bytesOf(m_path), "not a campaign"},
                                                                {"name = 1", "not a campaign"},
                                                                {{}, "not a campaign"},
                                                                {sound.left(sound.size() / 2), "damaged"}};
        for (const auto& [bytes, expected] : cases) {
            writeBytes(m_path, bytes);
            REFUSED(Session{m_path}, expected);
            REFUSED(Session::create(m_path, "big-game"), "never overwritten");
            QCOMPARE(bytesOf(m_path), bytes);
        }
        REFUSED(Session{m_folder->filePath("absent")}, "no campaign file");
        REFUSED(Session::create(m_folder->filePath("no/folder"), "big-game"), "folder");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void anUpgradeBacksUpIsAllOrNothingAndBarsUndo()
    {
        Session(m_path).receiveOrders(PlayerId{"player/Elves"}, "Green Host: hold");
        const int current = currentFormat();
        const QByteArray before = bytesOf(m_path);
        REFUSED(upgradeIfOlder(m_path, formatScripts() << "CREATE TABLE extra (id INTEGER) STRICT;\n\nNONSENSE;"),
                "Nothing was changed");
        QVERIFY(Session(m_path).file().undoStep());
        upgradeIfOlder(m_path, formatScripts() << "CREATE TABLE extra (id INTEGER) STRICT;");
        Database upgraded(m_path, m_path);
        QCOMPARE(formatOf(upgraded, 99), current + 1);
        QVERIFY(lastDoneStep(upgraded).value_or(Step()).isBarrier);
        QCOMPARE(bytesOf(backupsOf(m_path).at(0).path), before);
    }

    void checkFindsTampering()
    {
        Session session(m_path);
        session.perform(turnProposal(session.state()));
        const QByteArray sound = bytesOf(m_path);
        const std::vector<std::pair<QString, QString>> cases{
            {"UPDATE step_roll SET die = die % 10 + 1, total = total - die + die % 10 + 1", "not what the dice gave"},
            {"UPDATE secrets SET seed = 'ab'", "seed"},
            {"UPDATE campaign SET turn = 9", "changed from outside"},
            {"UPDATE army_unit SET men = 150 WHERE type = 'hero'", "(P4)"}};
        for (const auto& [sql, expected] : cases) {
            writeBytes(m_path, sound);
            runSql(m_path, sql);
            CONTAINS(audit(CampaignFile(m_path)).problems.join(u'\n'), expected);
        }
    }

    void theManualListsEveryViewWithItsColumns()
    {
        const QString manual = bytesOf(fixture("../../docs/file-format.md"));
        QStringList views;
        Database database(m_path, m_path);
        database.run("SELECT name FROM sqlite_schema WHERE type = 'view'", {},
                     [&](const QSqlQuery& row) { views << row.value(0).toString(); });
        QCOMPARE(manual.count("| `v_"), views.size());
        for (const QString& view : views) {
            const QString line = manual.mid(manual.indexOf("| `" + view + '`')).section(u'\n', 0, 0);
            QCOMPARE(line.section(u'|', 3, 3).trimmed(),
                     database.value("SELECT group_concat(name, ', ') FROM pragma_table_info(?)", {view}).toString());
        }
    }

    void theViewsCanBeRead()
    {
        Database database(m_path, m_path);
        QCOMPARE(
            database.value("SELECT hex || ' ' || sum(men) FROM v_units WHERE player = 'Elves' AND army = 'Green Host'")
                .toString(),
            "0202 850");
        QCOMPARE(database.value("SELECT owner FROM v_settlements WHERE hex = '0202'").toString(), "Elves");
        QCOMPARE(database.value("SELECT count(*) FROM v_hexes").toInt(), 48);
        QCOMPARE(database.value("SELECT side FROM v_players WHERE player = 'Aztecs'").toString(), "Aztecs");
        QCOMPARE(database.value("PRAGMA journal_mode").toString(), "delete");
    }
};

SUITE(StoreTest)

} // namespace store_test

#include "store_test.moc"
