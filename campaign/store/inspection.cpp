#include "store/inspection.h"

#include "base/text.h"
#include "store/format.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

#include <QScopeGuard>
#include <algorithm>

namespace bg {
namespace {

// Rows of history are only ever added, so the same row has the same rowid in both files.
qint64 firstUnsharedIn(Database& database, const QString& table, const QString& stepColumn, qint64 otherwise)
{
    QStringList differences;
    database.run("SELECT name FROM pragma_table_info(?, 'main')", {table},
                 [&](const QSqlQuery& row) { differences << fill("a.%1 IS NOT b.%1", row.value(0).toString()); });
    const QVariant changed = database.value(
        fill("SELECT min(min(a.%2, coalesce(b.%2, a.%2))) FROM older.%1 a NOT INDEXED LEFT JOIN main.%1 b "
             "ON b.rowid = a.rowid WHERE %3",
             table, stepColumn, differences.join(" OR ")));
    const QVariant added = database.value(
        fill("SELECT min(%2) FROM main.%1 NOT INDEXED WHERE rowid > (SELECT coalesce(max(rowid), 0) FROM older.%1)",
             table, stepColumn));
    return std::min(changed.isNull() ? otherwise : changed.toLongLong(),
                    added.isNull() ? otherwise : added.toLongLong());
}

} // namespace

ReadableCopy::ReadableCopy(const QString& path) : m_path(path)
{
    checkHeader(path);
    if (formatOf(m_database.emplace(path, path)) == currentFormat())
        return;
    const QTemporaryDir& folder = m_folder.emplace();
    if (!folder.isValid())
        refuse(fill(Text::tr("%1 cannot be made: %2."), QDir::tempPath(), folder.errorString()));
    m_path = folder.filePath("upgraded");
    makeUpgradedCopy(path, m_path);
    m_database.emplace(m_path, path);
}

QStringList brokenKeysIn(Database& database)
{
    QStringList problems;
    database.run("PRAGMA foreign_key_check", {}, [&](const QSqlQuery& row) {
        problems << fill(Text::tr("The table “%1” names a missing record of “%2”."), row.value(0).toString(),
                         row.value(2).toString());
    });
    return problems;
}

qint64 firstUnsharedStep(Database& database, const QString& olderPath)
{
    database.run("ATTACH ? AS older", {sqliteUri(olderPath) + "?mode=ro"});
    const auto detach = qScopeGuard([&] { static_cast<void>(attempt([&] { database.run("DETACH older"); })); });
    const qint64 end = database.value("SELECT max(id) + 1 FROM older.step").toLongLong();
    qint64 first = firstUnsharedIn(database, "step", "id", end);
    for (const char* table : {"step_change", "step_event", "step_roll"})
        first = std::min(first, firstUnsharedIn(database, table, "step", end));
    return first;
}

QString originOf(const QString& path)
{
    checkHeader(path);
    return Database(path, path)
        .value("SELECT s.made_at || e.args FROM step s JOIN step_event e ON e.step = s.id "
               "WHERE s.id = 1 AND e.position = 0")
        .toString();
}

} // namespace bg
