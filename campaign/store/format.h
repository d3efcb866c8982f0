#pragma once

#include "store/database.h"

#include <QStringList>

// Which files are campaigns, and how an older one becomes a current one.
namespace bg {

constexpr int applicationId = 0x42696747; // "BigG"

// The frozen SQL of each format version: the first makes the file, and each further one upgrades it.
QStringList formatScripts();

// Refuses, without opening it as a database, a file that is missing, foreign, or newer than `newestVersion`.
int checkedFormatVersion(const QString& path, int newestVersion);

// Runs the scripts that the file has not had. For use inside a transaction.
void applyFormat(Database& database, const QStringList& scripts);

// Backs an older file up beside itself, and upgrades it in one transaction that undo cannot cross.
void upgradeIfOlder(const QString& path, const QStringList& scripts);

} // namespace bg
