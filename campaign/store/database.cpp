#include "store/database.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

#include <new>

namespace bg {
namespace {

QSqlDatabase newConnection(const QString& name)
{
    // A newer Qt than Debian 12's has no drivers without an application, and crashes on a connection that lacks one.
    if (!QCoreApplication::instance() && !QSqlDatabase::isDriverAvailable("QSQLITE"))
        refuse(Text::tr("Qt's SQLite driver could not be loaded. Install the app again. A program of your own must "
                        "make a QCoreApplication first."));
    return QSqlDatabase::addDatabase("QSQLITE", name);
}

} // namespace

std::unique_lock<std::recursive_mutex> exclusiveFileUse()
{
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

QString sqliteUri(const QString& path)
{
    // QUrl would make a host of the server in //server/share, and SQLite refuses any host.
    const QString whole = QFileInfo(path).absoluteFilePath();
    return (whole.startsWith(u'/') ? "file://" : "file:///")
           + QString::fromLatin1(QUrl::toPercentEncoding(whole, "/:"));
}

Database::Registration::~Registration()
{
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path, QString shownPath)
    : m_file(path), m_registration{QUuid::createUuid().toString()}, m_shownPath(std::move(shownPath)),
      m_connection(newConnection(m_registration.name))
{
    // mode=rw keeps the driver from creating a file that is missing.
    m_connection.setDatabaseName(sqliteUri(path) + "?mode=rw");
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
#ifdef Q_OS_MACOS
    // There a plain fsync leaves the data in the drive's cache.
    setPragma("fullfsync", "ON", "1");
#endif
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
    checkLength();
    work();
    run("COMMIT");
    rollBack.dismiss();
}

// SQLite notices whole pages that are missing, but takes zeros for the rest of one that is cut short.
void Database::checkLength()
{
    const qint64 pages = value("PRAGMA page_count").toLongLong();
    const qint64 pageSize = value("PRAGMA page_size").toLongLong();
    const qint64 size = QFileInfo(m_file.fileName()).size();
    if (size % pageSize != 0 && size < pages * pageSize)
        failAsDamaged(Text::tr("its end is missing"));
}

void Database::write(const std::function<void()>& work)
{
    // SQLite would object only at the first change, by when a backup may have been made in vain.
    if (!QFileInfo(m_file.fileName()).isWritable())
        failAsReadOnly();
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

QStringList Database::faults()
{
    QStringList found;
    run("PRAGMA integrity_check", {}, [&](const QSqlQuery& row) { found << row.value(0).toString(); });
    found.removeAll("ok");
    return found;
}

void Database::refuseIfFaulty()
{
    if (const QStringList found = faults(); !found.isEmpty())
        failAsDamaged(found.front().section(u'\n', -1));
}

QFile& Database::bytes()
{
    if (!(m_file.isOpen() ? m_file.seek(0) : m_file.open(QIODevice::ReadOnly)))
        refuse(fill(Text::tr("%1 cannot be read as a file. Check the path and its permissions."), m_shownPath));
    return m_file;
}

void Database::fail(const QSqlError& error) const
{
    enum Code {
        Busy = 5,
        Locked = 6,
        NoMemory = 7,
        ReadOnly = 8,
        InputOutput = 10,
        Full = 13,
        CannotOpen = 14,
        Moved = 1032
    };
    const int code = error.nativeErrorCode().toInt();
    switch (code == Moved ? Busy : code & 0xff) {
    case Busy:
    case Locked:
        throw FileFailure(
            fill(Text::tr("%1 is in use by another program. Try again when that has finished."), m_shownPath));
    case NoMemory:
        throw std::bad_alloc();
    case ReadOnly:
    case CannotOpen:
        failAsReadOnly();
    case InputOutput:
    case Full:
        throw FileFailure(fill(
            Text::tr(
                "%1 could not be read or saved: the disk is full or failing. It is as its last saved step left it."),
            m_shownPath));
    default:
        failAsDamaged(error.databaseText().isEmpty() ? error.text() : error.databaseText());
    }
}

void Database::failAsReadOnly() const
{
    throw FileFailure(
        fill(Text::tr("%1 cannot be written. Check that it and its folder are not read-only."), m_shownPath));
}

void Database::failAsDamaged(const QString& cause) const
{
    throw Damage(
        fill(Text::tr("%1 is damaged (%2). Nothing was changed; go back to a copy of it."), m_shownPath, cause));
}

} // namespace bg
