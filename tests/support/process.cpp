#include "support/process.h"

#include "base/refusal.h"
#include "support/paths.h"

#include <QDir>

#ifdef Q_OS_LINUX
#include <csignal>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace bg::test {

Biggame::Biggame(const QStringList& arguments, const Hardship& hardship)
{
    QProcessEnvironment settings = QProcessEnvironment::systemEnvironment();
    settings.insert("LC_ALL", "C.UTF-8");
    settings.remove("LANGUAGE");
    if (hardship.killedAt > 0 || hardship.diskFullAt > 0) {
        // By way of the search path, since LD_PRELOAD cannot hold a space.
        settings.insert("LD_LIBRARY_PATH",
                        QFileInfo(test::program()).path() + u':' + settings.value("LD_LIBRARY_PATH", "/nonexistent"));
        settings.insert("LD_PRELOAD", "libdisk_faults.so");
        settings.insert(hardship.killedAt > 0 ? "KILL_AT" : "FULL_AT",
                        QString::number(hardship.killedAt + hardship.diskFullAt));
    }
    setProcessEnvironment(settings);
#ifdef Q_OS_LINUX
    setChildProcessModifier([hardship] {
        if (hardship.largestFile > 0) {
            const rlimit limit{rlim_t(hardship.largestFile), rlim_t(hardship.largestFile)};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
        }
        // Another user might not be able to reach the checkout, so root only gives up its power over permissions.
        if (hardship.isOrdinary)
            prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
    });
#endif
    start(test::program(), arguments);
    if (!waitForStarted())
        refuse("biggame did not start: " + errorString());
}

int Biggame::status()
{
    if (state() != NotRunning && !waitForFinished(120000))
        refuse("biggame hangs: " + arguments().join(u' '));
    return exitStatus() == CrashExit ? killed : exitCode();
}

QString Biggame::complaint()
{
    status();
    return QString::fromUtf8(readAllStandardError());
}

} // namespace bg::test
