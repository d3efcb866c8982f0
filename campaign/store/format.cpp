#include "store/format.h"

#include "base/arithmetic.h"
#include "base/text_file.h"
#include "store/history.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace bg {

QStringList formatScripts()
{
    constexpr qint64 mostBytes = qint64{1024} * 1024;
    return {readTextFile(":/store/format_1.sql", mostBytes), readTextFile(":/store/format_2.sql", mostBytes)};
}

int checkedFormatVersion(const QString& path, int newestVersion)
{
    constexpr int headerSize = 100;
    constexpr int userVersionAt = 60;
    constexpr int applicationIdAt = 68;
    if (!QFileInfo::exists(path))
        refuse(fill(Text::tr("There is no campaign file %1. Check the path, or start a new campaign."), path));
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        refuse(fill(Text::tr("%1 cannot be read as a file. Check the path and its permissions."), path));
    const QByteArray header = file.read(headerSize);
    if (header.size() < headerSize || !header.startsWith("SQLite format 3")
        || qFromBigEndian<qint32>(header.constData() + applicationIdAt) != applicationId)
        refuse(fill(
            path.endsWith(".toml", Qt::CaseInsensitive)
                ? Text::tr("%1 is not a campaign of The Big Game. If it is a scenario, start a new campaign from it.")
                : Text::tr("%1 is not a campaign of The Big Game. Check that this is the right file."),
            path));
    const auto version = qFromBigEndian<qint32>(header.constData() + userVersionAt);
    if (version > newestVersion)
        refuse(
            fill(Text::tr("%1 is of format version %2, from a newer release; this one reads up to %3. Update The Big "
                          "Game to open it."),
                 path, version, newestVersion));
    if (version < 1)
        refuse(fill(Text::tr("%1 is damaged: it has no format version."), path));
    return version;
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
    const int version = checkedFormatVersion(path, countOf(scripts));
    if (version == scripts.size())
        return;
    Database database(path, path);
    const QString stem = fill("%1.format-%2", QFileInfo(path).absoluteFilePath(), version);
    QString backup = stem + ".backup";
    for (int number = 2; QFileInfo::exists(backup); ++number)
        backup = fill("%1-%2.backup", stem, number);
    database.run("VACUUM INTO ?", {backup});
    database.write([&] {
        applyFormat(database, scripts);
        const int turn = database.value("SELECT turn FROM campaign").toInt();
        appendStep(database, {{"step.upgrade", {{"version", scripts.size()}}}, turn}, StepKind::Barrier);
        renewRevision(database);
    });
}

} // namespace bg
