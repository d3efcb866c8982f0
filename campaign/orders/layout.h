#pragma once

#include "orders/quoting.h"

// How orders are spread over lines.
namespace bg {

// Joins a wrapped line to its start, and puts a heading such as "Silver Host:" or "If they attack:" before each line
// that it governs.
std::vector<TextLine> wholeLines(const std::vector<TextLine>& lines, const Directory& directory, Season now);

} // namespace bg
