#include "referee/audit.h"
#include "referee/biggame.h"
#include "referee/simulation.h"
#include "referee/sound_backups.h"
#include "store/inspection.h"
#include "support/own_campaign.h"
#include "support/paths.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace bg;
using namespace bg::test;

namespace sound_backup_test {

class SoundBackupTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    QString m_path;

    // The warning of the last.
    QString resolve(int turns = 1) const
    {
        Session session(m_path);
        while (turns-- > 0)
            session.perform(turnProposal(session.state()));
        return session.backupWarning();
    }

    static void runSql(const QString& path, const QString& sql) { Database(path, path).run(sql); }
    void changeADie() const { runSql(m_path, "UPDATE step_roll SET die = die + 1 WHERE rowid = 1"); }

    // The newest first, and in brackets unless sound.
    QString listed() const
    {
        QStringList numbers;
        for (const CheckedBackup& backup : checkedBackupsOf(m_path))
            numbers << fill(backup.isSound == true ? "%1" : "(%1)", backup.number);
        return numbers.join(u' ');
    }

    void forgetVerdicts() const { QVERIFY(QFile::remove(backupFolder(m_path) + "/.checked.json")); }

private slots:
    void init()
    {
        m_path = m_desk.emplace().path(allowedHere("vale %1?.biggame"));
        Session::create(m_path, fixture("vale.toml"), "1");
    }

    void whatCheckFindsTheNextTurnTells_data()
    {
        QTest::addColumn<QString>("sql");
        const QString turnChange = "UPDATE step_change SET record_%1 = replace(record_%1, '\"year\":1', '\"year\":7') "
                                   "WHERE record_table = 'campaign' AND step = %2";
        QTest::newRow("an old change") << fill(turnChange, "after", 2);
        QTest::newRow("the newest change") << fill(turnChange, "after", 4);
        QTest::newRow("what the newest change began with") << fill(turnChange, "before", 4);
        QTest::newRow("an old die") << "UPDATE step_roll SET die = die + 1 WHERE rowid = 1";
        QTest::newRow("the newest die") << "UPDATE step_roll SET total = total + 1 WHERE step = 4";
        QTest::newRow("a die of no sides") << "UPDATE step_roll SET sides = 4294967296 WHERE rowid = 1";
        QTest::newRow("the fingerprint") << "UPDATE step_event SET args = '{}' WHERE kind = 'campaign.started'";
        QTest::newRow("a step") << "UPDATE step SET status = 'abandoned' WHERE id = 3";
        QTest::newRow("the seed") << "UPDATE secrets SET seed = 'ab'";
        QTest::newRow("the present") << "UPDATE army_unit SET men = 150 WHERE type = 'hero'";
    }

    void whatCheckFindsTheNextTurnTells()
    {
        QFETCH(QString, sql);
        QCOMPARE(resolve(3), "");
        runSql(m_path, sql);
        REFUSED(Desk::run({"check", m_path}), "last sound backup is number 3");
        const biggame::Reply reply = biggame::Referee(m_path).turn();
        QVERIFY(reply.ok);
        CONTAINS(reply.error, "not sound");
        CONTAINS(reply.error, "last sound backup is number 3");
        QCOMPARE(listed(), "(4) 3 2 1");
    }

    void noSoundBackupGoesWhileTheCampaignIsUnsound()
    {
        resolve(2);
        changeADie();
        CONTAINS(resolve(turnBackupsKept + 2), "last sound backup is number 2");
        QCOMPARE(listed(), "(14) (13) (12) (11) (10) (9) (8) (7) (6) (5) 2 1");
        QCOMPARE(restoreAndCheck(m_path, 2).warning, "");
        QCOMPARE(resolve(), "");
        CONTAINS(restoreAndCheck(m_path, 14).warning, "not sound");
    }

    void backupsThatWereNeverCheckedAreKeptToo()
    {
        resolve(turnBackupsKept);
        changeADie();
        forgetVerdicts();
        CONTAINS(resolve(), "last sound backup is number 10");
        QCOMPARE(listed(), "(11) 10 9 8 7 6 5 4 3 2 1");
    }

    void aBackupThatHasChangedIsCheckedAgain()
    {
        resolve(3);
        QFile backup(backupsOf(m_path).at(0).path);
        runSql(backup.fileName(), "UPDATE secrets SET seed = 'ab'");
        QVERIFY(backup.open(QIODevice::ReadWrite));
        QVERIFY(backup.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        writeBytes(backupsOf(m_path).at(2).path, "ruined");
        CONTAINS(Desk::run({"backups", m_path}), "before turn 3 was resolved (not sound)");
        const QJsonArray list =
            QJsonDocument::fromJson(Desk::run({"backups", m_path, "--json"}).toUtf8())["backups"].toArray();
        QVERIFY(list[0]["sound"] == false && list[1]["sound"] == true && list[2]["sound"] == false);
        QCOMPARE(resolve(), "");
    }

    void onlyWhatIsNewSinceASoundCopyIsGoneThrough()
    {
        resolve(3);
        const QString sound = m_desk->write("sound", bytesOf(m_path));
        QCOMPARE(auditCopy(m_path, sound).rolls, 0);
        Session(m_path).undo();
        const int rollsBefore = auditCopy(m_path, {}).rolls;
        resolve(2);
        QCOMPARE(firstUnsharedStep(ReadableCopy(m_path).database(), sound), 4);
        const Audit found = auditCopy(m_path, sound);
        QCOMPARE(found.problems, QStringList());
        QVERIFY(rollsBefore > 0);
        QCOMPARE(found.rolls, audit(CampaignFile(m_path)).rolls - rollsBefore);
    }

    void aBackupOfAnOlderFormatIsCheckedAndLeftAsItIs()
    {
        const QByteArray older = bytesOf(fixture("format-1.biggame"));
        writeBytes(m_path, older);
        Session session(m_path);
        QCOMPARE(listed(), "1");
        Simulation(session).playTurn();
        QCOMPARE(session.backupWarning(), "");
        QCOMPARE(listed(), "2 1");
        QVERIFY(bytesOf(backupsOf(m_path).back().path) == older);
    }

    void aNewCampaignLeavesTheBackupsOfAnEarlierOneAlone()
    {
        for (const QString& name :
             {allowedHere("vale %1?-earlier.biggame"), allowedHere("vale %1?-earlier-2.biggame")}) {
            resolve(2);
            const QByteArray last = bytesOf(backupsOf(m_path).at(0).path);
            QFile::remove(m_path);
            CONTAINS(Desk::run({"new", m_path, "--from", fixture("vale.toml"), "--seed", "1"}), name + ".backups");
            QCOMPARE(listed(), "");
            Desk::run({"restore", m_desk->path(name), "2"});
            QVERIFY(bytesOf(m_desk->path(name)) == last);
        }
    }

    void soDoesACampaignThatIsCopiedOverAnother()
    {
        resolve(turnBackupsKept);
        Session::create(m_desk->path("other"), fixture("vale.toml"), "2");
        writeBytes(m_path, bytesOf(m_desk->path("other")));
        CONTAINS(resolve(), "earlier campaign");
        QCOMPARE(resolve(), "");
        QCOMPARE(listed(), "12 11");
        QCOMPARE(backupsOf(m_desk->path(allowedHere("vale %1?-earlier.biggame"))).size(), turnBackupsKept);
    }

    void soDoesOneThatIsUpgradedBeforeItsFirstTurnThere()
    {
        resolve(turnBackupsKept);
        const QByteArray oldest = bytesOf(backupsOf(m_path).back().path);
        writeBytes(m_path, bytesOf(fixture("format-1.biggame")));
        Session session(m_path);
        QVERIFY(listed().startsWith("11 10"));
        Simulation(session).playTurn();
        CONTAINS(session.backupWarning(), "earlier campaign");
        QVERIFY(bytesOf(backupsOf(m_desk->path(allowedHere("vale %1?-earlier.biggame"))).back().path) == oldest);
    }
};

SUITE(SoundBackupTest)

} // namespace sound_backup_test

#include "sound_backup_test.moc"
