#pragma once

#include "store/backups.h"

// A backup is sound if `check` would pass it.
namespace bg {

struct State;

// For just after a turn's backup: checks it, and only then lets old ones go. Returns what the GM must be told, if
// anything.
QString vetNewestBackup(const QString& campaignPath, const State& now);

struct CheckedBackup : Backup {
    std::optional<bool> isSound; // none: it could not be checked
};
// The newest first.
std::vector<CheckedBackup> checkedBackupsOf(const QString& campaignPath);
QString soundnessText(const CheckedBackup& backup);

// Which backup to go back to, for a GM whose campaign is not sound.
QString lastSoundBackupText(const QString& campaignPath);

struct Restored {
    QString text;
    QString warning;
};
// A backup that opens is restored even if it is not sound, since it may be the best that there is.
Restored restoreAndCheck(const QString& campaignPath, int number);

} // namespace bg
