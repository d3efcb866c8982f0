#include "window/campaign_files.h"

#include "base/names.h"
#include "store/backups.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>

namespace bg {
namespace {

constexpr int mostRecentFiles = 8;

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberFile(const QString& path)
{
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, mostRecentFiles));
}

QDir campaignFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QSettings().value("folder", QDir(documents).filePath("The Big Game")).toString();
}

void leaveProgramFolder()
{
    const bool isThere = QDir::current() == QDir(QCoreApplication::applicationDirPath()) || QDir::current().isRoot();
    if (isThere && !QDir::setCurrent(campaignFolder().path()))
        QDir::setCurrent(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
}

QString freeCampaignPath(const QString& stem)
{
    const auto pathOf = [](const QString& name) { return campaignFolder().filePath(name + ".biggame"); };
    const auto isTaken = [&](const QString& name) {
        return QFileInfo::exists(pathOf(name)) || !backupsOf(pathOf(name)).empty();
    };
    return pathOf(freeName(stem, isTaken));
}

} // namespace bg
