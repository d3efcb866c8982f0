#pragma once

#include "base/refusal.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace bg {

// The file could not be read or written.
struct FileFailure : Refusal {
    using Refusal::Refusal;
};

// What is at the path is no sound campaign, so that a backup may be the mend.
struct Damage : FileFailure {
    using FileFailure::FileFailure;
};

// Closing any handle to a file drops all the locks that the process has on it. So whoever opens a campaign, as a
// database or as bytes, holds this until it is closed.
std::unique_lock<std::recursive_mutex> exclusiveFileUse();

// The file as SQLite wants it named when a mode is to follow.
QString sqliteUri(const QString& path);

// One short-lived connection to an existing SQLite file. Every failure is refused in the user's terms.
// No connection outlives an operation, so no lock lingers and a file that a sync program replaces is simply read anew.
class Database {
public:
    // `shownPath` is the name to use in messages.
    Database(const QString& path, QString shownPath);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    using RowReader = std::function<void(const QSqlQuery&)>;
    void run(const QString& sql, const QVariantList& values = {}, const RowReader& readRow = {});
    QVariant value(const QString& sql, const QVariantList& values = {});
    // Statements separated by blank lines.
    void runScript(const QString& script);

    // All or nothing. Foreign keys are checked at the end.
    void write(const std::function<void()>& work);
    // One consistent picture of the file.
    void read(const std::function<void()>& work);

    const QString& shownPath() const { return m_shownPath; }
    // What SQLite finds wrong with the file's pages, indexes and constraints.
    QStringList faults();
    void refuseIfFaulty();
    // The file itself, from its start. For use in write(), before anything is changed.
    QFile& bytes();

private:
    void configure();
    void setPragma(const QString& name, const QString& setting, const QString& readBack);
    void transact(const QString& begin, const std::function<void()>& work);
    void checkLength();
    [[noreturn]] void fail(const QSqlError& error) const;
    [[noreturn]] void failAsReadOnly() const;
    [[noreturn]] void failAsDamaged(const QString& cause) const;

    // These three are declared first, so that they outlast the connection.
    std::unique_lock<std::recursive_mutex> m_use = exclusiveFileUse();
    QFile m_file;
    struct Registration {
        QString name;
        ~Registration();
    } m_registration;
    QString m_shownPath;
    QSqlDatabase m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

} // namespace bg
