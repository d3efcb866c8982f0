#include "reports/translations.h"
#include "support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

bg::test::Suites& bg::test::suites()
{
    static Suites all;
    return all;
}

int main(int argc, char** argv)
{
    // Neither the desktop nor its settings take part, unless a platform is asked for to watch the tests.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // For the programs that tests start.
    qputenv("BIGGAME_LANGUAGE", "en");
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("biggame-tests");
    QLocale::setDefault(QLocale::English);
    bg::installTranslations();

    QStringList arguments = QApplication::arguments();
    const auto suite = bg::test::suites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == bg::test::suites().end()) {
        qCritical("Name a test file, without its folder and ending.");
        return 2;
    }
    try {
        return QTest::qExec(suite->second().get(), arguments);
    } catch (const bg::Refusal& refusal) {
        qCritical("Unexpected refusal: %s", qPrintable(refusal.text()));
        return 1;
    }
}
