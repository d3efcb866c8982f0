#pragma once

#include <QFile>

namespace bg::test {

// The most memory that this process has held, in MB; 0 where there is no /proc. Run a benchmark alone to have its own.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

} // namespace bg::test
