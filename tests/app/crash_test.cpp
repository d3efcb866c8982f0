#include "referee/audit.h"
#include "store/restore.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/process.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

using namespace bg;
using namespace bg::test;

namespace crash_test {

constexpr int mostMoments = 200;

// All that a step can change, as the next process finds it. Whatever is unsound is refused.
struct Position {
    State state;
    std::vector<Step> steps;
    std::vector<Event> events;
    size_t texts = 0;

    bool operator==(const Position&) const = default;
};

std::optional<Position> positionIn(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    const CampaignFile file(path);
    QStringList problems = audit(file).problems;
    for (const Backup& backup : backupsOf(path))
        problems << damageIn(backup.path).value_or(QString());
    if (problems.removeAll(QString()); !problems.isEmpty())
        refuse(problems.join(u'\n'));
    return Position{file.state(), file.steps(), file.events(), file.receivedTexts().size()};
}

// One command, on a file that is laid out afresh for each try.
class Trial {
public:
    Trial(const QString& start, const QString& line) : m_start(start)
    {
        m_arguments = line.split(u' ');
        m_arguments.insert(1, m_path);
        m_arguments.replaceInStrings("SCENARIO", fixture("vale.toml"));
        m_arguments.replaceInStrings("ORDERS", m_desk.write("orders", "Green Host: move 0303"));
        if (start == "quiet" || start == "played")
            Session::create(m_path, fixture("vale.toml"), "1");
        else if (start != "nothing")
            writeBytes(m_path, bytesOf(fixture(start + ".biggame")));
        if (start == "played") {
            Desk::run({"orders", m_path, "--player", "Elves", m_desk.path("orders")});
            Desk::run({"turn", m_path});
            m_backup = backupsOf(m_path).at(0).path;
            m_backupBytes = bytesOf(m_backup);
        }
        m_bytes = bytesOf(m_path);
        before = positionIn(m_path);
        QElapsedTimer timer;
        timer.start();
        if (const QString complaint = begin()->complaint(); !complaint.isEmpty() && !complaint.startsWith("Warning"))
            refuse(complaint);
        microseconds = static_cast<int>(timer.nsecsElapsed() / 1000);
        after = position();
    }

    std::unique_ptr<Biggame> begin(const Hardship& hardship = {})
    {
        QDir(backupFolder(m_path)).removeRecursively();
        QFile::remove(m_path);
        QFile::remove(m_path + "-journal");
        if (!m_bytes.isEmpty())
            writeBytes(m_path, m_bytes);
        if (!m_backup.isEmpty() && QDir().mkdir(backupFolder(m_path)))
            writeBytes(m_backup, m_backupBytes);
        return std::make_unique<Biggame>(m_arguments, hardship);
    }

    // Opening an older file upgrades it, so that for an upgrade before and after are the same.
    std::optional<Position> position() const
    {
        std::optional<Position> found = positionIn(m_path);
        const bool promisesBackup =
            m_start == "format-1" || (found != before && QStringList{"turn", "restore"}.contains(m_arguments[0]));
        if (promisesBackup && positionKept() != before)
            refuse("The newest backup is not the file as it was.");
        return found;
    }

    std::optional<Position> before;
    std::optional<Position> after;
    int microseconds = 0;

private:
    std::optional<Position> positionKept() const
    {
        const std::vector<Backup> backups = backupsOf(m_path);
        return backups.empty() ? std::nullopt : positionIn(Desk().write("copy", bytesOf(backups.front().path)));
    }

    Desk m_desk;
    QString m_path = m_desk.path();
    QString m_start;
    QStringList m_arguments;
    QByteArray m_bytes;
    QString m_backup;
    QByteArray m_backupBytes;
};

class CrashTest : public QObject {
    Q_OBJECT

    std::optional<Trial> m_trial;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("line");
        QTest::newRow("new") << "nothing"
                             << "new --from SCENARIO --seed 1";
        QTest::newRow("orders") << "quiet"
                                << "orders --player Elves ORDERS";
        QTest::newRow("turn") << "played"
                              << "turn";
        QTest::newRow("result") << "format-2"
                                << "result 2 --winner attacker --lost D1";
        QTest::newRow("undo") << "played"
                              << "undo";
        QTest::newRow("upgrade") << "format-1"
                                 << "show";
        QTest::newRow("restore") << "played"
                                 << "restore 1";
    }

    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("The faults are made by means that only Linux has.");
#endif
        QFETCH_GLOBAL(QString, start);
        QFETCH_GLOBAL(QString, line);
        m_trial.emplace(start, line);
        QVERIFY(m_trial->after && (m_trial->after != m_trial->before || start == "format-1"));
    }

    void killedOrOutOfRoomAtEachMomentOfItsWriting()
    {
        Trial& trial = *m_trial;
        int moment = 1;
        int refusals = 0;
        bool isDone = false;
        for (; moment < mostMoments && trial.begin({.killedAt = moment})->status() == Biggame::killed; ++moment) {
            const QByteArray where = QByteArray::number(moment);
            const auto found = trial.position();
            QVERIFY2(found == trial.after || (found == trial.before && !isDone), where);
            isDone = found == trial.after;

            const auto process = trial.begin({.diskFullAt = moment});
            QVERIFY2(process->status() == Done || process->status() == Refused, where);
            QVERIFY2(trial.position() == (process->status() == Done ? trial.after : trial.before), where);
            if (process->status() == Refused) {
                ++refusals;
                CONTAINS(process->complaint(), QRegularExpression("disk is full|No space left"));
            }
        }
        QVERIFY(moment > 5 && moment < mostMoments && isDone && refusals > 0);
    }

    void killedAtRandomTimes()
    {
        Trial& trial = *m_trial;
        for (int round = 0; round < 8; ++round) {
            const auto process = trial.begin();
            // The first half is spent on loading the program.
            QThread::usleep(QRandomGenerator::global()->bounded(trial.microseconds / 2, trial.microseconds));
            process->kill();
            const int status = process->status();
            const auto found = trial.position();
            QVERIFY(found == trial.after || (found == trial.before && status == Biggame::killed));
        }
    }

    void heldToAFileSizeByTheKernel()
    {
        Trial& trial = *m_trial;
        for (const qint64 limit : {100, 30000, 150000}) {
            const int status = trial.begin({.largestFile = limit})->status();
            QVERIFY(status == Refused || (status == Done && limit > 100));
            QVERIFY(trial.position() == (status == Done ? trial.after : trial.before));
        }
    }
};

SUITE(CrashTest)

} // namespace crash_test

#include "crash_test.moc"
