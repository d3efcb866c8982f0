#include "referee/audit.h"
#include "store/format.h"
#include "store/restore.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/process.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <list>

using namespace bg;
using namespace bg::test;

namespace file_safety_test {

constexpr auto readable = QFile::ReadOwner | QFile::ExeOwner;

class FileSafetyTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    QString m_path;

    // The campaign goes after the first word, and OUT stands for a folder.
    QStringList command(const QString& line) const
    {
        QStringList arguments = line.split(u' ');
        arguments.replaceInStrings("OUT", m_desk->path("out"));
        arguments.insert(1, m_path);
        return arguments;
    }

    void useFixture(int version) { writeBytes(m_path, bytesOf(fixture(fill("format-%1.biggame", version)))); }

private slots:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("The hardships are made by means that only Linux has.");
#endif
        m_path = m_desk.emplace().path("it's a %20 ?game#.biggame");
        QVERIFY(QDir().mkdir(m_desk->path("out")));
        Session::create(m_path, fixture("vale.toml"), "1");
    }

    void cleanup()
    {
        QFile::setPermissions(m_desk->path("."), readable | QFile::WriteOwner);
    }

    void viewingAndExportingNeverChangeTheFile()
    {
        useFixture(currentFormat());
        m_desk->write("out/orders", "Jaguar Host: hold");
        const QByteArray before = bytesOf(m_path);
        const QStringList files = QDir(m_desk->path(".")).entryList(QDir::AllEntries | QDir::Hidden);
        for (const char* line : {"show",
                                 "show --as Elves --json",
                                 "log",
                                 "log --as Orcs",
                                 "check",
                                 "checklist",
                                 "rules",
                                 "backups",
                                 "inbox",
                                 "orders --player Aztecs OUT/orders --check",
                                 "battle 2 --sheet OUT/a.pdf",
                                 "odds 2 --runs 20",
                                 "result 2 --winner attacker --lost D1 --preview",
                                 "result 2 --auto --preview",
                                 "result 2 --withdraw defender --preview",
                                 "plan --out OUT/b.pdf",
                                 "map --public --out OUT/a.png --width 300",
                                 "map --as Orcs --out OUT/a.svg",
                                 "packs --status",
                                 "handover Elves --out OUT/elves",
                                 "chronicle --out OUT/story --early",
                                 "export-rules --out OUT/a.toml",
                                 "export-scenario --out OUT/b.toml",
                                 "export-armies --out OUT/a.csv",
                                 "export-players --out OUT/b.csv",
                                 "export-settlements --out OUT/c.csv"}) {
            QCOMPARE(Biggame(command(line)).complaint(), "");
            QVERIFY2(bytesOf(m_path) == before, line);
        }
        CONTAINS(Biggame(command("map --out OUT/b.png --width 300")).complaint(), "the GM's secrets");
        QVERIFY(bytesOf(m_path) == before);
        QCOMPARE(QDir(m_desk->path(".")).entryList(QDir::AllEntries | QDir::Hidden), files);
    }

    void packsRecordOnlyWhatWasIssuedAndAPreviewNothing()
    {
        const QByteArray bytes = bytesOf(m_path);
        QCOMPARE(Biggame(command("turn --preview")).status(), Done);
        QVERIFY(bytesOf(m_path) == bytes && backupsOf(m_path).empty());
        const CampaignFile before(m_path);
        QCOMPARE(Biggame(command("packs --out OUT")).status(), Done);
        const CampaignFile after(m_path);
        QVERIFY(after.state() == before.state() && after.revision() == before.revision());
        QCOMPARE(after.steps().size(), 1);
        QCOMPARE(after.issuedReports(1).size(), 5);
    }

    void aReadOnlyCampaignOfAnyFormatIsShownButNotChanged()
    {
        for (int version = 1; version <= currentFormat(); ++version) {
            useFixture(version);
            const QByteArray before = bytesOf(m_path);
            for (const QString& locked : {m_path, m_desk->path(".")}) {
                QVERIFY(QFile::setPermissions(locked, readable));
                for (const char* line : {"show", "log", "check", "export-armies --out OUT/a.csv"})
                    QCOMPARE(Biggame(command(line), {.isOrdinary = true}).complaint(), "");
                CONTAINS(Biggame(command("result 2 --auto"), {.isOrdinary = true}).complaint(), "cannot be written");
                QVERIFY(bytesOf(m_path) == before && backupsOf(m_path).empty());
                QVERIFY(QFile::setPermissions(locked, readable | QFile::WriteOwner));
            }
        }
    }

    void aReadOnlyCampaignIsNeitherBackedUpAgainNorRestored()
    {
        Desk::run(command("turn"));
        const QByteArray before = bytesOf(m_path);
        QVERIFY(QFile::setPermissions(m_path, readable));
        for (const char* line : {"turn", "undo", "restore 1"})
            CONTAINS(Biggame(command(line), {.isOrdinary = true}).complaint(), "cannot be written");
        QVERIFY(bytesOf(m_path) == before);
        QCOMPARE(backupsOf(m_path).size(), 1);
    }

    void aSmallExportOntoAFullDiskKeepsTheOldFile()
    {
        const QString path = m_desk->write("out/a.csv", "old");
        CONTAINS(Biggame(command("export-armies --out OUT/a.csv"), {.largestFile = 50}).complaint(), "has room");
        QCOMPARE(bytesOf(path), "old");
    }

    void everyCommandRefusesTruncatedForeignAndNewerFilesUntouched()
    {
        const QByteArray sound = bytesOf(m_path);
        Database(m_path, m_path).run("PRAGMA user_version = 99");
        const QByteArray newer = bytesOf(m_path);
        Database(m_path, m_path).run("PRAGMA application_id = 7");
        const QByteArray older = bytesOf(fixture("format-1.biggame"));
        const std::vector<std::pair<QByteArray, QString>> cases{
            {newer, "newer release"},      {bytesOf(m_path), "not a campaign"}, {{}, "not a campaign"},
            {sound.left(4096), "damaged"}, {sound.chopped(1), "damaged"},       {older.chopped(4096), "damaged"},
            {older.chopped(1), "damaged"}};
        for (const auto& [bytes, expected] : cases) {
            writeBytes(m_path, bytes);
            for (const char* line : {"show", "turn", "undo", "check"}) {
                Biggame process(command(line));
                QCOMPARE(process.status(), Refused);
                CONTAINS(process.complaint(), expected);
            }
            QVERIFY(bytesOf(m_path) == bytes && backupsOf(m_path).empty());
        }
    }

    void processesThatOpenAnOlderFileAtOnceUpgradeItOnce()
    {
        useFixture(1);
        std::list<Biggame> processes;
        for (int i = 0; i < 4; ++i)
            processes.emplace_back(command("show"));
        for (Biggame& process : processes)
            QCOMPARE(process.complaint(), "");
        QCOMPARE(Database(m_path, m_path).value("SELECT count(*) FROM step WHERE kind = 'step.upgrade'").toInt(), 1);
        QCOMPARE(backupsOf(m_path).size(), 1);
    }

    void ofTurnsResolvedAtOnceEachIsWholeOrRefused()
    {
        std::list<Biggame> processes;
        for (int i = 0; i < 5; ++i)
            processes.emplace_back(command("turn"));
        int resolved = 0;
        for (Biggame& process : processes) {
            if (process.status() == Done)
                ++resolved;
            else
                CONTAINS(process.complaint(), "another");
        }
        const CampaignFile file(m_path);
        QVERIFY(resolved > 0);
        QCOMPARE(file.state().campaign.turn, 1 + resolved);
        QCOMPARE(audit(file).problems, QStringList());
        for (const Backup& backup : backupsOf(m_path))
            QCOMPARE(damageIn(backup.path).value_or(""), "");
    }

    void theJournalOfAKilledStepIsNeverPlayedIntoARestoredFile()
    {
        Desk::run(command("turn"));
        Desk::run(command("turn"));
        const QByteArray sound = bytesOf(m_path);
        const QByteArray first = bytesOf(backupsOf(m_path).back().path);
        for (const bool isAlsoRuined : {false, true}) {
            writeBytes(m_path, sound);
            for (int moment = 1; bytesOf(m_path) == sound; ++moment) {
                QFile::remove(m_path + "-journal");
                QCOMPARE(Biggame(command("undo"), {.killedAt = moment}).status(), Biggame::killed);
            }
            const QByteArray journal = bytesOf(m_path + "-journal");
            QVERIFY(!journal.isEmpty());
            if (isAlsoRuined)
                writeBytes(m_path, "ruined");
            QCOMPARE(Biggame(command("restore 1")).complaint(), "");
            QCOMPARE(CampaignFile(m_path).state().campaign.turn, 1);
            QVERIFY(bytesOf(m_path) == first);
            const QString kept = backupsOf(m_path).front().path;
            QVERIFY(bytesOf(kept) == (isAlsoRuined ? "ruined" : sound));
            QVERIFY(bytesOf(kept + "-journal") == (isAlsoRuined ? journal : QByteArray()));
        }
    }

    void theCommandsListAndRestore()
    {
        CONTAINS(Desk::run(command("backups")), "no backup yet");
        Desk::run(command("turn"));
        Desk::run(command("turn"));
        writeBytes(m_path, {});
        REFUSED(Desk::run(command("show")), "biggame backups");
        CONTAINS(Desk::run(command("backups")).section(u'\n', 0, 0), "before turn 2");
        const QJsonArray list =
            QJsonDocument::fromJson(Desk::run(command("backups --json")).toUtf8())["backups"].toArray();
        QCOMPARE(list.size(), 2);
        QVERIFY(list[1]["number"] == 1 && list[1]["turn"] == 1 && list[1]["before"] == "turn");
        REFUSED(Desk::run(command("restore 7")), "no backup number 7");
        QCOMPARE(Biggame(command("restore last")).status(), WrongUsage);
        CONTAINS(Desk::run(command("restore 2")), "kept as backup 3");
        QCOMPARE(Session(m_path).state().campaign.turn, 2);
        REFUSED(Desk::run({"backups", m_desk->path("absent")}), "no campaign file");
    }

    void aTurnWithoutItsBackupIsResolvedWithAWarning()
    {
        writeBytes(backupFolder(m_path), "in the way");
        Biggame process(command("turn"));
        QCOMPARE(process.status(), Done);
        CONTAINS(process.complaint(), "no backup could be made");
    }
};

SUITE(FileSafetyTest)

} // namespace file_safety_test

#include "file_safety_test.moc"
