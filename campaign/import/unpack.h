#pragma once

#include <QByteArray>
#include <QString>

namespace bg {

// Refuses a larger file without reading it.
QByteArray readBytes(const QString& path, qint64 mostBytes);

// Gzip, zlib or zstd, told by their first bytes. Refuses more than `mostBytes` before allocating any of it.
QByteArray unpack(const QByteArray& packed, qint64 mostBytes);

} // namespace bg
