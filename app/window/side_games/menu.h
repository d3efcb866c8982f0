#pragma once

#include "model/ids.h"

#include <functional>

class QMenu;
class QWidget;

namespace bg {

class MainWindow;
class Workspace;
struct ChangeSet;

// Adds the solo opponent, the pursuit and the wild beasts to the Table menu.
void addSideGameActions(QMenu& menu, MainWindow& window);
// The same games, started from a battle of the campaign. `showAtTable` opens its table, and puts that action.
void addSideGameActions(QMenu& menu, Workspace& workspace, BattleId battle,
                        const std::function<void(const QString&)>& showAtTable);

// U10: with the setting on, asks whether a step that has just been committed from `source` leads to a pursuit.
void offerPursuit(Workspace& workspace, const ChangeSet& step, QWidget& source);

} // namespace bg
