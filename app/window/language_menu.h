#pragma once

class QMenu;

namespace bg {

class MainWindow;

// The choice of the GM's language.
void addLanguageMenu(QMenu& menu, MainWindow& window);

} // namespace bg
