#pragma once

#include <QString>

namespace bg {

// In English, as roff. Its commands are those of the command table, so it cannot fall behind them.
QString manPage();

} // namespace bg
