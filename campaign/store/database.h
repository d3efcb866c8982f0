#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>
#include <memory>

namespace bg {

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

private:
    void configure();
    void setPragma(const QString& name, const QString& setting, const QString& readBack);
    void transact(const QString& begin, const std::function<void()>& work);
    [[noreturn]] void fail(const QSqlError& error) const;

    // Declared first, so that it is removed last.
    struct Registration {
        QString name;
        ~Registration();
    } m_registration;
    QString m_shownPath;
    QSqlDatabase m_connection;
    std::map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

} // namespace bg
