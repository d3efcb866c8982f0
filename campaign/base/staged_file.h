#pragma once

#include <QFile>
#include <QSaveFile>

namespace bg {

// A file that takes its name, whole and safe on disk, at commit() or not at all. Every failure is refused.
class StagedFile {
public:
    explicit StagedFile(const QString& path);

    void write(const QByteArray& bytes);
    // All of an open file. A new copy takes its permissions too, since it holds the same secrets.
    void copy(QFile& source);
    void commit();

private:
    [[noreturn]] void fail(const QString& cause) const;

    QSaveFile m_file;
};

// Makes the names in a folder outlast a power cut, where the system has a way to.
void syncFolder(const QString& path);

} // namespace bg
