#pragma once

#include <QString>

namespace bg {

// The lines that a reader of the mail sees. A table's row is one line, what is quoted has a > for each level, and what
// is struck out stands between ~~. Qt's own reader of HTML loses the first two.
QString textOfHtml(const QString& html);

} // namespace bg
