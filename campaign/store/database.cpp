#include "store/database.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

namespace bg {

Database::Registration::~Registration()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path, QString shownPath)
    : m_registration{QUuid::createUuid().toString()}, m_shownPath(std::move(shownPath)),
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name))
{
    // mode=rw keeps the driver from creating a file that is missing.
    m_connection.setDatabaseName(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded)
                                 + "?mode=rw");
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=10000");
    if (!m_connection.open())
        fail(m_connection.lastError());
    configure();
}

Database::~Database() = default;

void Database::configure()
{
    setPragma("trusted_schema", "OFF", "0");
    setPragma("foreign_keys", "ON", "1");
    setPragma("synchronous", "EXTRA", "3");
}

// A pragma that does not take fails silently.
void Database::setPragma(const QString& name, const QString& setting, const QString& readBack)
{
    run("PRAGMA " + name + " = " + setting);
    if (value("PRAGMA " + name).toString() != readBack)
        refuse(fill(Text::tr("SQLite would not set %1 for %2. Close other programs that have it open."), name,
                    m_shownPath));
}

void Database::run(const QString& sql, const QVariantList& values, const RowReader& readRow)
{
    std::unique_ptr<QSqlQuery>& statement = m_statements[sql];
    if (!statement) {
        auto query = std::make_unique<QSqlQuery>(m_connection);
        query->setForwardOnly(true);
        if (!query->prepare(sql))
            fail(query->lastError());
        statement = std::move(query);
    }
    // One unfinished query would lock out every other writer.
    const auto finish = qScopeGuard([&] { statement->finish(); });
    for (int i = 0; i < values.size(); ++i) {
        const bool isText = values[i].typeId() == QMetaType::QString;
        statement->bindValue(i, isText && values[i].toString().isNull() ? QStringLiteral("") : values[i]);
    }
    if (!statement->exec())
        fail(statement->lastError());
    while (readRow && statement->next())
        readRow(*statement);
    if (statement->lastError().isValid())
        fail(statement->lastError());
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QVariant found;
    run(sql, values, [&](const QSqlQuery& row) { found = row.value(0); });
    return found;
}

void Database::runScript(const QString& script)
{
    for (const QString& paragraph : script.split("\n\n")) {
        QStringList lines = paragraph.split(u'\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith("--"); });
        if (!lines.isEmpty())
            run(lines.join(u'\n'));
    }
}

void Database::transact(const QString& begin, const std::function<void()>& work)
{
    run(begin);
    auto rollBack = qScopeGuard([&] { QSqlQuery("ROLLBACK", m_connection).finish(); });
    work();
    run("COMMIT");
    rollBack.dismiss();
}

void Database::write(const std::function<void()>& work)
{
    // A copy of a file in WAL mode would lack its latest steps, and GMs copy these files.
    setPragma("journal_mode", "DELETE", "delete");
    transact("BEGIN IMMEDIATE", [&] {
        setPragma("defer_foreign_keys", "ON", "1");
        work();
    });
}

void Database::read(const std::function<void()>& work)
{
    transact("BEGIN", work);
}

void Database::fail(const QSqlError& error) const
{
    enum PrimaryCode { Busy = 5, Locked = 6, ReadOnly = 8, InputOutput = 10, Full = 13, CannotOpen = 14 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
    case Locked:
        refuse(fill(Text::tr("%1 is in use by another program. Try again when that has finished."), m_shownPath));
    case ReadOnly:
    case CannotOpen:
        refuse(fill(Text::tr("%1 cannot be written. Check that it and its folder are not read-only."), m_shownPath));
    case InputOutput:
    case Full:
        refuse(fill(Text::tr("%1 could not be read or saved: the disk is full or failing. Nothing was changed."),
                    m_shownPath));
    default:
        refuse(fill(Text::tr("%1 is damaged (%2). Nothing was changed; go back to a copy of it."), m_shownPath,
                    error.databaseText().isEmpty() ? error.text() : error.databaseText()));
    }
}

} // namespace bg
