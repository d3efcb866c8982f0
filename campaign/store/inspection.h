#pragma once

#include "store/database.h"

#include <QTemporaryDir>

#include <optional>

// Looking into a campaign's file, or a backup, without changing it.
namespace bg {

// A file as it would be in the current format: itself, or a private upgraded copy.
class ReadableCopy {
public:
    explicit ReadableCopy(const QString& path);

    const QString& path() const { return m_path; }
    Database& database() { return *m_database; }

private:
    QString m_path;
    std::optional<QTemporaryDir> m_folder;
    std::optional<Database> m_database;
};

// A line for each record that names a missing one.
QStringList brokenKeysIn(Database& database);

// Before this step, the two files have the same history to the byte. SQLite compares them, which is far quicker than
// reading either.
qint64 firstUnsharedStep(Database& database, const QString& olderPath);

// The same in every copy of one campaign, of whatever format, and in no other campaign.
QString originOf(const QString& path);

} // namespace bg
