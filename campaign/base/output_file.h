#pragma once

#include <QString>

namespace bg {

// Writes the whole file or nothing, and never over a campaign, whatever that is called.
void writeOutputFile(const QString& path, const QByteArray& bytes);

} // namespace bg
