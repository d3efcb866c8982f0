#include "store/verdicts.h"

#include "base/text.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace bg {
namespace {

QString notePath(const QString& campaignPath)
{
    return QDir(backupFolder(campaignPath)).filePath(".checked.json");
}

QString keyOf(const Backup& backup)
{
    const QFileInfo file(backup.path);
    return fill("%1 %2 %3", file.fileName(), file.size(), file.lastModified().toMSecsSinceEpoch());
}

} // namespace

Verdicts::Verdicts(const QString& campaignPath) : m_campaignPath(campaignPath)
{
    constexpr qint64 mostBytes = qint64{1024} * 1024;
    if (QFile file(notePath(campaignPath)); file.open(QIODevice::ReadOnly))
        m_byFile = QJsonDocument::fromJson(file.read(mostBytes)).object();
}

std::optional<bool> Verdicts::isSound(const Backup& backup) const
{
    const QJsonValue verdict = m_byFile.value(keyOf(backup));
    return verdict.isBool() ? std::optional(verdict.toBool()) : std::nullopt;
}

void Verdicts::note(const Backup& backup, bool isSound)
{
    m_byFile[keyOf(backup)] = isSound;
}

// Not staged: a note that is cut short is no JSON, and so holds no verdict.
void Verdicts::save() const
{
    QJsonObject current;
    for (const Backup& backup : backupsOf(m_campaignPath)) {
        if (const std::optional<bool> verdict = isSound(backup))
            current[keyOf(backup)] = *verdict;
    }
    if (QFile file(notePath(m_campaignPath)); !current.isEmpty() && file.open(QIODevice::WriteOnly))
        file.write(QJsonDocument(current).toJson());
}

} // namespace bg
