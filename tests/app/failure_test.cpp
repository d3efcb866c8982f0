#include "base/work_pool.h"
#include "referee/audit.h"
#include "referee/failure.h"
#include "support/own_campaign.h"
#include "support/paths.h"
#include "support/process.h"
#include "support/window_driver.h"
#include "window/guarded_application.h"

#include <QMessageBox>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSemaphore>
#include <QtConcurrentRun>

#include <stdexcept>

using namespace bg;
using namespace bg::test;

// The program, with one of the settings of preload/disk_faults.cpp.
std::unique_ptr<Biggame> startWith(const char* setting, int value, const QStringList& arguments)
{
    constexpr int never = 1000000;
    qputenv(setting, QByteArray::number(value));
    const auto unset = qScopeGuard([&] { qunsetenv(setting); });
    return std::make_unique<Biggame>(arguments, Hardship{.diskFullAt = never});
}

#ifdef Q_OS_LINUX
#define ON_LINUX_ONLY()
#else
#define ON_LINUX_ONLY() QSKIP("The faults are made by means that only Linux has.")
#endif

namespace failure_test {

class FailureTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;
    QString m_path;
    QByteArray m_start;

    void startAgain()
    {
        QDir(m_path + ".backups").removeRecursively();
        QFile::remove(m_path + "-journal");
        writeBytes(m_path, m_start);
    }

private slots:
    void init()
    {
        m_path = m_desk.emplace().path("vale.biggame");
        Session::create(m_path, fixture("vale.toml"), "1");
        m_start = bytesOf(m_path);
    }

    // The process that has to end is this test again, in a child.
    void theProgramEndsThoughCancelledWorkIsStillRunning()
    {
        if (qEnvironmentVariableIsSet("BIGGAME_LEAVE_WORK")) {
            QSemaphore hasBegun;
            workPool()->start([&hasBegun] {
                hasBegun.release();
                QThread::msleep(1500);
                QTextStream(stdout) << (qApp ? "ended in time\n" : "ended too late\n");
            });
            hasBegun.acquire();
            return;
        }
        QProcess child;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("BIGGAME_LEAVE_WORK", "1");
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"failure_test", QTest::currentTestFunction()});
        QVERIFY(child.waitForFinished(120000));
        QVERIFY(child.exitStatus() == QProcess::NormalExit && child.exitCode() == 0);
        CONTAINS(QString::fromUtf8(child.readAllStandardOutput()), "ended in time");
    }

    void whateverIsThrownIsPutIntoWords()
    {
        QVERIFY(!failureOf([] {}));
        QCOMPARE(failureOf([] { refuse("No.", "T1"); }).value_or(""), "No. (T1)");
        CONTAINS(failureOf([] { throw std::bad_alloc(); }).value_or(""), "not enough memory");
        CONTAINS(failureOf([] { throw std::out_of_range("too far"); }).value_or(""), "too far");
        CONTAINS(failureOf([] { throw 7; }).value_or(""), "fault of its own");
        CONTAINS(failureOf([] { QtConcurrent::run([] { throw std::bad_alloc(); }).waitForFinished(); }).value_or(""),
                 "not enough memory");
    }

    void simulateOnAFullDiskSaysWhatItPlayed()
    {
        ON_LINUX_ONLY();
        std::set<int> turnsAtFailures;
        for (int moment = 1;; moment += 5) {
            startAgain();
            Biggame process({"simulate", m_path, "--turns", "3"}, {.diskFullAt = moment});
            if (process.status() == Done)
                break;
            const int played = m_desk->state("vale.biggame").campaign.turn - 1;
            turnsAtFailures.insert(played);
            const QString complaint = process.complaint();
            CONTAINS(complaint, "disk is full");
            LACKS(complaint, "Nothing was changed");
            QCOMPARE(complaint.contains("Part of the work was done"), played > 0);
            CONTAINS(process.readAllStandardOutput(), fill("played %1 turn", played));
        }
        QVERIFY(turnsAtFailures.contains(0) && turnsAtFailures.contains(2));
    }

    void aCommandThatSavesAndThenFailsSaysSo()
    {
        writeBytes(m_path, bytesOf(fixture("format-2.biggame")));
        const QStringList sheet{"battle", m_path, "2", "--sheet", m_desk->path("absent/a.pdf")};
        LACKS(refusalOf([&] { Desk::run(sheet); }), "Part of the work");
        REFUSED(Desk::run(sheet + QStringList{"--reroll-field"}), "Steps saved: 1");
    }

    void aRestoreWithoutRoomGivesTheReason()
    {
        ON_LINUX_ONLY();
        Desk::run({"turn", m_path});
        const QByteArray before = bytesOf(m_path);
        CONTAINS(Biggame({"restore", m_path, "1"}, {.largestFile = 100000}).complaint(),
                 QRegularExpression("Backup 1 was not restored.*File too large"));
        QVERIFY(bytesOf(m_path) == before);
    }

    void anAnswerThatCannotBeWrittenIsTold()
    {
        for (const auto& [command, status] : {std::pair("log", Refused), std::pair("turn", Done)}) {
            QBuffer readOnly;
            readOnly.open(QIODevice::ReadOnly);
            QString complaint;
            QTextStream out(&readOnly);
            QTextStream err(&complaint);
            QCOMPARE(runCommandLine({command, m_path}, {readOnly, out, err}), status);
            CONTAINS(complaint, "could not be written out");
        }
    }

    void aTurnThatRunsOutOfMemorySaysSoAndIsWholeOrNotAtAll_data()
    {
        QTest::addColumn<QByteArray>("setting");
        QTest::newRow("outside Qt") << QByteArray("NO_MEMORY_OUTSIDE_QT_AT");
        // Qt 6.12 keeps a lock when an allocation of its own fails, and hangs.
        if (QT_VERSION < QT_VERSION_CHECK(6, 5, 0))
            QTest::newRow("anywhere") << QByteArray("NO_MEMORY_AT");
    }

    void aTurnThatRunsOutOfMemorySaysSoAndIsWholeOrNotAtAll()
    {
        ON_LINUX_ONLY();
        QFETCH(QByteArray, setting);
        int failures = 0;
        for (int at = 500; at < 1000000; at += at / 4) {
            startAgain();
            const auto process = startWith(setting.constData(), at, {"turn", m_path});
            const QString complaint = process->complaint();
            const CampaignFile file(m_path);
            QCOMPARE(audit(file).problems, QStringList());
            const bool isResolved = file.state().campaign.turn == 2;
            if (process->status() == Done) {
                QVERIFY(isResolved);
                continue;
            }
            ++failures;
            QCOMPARE(process->status(), Refused);
            CONTAINS(complaint, "not enough memory");
            if (isResolved)
                CONTAINS(complaint, QRegularExpression("Part of the work|had to stop"));
        }
        QVERIFY(failures > 3);
    }

    void theWindowOutlivesAFaultInPainting()
    {
        ON_LINUX_ONLY();
        const auto process = startWith("FAULTY_PAINTING", 1, {m_path});
        process->setReadChannel(QProcess::StandardError);
        QString said;
        while (!said.contains("faulty painting") && process->waitForReadyRead(60000))
            said += process->readAll();
        const bool hasEnded = process->waitForFinished(500);
        process->kill();
        process->status();
        CONTAINS(said, "fault of its own");
        QVERIFY(!hasEnded);
    }

    void theWindowTellsOfAFaultAndPlaysOn()
    {
        WindowDriver gm(fixture("vale.toml"));
        const auto fault = QObject::connect(&gm.workspace(), &Workspace::viewChanged, [] { throw std::bad_alloc(); });
        gm.trigger("resolve");
        gm.click("confirm");
        CONTAINS(gm.textOf("problem"), QRegularExpression("not enough memory.*\n.*Steps saved: 1"));
        gm.click("close");
        gm.trigger("undo");
        CONTAINS(gm.textOf("notice"), "not enough memory");
        QObject::disconnect(fault);
        gm.trigger("redo");
        QCOMPARE(gm.workspace().view().campaign.turn, 2);
    }

    void aFaultThatRecursIsShownOnce()
    {
        WindowDriver gm;
        for (const char* expected : {"failure", ""}) {
            tellOfFailure("<b>Again</b>", true);
            gm.settle();
            QCOMPARE(gm.dialog(), expected);
            if (auto* box = qobject_cast<QMessageBox*>(gm.top()))
                box->close();
        }
    }
};

SUITE(FailureTest)

} // namespace failure_test

#include "failure_test.moc"
