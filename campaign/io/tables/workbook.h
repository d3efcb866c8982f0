#pragma once

#include <QStringList>

namespace bg {

// Each visible sheet of an XLSX or ODS file, as cells between tabs, with a line for each row. A formula gives the value
// that was saved with it. Refuses more than `mostCharacters` in all.
QStringList readWorkbook(const QByteArray& bytes, qsizetype mostCharacters);

} // namespace bg
