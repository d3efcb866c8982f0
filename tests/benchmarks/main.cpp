#include "reports/translations.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <cmath>

namespace {

// Three significant digits, and never an exponent.
QString figure(double value)
{
    const double size = std::abs(value);
    return QString::number(value, 'f',
                           size >= 100 || value == std::round(value) ? 0
                           : size >= 10                              ? 1
                           : size >= 1                               ? 2
                                                                     : 3);
}

// A line for each benchmark and no heading, so that the lines of many processes make one table.
class LineReporter : public benchmark::BenchmarkReporter {
public:
    bool hasFailed() const { return m_hasFailed; }

    bool ReportContext(const Context&) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            const QStringList name{run.run_name.function_name.c_str(), run.run_name.args.c_str(),
                                   run.aggregate_name.c_str()};
            QString line = name.join(u' ').simplified().leftJustified(36);
            if (const QString error = errorOf(run); !error.isEmpty()) {
                line += " failed: " + error;
                m_hasFailed = true;
            } else {
                line += figure(run.GetAdjustedRealTime()).rightJustified(8) + u' '
                        + QString(benchmark::GetTimeUnitString(run.time_unit)).leftJustified(3);
                for (const auto& [counter, value] : run.counters)
                    line += u' ' + QString::fromStdString(counter) + u'=' + figure(value);
            }
            GetOutputStream() << line.trimmed().toStdString() << std::endl;
        }
    }

private:
    // The member has another name from release 1.8 on.
    template <class Outcome>
    static QString errorOf(const Outcome& run)
    {
        if constexpr (requires { run.error_message; })
            return QString::fromStdString(run.error_message);
        else
            return QString::fromStdString(run.skip_message);
    }

    bool m_hasFailed = false;
};

} // namespace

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
    LineReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.hasFailed() ? 1 : 0;
}
