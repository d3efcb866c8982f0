#include "packs/staged_folder.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QDirIterator>

namespace bg {

StagedFolder::StagedFolder(const QString& path) : m_target(path)
{
    if (path.isEmpty() || !QDir().mkpath(path) || !m_stage.emplace(m_target.filePath(".unfinished")).isValid())
        fail(path);
}

void StagedFolder::fail(const QString& path) const
{
    refuse(fill(
        Text::tr(
            "%1 cannot be written: it is read-only, or something else has its name, or the disk is full. Nothing was "
            "written; choose another folder."),
        QDir::toNativeSeparators(path)));
}

void StagedFolder::write(const QString& subfolder, const Files& files) const
{
    const QDir folder(m_stage->filePath(subfolder));
    for (const auto& file : files) {
        QFile staged(folder.filePath(file.first));
        if (!folder.mkpath(".") || !staged.open(QIODevice::WriteOnly) || staged.write(file.second) != file.second.size()
            || !staged.flush())
            fail(m_target.path());
    }
}

void StagedFolder::commit()
{
    const QDir stage(m_stage->path());
    QStringList names;
    for (QDirIterator file(stage.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        names << stage.relativeFilePath(file.next());
    for (const QString& name : names) {
        const QFileInfo target(m_target.filePath(name));
        const QFileInfo folder(target.path());
        if (target.isDir() || (folder.exists() && !(folder.isDir() && folder.isWritable())))
            fail(target.isDir() ? target.filePath() : folder.filePath());
        if (QFile old(target.filePath()); old.open(QIODevice::ReadOnly) && old.read(6) == "SQLite")
            refuse(
                fill(Text::tr("%1 is a campaign, and is never overwritten. Choose another name."), target.filePath()));
    }
    // What is replaced is set aside first, so that a failure half way can be taken back.
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to) {
        if (QFileInfo(to).dir().mkpath(".") && QFile::rename(from, to)) {
            moves.emplace_back(from, to);
            return;
        }
        for (auto done = moves.rbegin(); done != moves.rend(); ++done)
            QFile::rename(done->second, done->first);
        fail(m_target.path());
    };
    for (const QString& name : names) {
        // A draft from an earlier pack must not be sent by mistake.
        const QString draft = QFileInfo(name).dir().filePath("mail.eml");
        for (const QString& old :
             name.endsWith("/orders.txt") && !names.contains(draft) ? QStringList{name, draft} : QStringList{name}) {
            if (QFileInfo::exists(m_target.filePath(old)))
                move(m_target.filePath(old), stage.filePath(".replaced/" + old));
        }
        move(stage.filePath(name), m_target.filePath(name));
    }
}

} // namespace bg
