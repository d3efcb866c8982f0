#pragma once

class QMenu;

namespace bg {

class MainWindow;

// Adds caretakers and the balance report to the Campaign menu.
void addBotActions(QMenu& menu, MainWindow& window);

} // namespace bg
