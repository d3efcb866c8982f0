#include "window/game_night/menu.h"

namespace bg {

void addGameNightActions(QMenu&, MainWindow&) {}

} // namespace bg
