#pragma once

#include <QString>

class QAction;

namespace bg {

class MainWindow;

// For the File menu.
QAction* restoreAction(MainWindow& window);

// If the campaign would not open because it is damaged or is itself a backup, offers its backups and returns true.
bool offerRestore(const QString& path, MainWindow& window);

} // namespace bg
