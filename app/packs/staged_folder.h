#pragma once

#include "packs/mail.h"

#include <QDir>
#include <QTemporaryDir>

namespace bg {

// Files for a folder, which appear there only once all are written. Refuses a folder that cannot take them.
class StagedFolder {
public:
    explicit StagedFolder(const QString& path);

    // `subfolder` may be empty. Safe to call from several threads.
    void write(const QString& subfolder, const Files& files) const;
    // Replaces the files of the same names, and leaves the GM's own alone.
    void commit();

private:
    [[noreturn]] void fail(const QString& path) const;

    QDir m_target;
    std::optional<QTemporaryDir> m_stage;
};

} // namespace bg
