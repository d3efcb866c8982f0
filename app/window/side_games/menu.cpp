#include "window/side_games/menu.h"

namespace bg {

void addSideGameActions(QMenu&, MainWindow&) {}
void addSideGameActions(QMenu&, Workspace&, BattleId) {}

} // namespace bg
