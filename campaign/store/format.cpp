#include "store/format.h"

#include "base/arithmetic.h"
#include "base/text_file.h"
#include "model/common_events.h"
#include "store/backups.h"
#include "store/history.h"

#include <QFileInfo>
#include <QtEndian>

namespace bg {
namespace {

int checkedVersion(const QString& path, int version, int newestVersion)
{
    if (version > newestVersion)
        refuse(
            fill(Text::tr("%1 is of format version %2, from a newer release; this one reads up to %3. Update The Big "
                          "Game to open it."),
                 path, version, newestVersion));
    if (version < 1)
        throw Damage(fill(Text::tr("%1 is damaged: it has no format version."), path));
    return version;
}

void upgrade(Database& database, const QStringList& scripts)
{
    applyFormat(database, scripts);
    const int turn = database.value("SELECT turn FROM campaign").toInt();
    appendStep(database, {events::upgradeStep(scripts.size()), turn}, StepKind::Barrier);
    renewRevision(database);
}

} // namespace

QStringList formatScripts()
{
    constexpr qint64 mostBytes = qint64{1024} * 1024;
    constexpr int newest = 6;
    QStringList scripts;
    for (int version = 1; version <= newest; ++version)
        scripts << readTextFile(fill(":/store/format_%1.sql", version), mostBytes);
    return scripts;
}

int currentFormat()
{
    static const int version = countOf(formatScripts());
    return version;
}

void checkHeader(const QString& path, int newestVersion)
{
    constexpr int headerSize = 100;
    constexpr int userVersionAt = 60;
    constexpr int applicationIdAt = 68;
    if (!QFileInfo::exists(path))
        throw Damage(fill(Text::tr("There is no campaign file %1. Check the path, or start a new campaign."), path));
    const auto use = exclusiveFileUse();
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        refuse(fill(Text::tr("%1 cannot be read as a file. Check the path and its permissions."), path));
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || !header.startsWith("SQLite format 3")
        || qFromBigEndian<qint32>(header.constData() + applicationIdAt) != applicationId)
        throw Damage(fill(
            path.endsWith(".toml", Qt::CaseInsensitive)
                ? Text::tr("%1 is not a campaign of The Big Game. If it is a scenario, start a new campaign from it.")
                : Text::tr("%1 is not a campaign of The Big Game. Check that this is the right file."),
            path));
    checkedVersion(path, qFromBigEndian<qint32>(header.constData() + userVersionAt), newestVersion);
}

int formatOf(Database& database, int newestVersion)
{
    return checkedVersion(database.shownPath(), database.value("PRAGMA user_version").toInt(), newestVersion);
}

void applyFormat(Database& database, const QStringList& scripts)
{
    for (const QString& script : scripts.mid(database.value("PRAGMA user_version").toInt()))
        database.runScript(script);
    database.run(fill("PRAGMA application_id = %1", applicationId));
    database.run(fill("PRAGMA user_version = %1", scripts.size()));
}

void upgradeIfOlder(const QString& path, const QStringList& scripts)
{
    checkHeader(path, countOf(scripts));
    Database database(path, path);
    database.write([&] {
        const int version = formatOf(database, countOf(scripts));
        if (version == scripts.size())
            return;
        backUp(database, Occasion::Upgrade, version);
        upgrade(database, scripts);
    });
}

void makeUpgradedCopy(const QString& path, const QString& copyPath)
{
    Database(path, path).run("VACUUM INTO ?", {copyPath});
    Database copy(copyPath, path);
    copy.write([&] { upgrade(copy, formatScripts()); });
}

} // namespace bg
