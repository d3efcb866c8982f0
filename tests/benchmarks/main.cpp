#include "reports/translations.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("biggame-benchmarks");
    bg::installTranslations();
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
