#pragma once

class QComboBox;
class QMenu;
class QString;

namespace bg {

class MainWindow;

// The choice of the GM's language. A new window, on the same campaign, then takes the place of this one.
void addLanguageMenu(QMenu& menu, MainWindow& window);

// The choice of a player's language. Each item's data is its code, and empty for the GM's.
QComboBox* languageBox(const QString& chosen);

} // namespace bg
