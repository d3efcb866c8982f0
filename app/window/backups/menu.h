#pragma once

#include "base/refusal.h"

class QAction;

namespace bg {

class MainWindow;

// For the File menu.
QAction* restoreAction(MainWindow& window);

// If the campaign would not open because it is damaged or is itself a backup, offers its backups and returns true.
bool offerRestore(const QString& path, const Refusal& refusal, MainWindow& window);

} // namespace bg
