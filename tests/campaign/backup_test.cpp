#include "store/restore.h"
#include "support/own_campaign.h"
#include "support/paths.h"

using namespace bg;
using namespace bg::test;

namespace backup_test {

void resolve(Session& session, int turns = 1)
{
    while (turns-- > 0)
        session.perform(turnProposal(session.state()));
}

// Overwrites the first page of a table.
void ruinTable(const QString& path, const QString& table)
{
    constexpr int pageSize = 4096;
    const int page = Database(path, path).value("SELECT rootpage FROM sqlite_schema WHERE name = ?", {table}).toInt();
    writeBytes(path, bytesOf(path).replace(qsizetype{page - 1} * pageSize, pageSize, QByteArray(pageSize, 'x')));
}

class BackupTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    QString m_path;

    // The newest first.
    QString subjects(Occasion occasion = Occasion::Turn) const
    {
        QStringList found;
        for (const Backup& backup : backupsOf(m_path)) {
            if (backup.occasion == occasion)
                found << QString::number(backup.subject);
        }
        return found.join(u' ');
    }

private slots:
    void init()
    {
        m_path = m_desk.emplace().path(allowedHere("it's a %1 [game]*.biggame"));
        Session::create(m_path, fixture("vale.toml"), "1");
    }

    void aTurnAndNothingElseIsPrecededByAnExactCopy()
    {
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner);
        Session session(m_path);
        session.receiveOrders(PlayerId{"player/Elves"}, "Green Host: move 0303");
        const Preview preview = session.preview(turnProposal(session.state()));
        QCOMPARE(subjects(), "");
        const QByteArray before = bytesOf(m_path);
        session.commit(preview);
        session.undo();
        session.redo();
        QCOMPARE(subjects(), "1");
        QVERIFY(bytesOf(backupsOf(m_path).at(0).path) == before);
        QCOMPARE(QFile::permissions(backupsOf(m_path).at(0).path), QFile::permissions(m_path));
    }

    void tenAreKeptAndRepeatingATurnPushesNoOtherOut()
    {
        Session session(m_path);
        resolve(session);
        const QDir folder(backupFolder(m_path));
        const QStringList own{"notes.txt", "0001-before-turn-1.backup.mine", "0001-before-turn-1 (copy).backup"};
        const QString unfinished = "0002-before-turn-2.backup.aBcDeF";
        for (const QString& name : own + QStringList{unfinished})
            writeBytes(folder.filePath(name), "x");
        resolve(session, 11);
        for (int again = 0; again < 3; ++again) {
            session.undo();
            resolve(session);
        }
        QCOMPARE(subjects(), "12 11 10 9 8 7 6 5 4 3");
        QCOMPARE(folder.entryList(QDir::Files).size(), turnBackupsKept + own.size());
        QVERIFY(!folder.exists(unfinished));
    }

    void aLongRunMakesOne()
    {
        Session session(m_path);
        {
            const Session::LongRun run(session);
            resolve(session, 3);
        }
        resolve(session);
        QCOMPARE(subjects(), "4 1");
    }

    void aDamagedFileIsNeitherBackedUpNorPlayedOn()
    {
        Session session(m_path);
        resolve(session, 2);
        const QByteArray sound = bytesOf(m_path);
        const std::vector<std::function<void()>> harms{
            [&] { ruinTable(m_path, "received_text"); }, [&] { ruinTable(m_path, "issued_report_by_turn"); },
            [&] { Database(m_path, m_path).run("UPDATE hex SET terrain = 'lava'"); }};
        for (const auto& harm : harms) {
            writeBytes(m_path, sound);
            QVERIFY(!damageIn(m_path));
            harm();
            const QByteArray damaged = bytesOf(m_path);
            CONTAINS(damageIn(m_path).value_or(""), "damaged");
            REFUSED(resolve(session), "It has backups");
            QVERIFY(bytesOf(m_path) == damaged);
            QCOMPARE(subjects(), "2 1");
        }
    }

    void aTurnGoesAheadWithAWarningIfOnlyItsBackupFails()
    {
        Session session(m_path);
        writeBytes(backupFolder(m_path), "in the way");
        resolve(session);
        QCOMPARE(Session(m_path).state().campaign.turn, 2);
        CONTAINS(session.backupWarning(), "no backup could be made");
        QFile::remove(backupFolder(m_path));
        resolve(session);
        QCOMPARE(session.backupWarning(), "");
    }

    void noUpgradeWithoutItsBackup()
    {
        const QByteArray older = bytesOf(fixture("format-1.biggame"));
        writeBytes(m_path, older);
        writeBytes(backupFolder(m_path), "in the way");
        Session session(m_path);
        const Proposal result = resultProposal(2, {Role::Attacker, {"D1"}});
        REFUSED(session.perform(result), "cannot be written");
        QVERIFY(bytesOf(m_path) == older);
        QFile::remove(backupFolder(m_path));
        session.perform(result);
        QVERIFY(Session(m_path).state().battles.empty());
        QCOMPARE(subjects(Occasion::Upgrade), "1");
        restoreBackup(m_path, 1);
        QVERIFY(bytesOf(m_path) == older);
    }

    void aRestoreCanBeTakenBackHoweverManyTurnsLater()
    {
        Session session(m_path);
        resolve(session, 2);
        session.receiveOrders(PlayerId{"player/Elves"}, "Green Host: move 0303");
        const QByteArray latest = bytesOf(m_path);
        const int kept = restoreBackup(m_path, 1).value().number;
        session.refresh();
        QCOMPARE(session.state().campaign.turn, 1);
        resolve(session, turnBackupsKept + 1);
        restoreBackup(m_path, kept);
        QVERIFY(bytesOf(m_path) == latest);
    }

    void whateverStandsInTheCampaignsPlaceIsKept()
    {
        Session session(m_path);
        resolve(session);
        const QByteArray sound = bytesOf(m_path);
        Database(m_path, m_path).run("PRAGMA user_version = 99");
        QVERIFY(!damageIn(m_path));
        for (const QByteArray& bytes : {bytesOf(m_path), sound.left(9000), QByteArray("a letter"), QByteArray()}) {
            writeBytes(m_path, bytes);
            const Backup kept = restoreBackup(m_path, 1).value();
            QVERIFY(QFileInfo::exists(kept.path) && bytesOf(kept.path) == bytes);
            REFUSED(restoreBackup(m_path, kept.number), "choose another");
            QCOMPARE(Session(m_path).state().campaign.turn, 1);
        }
        QFile::remove(m_path);
        QVERIFY(!restoreBackup(m_path, 1));
        QCOMPARE(Session(m_path).state().campaign.turn, 1);
    }

    void aLinkSharesTheBackupsOfItsFileAndSurvivesARestore()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link makes a shortcut here, which only Explorer and the file dialogs follow.");
#endif
        const QString link = m_desk->path("link.lnk");
        QVERIFY(QFile::link(m_path, link));
        Session session(link);
        resolve(session);
        QCOMPARE(subjects(), "1");
        restoreBackup(link, 1);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(Session(m_path).state().campaign.turn, 1);
    }

    void aBackupIsNotPlayedInItsFolder()
    {
        Session session(m_path);
        resolve(session);
        const QString backup = backupsOf(m_path).at(0).path;
        REFUSED(Session{backup}, "is a backup");
        QCOMPARE(Session(m_desk->write("copy.backup", bytesOf(backup))).state().campaign.turn, 1);
    }
};

SUITE(BackupTest)

} // namespace backup_test

#include "backup_test.moc"
