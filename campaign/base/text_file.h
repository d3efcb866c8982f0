#pragma once

#include <QString>

class QIODevice;

namespace bg {

// Text as people save it: UTF-8, -16 or -32, else Windows-1252, with any line ends. Refuses what is not text.
QString decodeText(const QByteArray& bytes, const QString& source);

// These refuse a larger file without reading it.
QByteArray readBytes(const QString& path, qint64 mostBytes);
QString readText(QIODevice& device, const QString& source, qint64 mostBytes);
QString readTextFile(const QString& path, qint64 mostBytes);

} // namespace bg
