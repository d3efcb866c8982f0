#pragma once

#include <QDir>
#include <QFile>

namespace bg::test {

// An awkward name, less the signs that Windows allows in none.
inline QString allowedHere(QString name)
{
    return QDir::separator() == u'/' ? name : name.remove(u'*').remove(u'?');
}

inline QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeBytes(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace bg::test
