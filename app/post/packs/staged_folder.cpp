#include "post/packs/staged_folder.h"

#include "base/patiently.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QDirIterator>

#include <algorithm>

namespace bg {
namespace {

QStringList filesIn(const QDir& folder)
{
    QStringList names;
    for (QDirIterator file(folder.absolutePath(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        names << folder.relativeFilePath(file.next());
    return names;
}

bool append(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::Append) && file.write(bytes) == bytes.size()
           && file.flush();
}

bool move(const QString& name, const QDir& from, const QDir& to)
{
    return QDir().mkpath(QFileInfo(to.filePath(name)).path())
           && patiently([&] { return QFile::rename(from.filePath(name), to.filePath(name)); });
}

bool removeFolder(const QString& path)
{
    return QDir(path).removeRecursively();
}

// Earlier releases staged in hidden folders, and one that a kill left behind holds every player's secrets.
void removeHiddenStages(const QDir& folder)
{
    for (const QFileInfo& stage :
         folder.entryInfoList({".unfinished.??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks))
        removeFolder(stage.filePath());
}

} // namespace

bool StagedFolder::isUnfinished(const QString& path)
{
    return QDir(path).exists(stageName);
}

StagedFolder::StagedFolder(const QString& path)
    : m_target(path), m_stage(m_target.filePath(stageName)), m_new(m_stage.filePath("new")),
      m_old(m_stage.filePath("moving/old")), m_placed(m_stage.filePath("moving/placed")),
      m_lock(m_stage.filePath("lock"))
{
    if (path.isEmpty() || !QDir().mkpath(m_stage.path()))
        fail(path);
    // Age is no matter: the system lets nobody remove the lock of a process that lives.
    m_lock.setStaleLockTime(1);
    if (!m_lock.tryLock(200)) {
        if (m_lock.error() == QLockFile::LockFailedError)
            refuse(fill(Text::tr("Another program is writing into %1. Wait for it, or choose another folder."),
                        QDir::toNativeSeparators(path)));
        m_target.rmdir(stageName);
        fail(path);
    }
    if (!takeBack() || !removeFolder(m_new.path()) || !removeFolder(m_stage.filePath("moved")))
        fail(path);
    removeHiddenStages(m_target);
}

StagedFolder::~StagedFolder()
{
    // What cannot be put back is kept for the next run.
    if (takeBack()) {
        for (const QFileInfo& folder : m_stage.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            removeFolder(folder.filePath());
    }
    m_lock.unlock();
    m_target.rmdir(stageName);
}

void StagedFolder::fail(const QString& path) const
{
    refuse(fill(Text::tr("%1 cannot be written: it is read-only or open in another program, or something else has its "
                         "name, or the disk is full. Nothing was written; close it, or choose another folder."),
                QDir::toNativeSeparators(path)));
}

void StagedFolder::write(const QString& subfolder, const Files& files) const
{
    const QDir folder(m_new.filePath(subfolder));
    for (const auto& file : files) {
        if (!append(folder.filePath(file.first), file.second))
            fail(m_target.path());
    }
}

void StagedFolder::requireReplaceable(const QString& name) const
{
    const QFileInfo target(m_target.filePath(name));
    const QFileInfo folder(target.path());
    if (target.isDir() || (folder.exists() && !folder.isDir()))
        fail(target.isDir() ? target.filePath() : folder.filePath());
    if (QFile old(target.filePath()); old.open(QIODevice::ReadOnly) && old.read(6) == "SQLite")
        refuse(fill(Text::tr("%1 is a campaign, and is never overwritten. Choose another name."), target.filePath()));
}

void StagedFolder::commit()
{
    const QStringList names = filesIn(m_new);
    QStringList outdated = names;
    for (const QString& name : names) {
        requireReplaceable(name);
        // A draft from an earlier pack must not be sent by mistake.
        if (name.endsWith("/orders.txt"))
            outdated << QFileInfo(name).dir().filePath("mail.eml");
    }
    if (!m_stage.mkpath("moving"))
        fail(m_target.path());
    for (const QString& name : outdated) {
        if (m_target.exists(name) && !move(name, m_target, m_old))
            fail(m_target.filePath(name));
    }
    for (const QString& name : names) {
        if (!append(m_placed.filePath(name), {}) || !move(name, m_new, m_target))
            fail(m_target.filePath(name));
    }
    // After this there is nothing to take back.
    if (!patiently([&] { return m_stage.rename("moving", "moved"); }))
        fail(m_target.path());
}

// It may itself be killed at any point, and begun again.
bool StagedFolder::takeBack() const
{
    const auto remove = [&](const QString& name) {
        return (!m_target.exists(name) || QFile::remove(m_target.filePath(name)))
               && QFile::remove(m_placed.filePath(name));
    };
    const auto putBack = [&](const QString& name) {
        return m_target.exists(name) ? QFile::remove(m_old.filePath(name)) : move(name, m_old, m_target);
    };
    return std::ranges::all_of(filesIn(m_placed), remove) && std::ranges::all_of(filesIn(m_old), putBack);
}

} // namespace bg
