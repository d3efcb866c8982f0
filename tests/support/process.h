#pragma once

#include <QProcess>

namespace bg::test {

// What stands in a process's way. Linux only.
struct Hardship {
    int killedAt = 0;        // a moment of preload/disk_faults.cpp
    int diskFullAt = 0;      // likewise
    qint64 largestFile = 0;  // in bytes, enforced by the kernel
    bool isOrdinary = false; // bound by permissions, even if it is root's
};

// The built biggame, started at once.
class Biggame : public QProcess {
public:
    explicit Biggame(const QStringList& arguments, const Hardship& hardship = {});

    static constexpr int killed = -1;
    // Waits for the exit status.
    int status();
    // Waits for all that it wrote to standard error.
    QString complaint();
};

} // namespace bg::test
