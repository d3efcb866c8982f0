#pragma once

#include <QString>

namespace bg {

// The text of a mail's part, given the character set that it declares, which may be wrong or unknown.
QString inCharset(const QByteArray& bytes, const QString& charset);

} // namespace bg
