#pragma once

#include <QByteArray>

namespace bg {

// Gzip, zlib or zstd, told by their first bytes. Refuses more than `mostBytes` before allocating any of it.
QByteArray unpack(const QByteArray& packed, qint64 mostBytes);

} // namespace bg
