#include "base/text.h"
#include "cli/command_line.h"
#include "cli/help.h"
#include "cli/terminal.h"
#include "map_view/map_style.h"
#include "referee/biggame.h"
#include "referee/failure.h"
#include "reports/translations.h"
#include "window/campaign_files.h"
#include "window/guarded_application.h"
#include "window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTextStream>

#include <cstdio>
#include <cstdlib>
#include <exception>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace {

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

void ignoreRuntimeFolderWarning(QtMsgType, const QMessageLogContext&, const QString& message)
{
    if (!message.startsWith("QStandardPaths"))
        QTextStream(stderr) << message << '\n';
}

void describeApplication()
{
    QCoreApplication::setOrganizationName("biggame");
    QCoreApplication::setApplicationName("biggame");
    QCoreApplication::setApplicationVersion(BIGGAME_VERSION);
#ifdef Q_OS_WIN
    // The portable copy has this folder, and leaves the registry alone.
    if (const QFileInfo settings(QCoreApplication::applicationDirPath() + "/settings"); settings.isDir()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.filePath());
    }
#endif
    bg::installTranslations();
    bg::adoptChosenLanguage();
}

int runWindow(int argc, char** argv, const QString& campaign)
{
    const bg::GuardedApplication application(argc, argv);
    describeApplication();
    bg::style::addBundledFonts();
    QApplication::setApplicationDisplayName(Text::tr("The Big Game"));
    // A campaign that is named may be so by a relative path.
    if (campaign.isEmpty())
        bg::leaveProgramFolder();
    // On the heap, since a change of language replaces it.
    auto* window = new bg::MainWindow(campaign);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return QApplication::exec();
}

int runWithoutWindow(char** argv, const QStringList& arguments)
{
    // Qt is given only the program's name, so that it takes no argument for one of its own.
    int count = 1;
    std::unique_ptr<QCoreApplication> application;
    if (bg::needsFonts(arguments)) {
        // Else Qt warns on standard error, though it has no use for the folder.
        if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
            qInstallMessageHandler(ignoreRuntimeFolderWarning);
        application = biggame::makeApplication(count, argv);
    } else {
        application = std::make_unique<QCoreApplication>(count, argv);
    }
    describeApplication();
    const std::unique_ptr<QIODevice> in = bg::standardStream(stdin);
    const std::unique_ptr<QIODevice> output = bg::standardStream(stdout);
    const std::unique_ptr<QIODevice> errors = bg::standardStream(stderr);
    QTextStream out(output.get());
    QTextStream err(errors.get());
    if (!bg::asksForWindow(arguments))
        return bg::runCommandLine(arguments, {*in, out, err});
    err << Text::tr("There is no display, so the window cannot open. These commands need none.") << '\n'
        << bg::generalHelp() << '\n';
    return bg::Refused;
}

// Under `ulimit -v`, the 64 MB that glibc reserves for each thread would use up the allowance.
void spareAddressSpace()
{
#ifdef __GLIBC__
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

// For what nothing can catch, as when a destructor throws. A step that was cut short is rolled back at the next
// opening.
[[noreturn]] void endWithPlainWords()
{
    try {
        // Not by a QTextStream, which waits for a lock that the failed call may still hold.
        const QString advice = Text::tr("The program had to stop. Look at the campaign before you repeat this.");
        std::fputs(qUtf8Printable(bg::causeOfFailure() + u'\n' + advice + u'\n'), stderr);
    } catch (...) {
        std::fputs("There is not enough memory, and the program had to stop. What was saved is safe.\n", stderr);
    }
    std::_Exit(bg::Refused);
}

} // namespace

int main(int argc, char** argv)
{
    std::set_terminate(endWithPlainWords);
    spareAddressSpace();
    // Qt warns on standard error, at every run, about a locale that is not UTF-8.
    if (qEnvironmentVariableIsEmpty("LANG") && qEnvironmentVariableIsEmpty("LC_ALL"))
        qputenv("LANG", "C.UTF-8");
    const QStringList arguments = bg::programArguments(argc, argv);
    return bg::asksForWindow(arguments) && hasDisplay() ? runWindow(argc, argv, arguments.value(0))
                                                        : runWithoutWindow(argv, arguments);
}
