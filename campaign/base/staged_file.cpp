#include "base/staged_file.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace bg {

StagedFile::StagedFile(const QString& path) : m_file(path)
{
    // Unbuffered, since QSaveFile::commit does not notice when its own last flush meets a full disk.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail(m_file.errorString());
}

void StagedFile::write(const QByteArray& bytes)
{
    // The write that fills a disk is cut short without a reason. The next one gives it.
    for (qint64 done = 0; done < bytes.size();) {
        const qint64 written = m_file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0)
            fail(m_file.errorString());
        done += written;
    }
}

void StagedFile::copy(QFile& source)
{
    constexpr qint64 chunkSize = qint64{256} * 1024;
    if (!QFileInfo::exists(m_file.fileName()))
        m_file.setPermissions(source.permissions() | QFile::ReadOwner | QFile::WriteOwner);
    while (!source.atEnd()) {
        const QByteArray chunk = source.read(chunkSize);
        if (chunk.isEmpty())
            fail(source.errorString());
        write(chunk);
    }
}

void StagedFile::commit()
{
    if (!m_file.commit())
        fail(m_file.errorString());
    syncFolder(QFileInfo(m_file.fileName()).absolutePath());
}

void StagedFile::fail(const QString& cause) const
{
    refuse(fill(Text::tr("%1 cannot be written: %2. Check that its folder exists and has room, and that no other "
                         "program has it open."),
                m_file.fileName(), cause));
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    if (const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace bg
