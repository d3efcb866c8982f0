#pragma once

#include "store/backups.h"

namespace bg {

// Why what is at this path is no sound campaign. None if it is one, or is only locked, unreadable or too new.
std::optional<QString> damageIn(const QString& path);

// Puts a sound backup in the campaign's place, in one move. Whatever was there, sound or not, first becomes a backup
// that is never removed, and is returned.
std::optional<Backup> restoreBackup(const QString& campaignPath, int number);

// What to tell the GM afterwards.
QString restoredText(int number, const std::optional<Backup>& replaced);

} // namespace bg
