#pragma once

#include "model/ids.h"

class QMenu;

namespace bg {

class MainWindow;
class Workspace;

// Adds quick battles and the planner to the Table menu.
void addGameNightActions(QMenu& menu, MainWindow& window);

} // namespace bg
