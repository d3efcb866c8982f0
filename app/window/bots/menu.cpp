#include "window/bots/menu.h"

namespace bg {

void addBotActions(QMenu&, MainWindow&) {}

} // namespace bg
