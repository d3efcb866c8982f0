#pragma once

#include <QString>

namespace bg {

class MainWindow;

// Lists the backups of that campaign, restores the one chosen, and opens it. `damage` is why it would not open, if so.
void showRestore(const QString& path, const QString& damage, MainWindow& window);

} // namespace bg
