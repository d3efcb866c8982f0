#pragma once

#include <QString>

namespace bg {

// In English, as roff. Its commands are those of the registry, so it cannot fall behind them.
QString manPage();

} // namespace bg
