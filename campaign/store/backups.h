#pragma once

#include "store/database.h"

#include <QDateTime>

#include <functional>
#include <optional>
#include <vector>

// Whole copies of a campaign, in a folder beside it. What one is a copy of is in its name, so that they can be
// listed however damaged the campaign is.
namespace bg {

enum class Occasion { Turn, Upgrade, Restore };
constexpr auto enumNames(Occasion)
{
    return std::array{"turn", "upgrade", "restore"};
}

constexpr int turnBackupsKept = 10;
constexpr int upgradeBackupsKept = 3;

struct Backup {
    int number = 0; // rises with each one made
    Occasion occasion = Occasion::Turn;
    int subject = 0; // the turn to be resolved, the format to be left, or the number of the backup to be restored
    QString path;
    QDateTime madeAt;
};

// The file itself, if the path is a link: its journal and its backups lie beside that.
QString linkedFile(const QString& campaignPath);
QString backupFolder(const QString& campaignPath);
// None, unless this is the path of a backup in its folder.
std::optional<QString> campaignOfBackup(const QString& path);
// The newest first.
std::vector<Backup> backupsOf(const QString& campaignPath);
// "before turn 5"
QString occasionText(const Backup& backup);

// Refuses a damaged file. For use in Database::write, before any change.
void backUp(Database& database, Occasion occasion, int subject);
// Of the backups that may go, removes all but the numbers to be kept.
void pruneBackups(const QString& campaignPath, const std::function<bool(const Backup&)>& mayGo);

// The next place in the folder, which is made if need be. No file is there yet.
Backup newBackup(const QString& campaignPath, Occasion occasion, int subject);

} // namespace bg
