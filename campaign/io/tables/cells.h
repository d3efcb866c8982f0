#pragma once

#include "io/tables/sheet.h"
#include "model/world.h"

namespace bg {

// Refuses an empty cell.
QString required(const SheetRow& row, const QString& heading);
// A hex's number, as a spreadsheet may have spoilt it, or a settlement's name.
Hex readCellPlace(const World& world, QString cell);
// For the log.
QString updateReason();

} // namespace bg
