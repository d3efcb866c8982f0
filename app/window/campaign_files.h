#pragma once

#include <QDir>

// Where the GM's campaigns are kept.
namespace bg {

QStringList recentFiles();
void rememberFile(const QString& path);

// For new campaigns. It may not exist yet.
QDir campaignFolder();
// A menu entry starts the program in its own folder, where every file dialog would then begin.
void leaveProgramFolder();
// In campaignFolder(), numbered if the name is taken.
QString freeCampaignPath(const QString& stem);

} // namespace bg
