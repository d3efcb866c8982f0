#include "store/earlier_backups.h"

#include "base/patiently.h"
#include "base/staged_file.h"
#include "base/text.h"
#include "store/backups.h"

#include <QDir>

namespace bg {
namespace {

QString earlierPath(const QString& campaignPath, int number)
{
    const QFileInfo file(linkedFile(campaignPath));
    const QString ending = file.suffix().isEmpty() ? QString() : u'.' + file.suffix();
    return file.dir().filePath(file.completeBaseName() + (number == 1 ? "-earlier" : fill("-earlier-%1", number))
                               + ending);
}

int firstFreeNumber(const QString& campaignPath)
{
    const auto isTaken = [](const QString& path) {
        return QFileInfo::exists(path) || QFileInfo::exists(backupFolder(path));
    };
    int number = 1;
    while (isTaken(earlierPath(campaignPath, number)))
        ++number;
    return number;
}

} // namespace

QString setBackupsAside(const QString& campaignPath)
{
    if (backupsOf(campaignPath).empty())
        return {};
    const QString folder = backupFolder(campaignPath);
    QString aside = backupFolder(earlierPath(campaignPath, firstFreeNumber(campaignPath)));
    if (!patiently([&] { return QDir().rename(folder, aside); }))
        refuse(fill(Text::tr("%1 holds the backups of an earlier campaign. Move it away, or choose another name."),
                    folder));
    syncFolder(QFileInfo(folder).path());
    return aside;
}

QString earlierBackupsText(const QString& campaignPath)
{
    const int number = firstFreeNumber(campaignPath) - 1;
    const QString path = earlierPath(campaignPath, number);
    if (number == 0 || QFileInfo::exists(path))
        return {};
    return fill(Text::tr("The backups of an earlier campaign of this name are kept in %1. They can be restored as %2."),
                QDir::toNativeSeparators(backupFolder(path)), QFileInfo(path).fileName());
}

} // namespace bg
