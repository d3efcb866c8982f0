#pragma once

#include <QString>

namespace bg {

// A dice table's kind, modifier or result, for showing.
QString rollWord(const QString& id);
QString resultText(const QString& result, int percent);

} // namespace bg
