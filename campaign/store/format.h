#pragma once

#include "store/database.h"

#include <QStringList>

// Which files are campaigns, and how an older one becomes a current one.
namespace bg {

constexpr int applicationId = 0x42696747; // "BigG"

// The frozen SQL of each format version: the first makes the file, and each further one upgrades it.
QStringList formatScripts();
int currentFormat();

// Refuses, without opening it as a database, a file that is missing, foreign, or newer than `newestVersion`.
void checkHeader(const QString& path, int newestVersion = currentFormat());

// For use inside a transaction. The header alone may still show an upgrade that was cut short and is to be rolled back.
int formatOf(Database& database, int newestVersion = currentFormat());
// Runs the scripts that the file has not had. For use inside a transaction.
void applyFormat(Database& database, const QStringList& scripts);

// Backs an older file up, and upgrades it in one transaction that undo cannot cross. No backup, no upgrade.
void upgradeIfOlder(const QString& path, const QStringList& scripts = formatScripts());
// Leaves the file as it is, and writes what it would be after an upgrade to `copyPath`, which must be new.
void makeUpgradedCopy(const QString& path, const QString& copyPath);

} // namespace bg
