#include "referee/audit.h"
#include "store/restore.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/window_driver.h"

#include <QMessageBox>
#include <QRegularExpression>

#include <filesystem>
#include <list>

using namespace bg;
using namespace bg::test;

namespace backup_window_test {

constexpr int patience = 60000;

void resolve(WindowDriver& gm)
{
    gm.trigger("resolve");
    gm.click("confirm");
}

QString notice(WindowDriver& gm)
{
    return gm.findWidget("notice") ? gm.textOf("notice") : QString();
}

// As sync programs do it.
void replaceByRename(const QString& path, const QByteArray& bytes)
{
    writeBytes(path + ".part", bytes);
    std::filesystem::rename(QFileInfo(path + ".part").filesystemFilePath(), QFileInfo(path).filesystemFilePath());
}

// The campaign after one more turn, resolved on another computer.
QByteArray turnLater(WindowDriver& gm)
{
    const QTemporaryDir elsewhere;
    writeBytes(elsewhere.filePath("a"), bytesOf(gm.path()));
    if (const QString complaint = Biggame({"turn", elsewhere.filePath("a")}).complaint(); !complaint.isEmpty())
        refuse(complaint);
    return bytesOf(elsewhere.filePath("a"));
}

class BackupWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theGmGoesBackAndChangesHisMind()
    {
        WindowDriver gm(fixture("vale.toml"));
        gm.trigger("restore");
        CONTAINS(gm.textOf("restore"), "no backup yet");
        gm.click("close");
        resolve(gm);
        resolve(gm);
        gm.trigger("restore");
        CONTAINS(gm.textOf("backups"), "2|before turn 2");
        gm.press(Qt::Key_Down);
        gm.press(Qt::Key_Return);
        QCOMPARE(gm.state().campaign.turn, 1);
        CONTAINS(notice(gm), "kept as backup 3");
        gm.trigger("restore");
        gm.press(Qt::Key_Home);
        gm.click("confirm");
        QCOMPARE(gm.state().campaign.turn, 3);
    }

    void aDamagedFileIsOfferedItsNewestSoundBackup()
    {
        WindowDriver gm(fixture("vale.toml"));
        for (int turn = 0; turn < 3; ++turn)
            resolve(gm);
        const QString path = gm.path();
        gm.press(Qt::Key_W, Qt::ControlModifier);
        const QByteArray damaged = bytesOf(path).left(20000);
        writeBytes(path, damaged);
        writeBytes(backupsOf(path).front().path, damaged);
        gm.window().openCampaign(path);
        gm.settle();
        CONTAINS(gm.textOf("restore"), "is damaged");
        gm.press(Qt::Key_Up);
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), "Backup 3 cannot be restored");
        gm.click("close");
        QVERIFY(bytesOf(path) == damaged);
        gm.window().openCampaign(path);
        gm.settle();
        gm.click("confirm");
        QCOMPARE(gm.dialog(), "");
        QCOMPARE(gm.state().campaign.turn, 2);
    }

    void openingABackupOffersToRestoreItButANewerFileDoesNot()
    {
        WindowDriver gm(fixture("vale.toml"));
        resolve(gm);
        gm.window().openCampaign(backupsOf(gm.path()).front().path);
        gm.settle();
        gm.click("confirm");
        QCOMPARE(gm.state().campaign.turn, 1);
        Database(gm.path(), gm.path()).run("PRAGMA user_version = 99");
        gm.window().openCampaign(gm.path());
        CONTAINS(gm.window().findChild<QMessageBox*>()->text(), "newer release");
    }

    void anUnsoundCampaignIsToldAndOfferedItsLastSoundBackup()
    {
        WindowDriver gm(fixture("vale.toml"));
        resolve(gm);
        resolve(gm);
        Database(gm.path(), gm.path()).run("UPDATE step_roll SET die = die + 1 WHERE rowid = 1");
        resolve(gm);
        CONTAINS(notice(gm), "last sound backup is number 2");
        gm.trigger("restore");
        CONTAINS(gm.textOf("backups"), QRegularExpression(R"(turn 3 [^|]*\|[^|]*\|not sound)"));
        gm.click("confirm");
        QCOMPARE(gm.state().campaign.turn, 2);
    }

    void aFailedBackupIsTold()
    {
        WindowDriver gm(fixture("vale.toml"));
        writeBytes(backupFolder(gm.path()), "in the way");
        resolve(gm);
        QCOMPARE(gm.state().campaign.turn, 2);
        CONTAINS(notice(gm), "no backup could be made");
    }

    void theWindowAndSeveralCommandsWriteAtOnce()
    {
        WindowDriver gm(fixture("vale.toml"));
        std::list<Biggame> processes;
        for (const char* hex : {"0101", "0201", "0301", "0401", "0501", "0601"}) {
            processes.emplace_back(QStringList{"edit-sighting", gm.path(), "Orcs", hex, "--ap", "9", "--reason", "x"});
            gm.workspace().session().receiveOrders(PlayerId{"player/Elves"}, fill("Green Host: move %1", hex));
            gm.settle();
        }
        for (Biggame& process : processes)
            QCOMPARE(process.complaint(), "");
        const CampaignFile file(gm.path());
        QCOMPARE(file.state().sightings.size(), 6);
        QCOMPARE(file.receivedTexts().size(), 6);
        QCOMPARE(audit(file).problems, QStringList());
        QTRY_VERIFY_WITH_TIMEOUT(gm.state() == file.state(), patience);
        LACKS(notice(gm), "Another copy");
    }

    void aFileThatIsSyncedIsFollowedAndWrittenTo()
    {
        WindowDriver gm(fixture("vale.toml"));
        for (const int turn : {2, 3}) {
            replaceByRename(gm.path(), turnLater(gm));
            QTRY_COMPARE_WITH_TIMEOUT(gm.workspace().view().campaign.turn, turn, patience);
        }
        const QByteArray next = turnLater(gm);
        writeBytes(gm.path(), next.left(10000));
        gm.settle();
        writeBytes(gm.path(), next);
        QTRY_COMPARE_WITH_TIMEOUT(gm.workspace().view().campaign.turn, 4, patience);
        gm.settle();
        QCOMPARE(notice(gm), "");
        resolve(gm);
        QCOMPARE(CampaignFile(gm.path()).state().campaign.turn, 5);
    }

    void aPreviewIsNotCommittedOntoAReplacedFile()
    {
        WindowDriver gm(fixture("vale.toml"));
        const QByteArray next = turnLater(gm);
        const Preview preview = gm.workspace().session().preview(turnProposal(gm.state()));
        replaceByRename(gm.path(), next);
        REFUSED(gm.workspace().session().commit(preview), "Another program");
        QVERIFY(bytesOf(gm.path()) == next);
    }

    void aStaleCopyOrALostFileIsTold()
    {
        WindowDriver gm(fixture("vale.toml"));
        const QByteArray stale = bytesOf(gm.path());
        resolve(gm);
        resolve(gm);
        replaceByRename(gm.path(), stale);
        QTRY_VERIFY_WITH_TIMEOUT(notice(gm).contains("lacks the latest steps"), patience);
        QFile::remove(gm.path());
        QTRY_VERIFY_WITH_TIMEOUT(notice(gm).contains("It has backups"), patience);
        gm.trigger("restore");
        gm.click("confirm");
        QCOMPARE(gm.state().campaign.turn, 2);
    }
};

SUITE(BackupWindowTest)

} // namespace backup_window_test

#include "backup_window_test.moc"
