#pragma once

#include "model/ids.h"

class QMenu;

namespace bg {

class MainWindow;
class Workspace;

// Adds the solo opponent, the pursuit and the wild beasts to the Table menu.
void addSideGameActions(QMenu& menu, MainWindow& window);
// The same games, started from a battle of the campaign.
void addSideGameActions(QMenu& menu, Workspace& workspace, BattleId battle);

} // namespace bg
