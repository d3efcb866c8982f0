#include "window/language_menu.h"

namespace bg {

void addLanguageMenu(QMenu&, MainWindow&) {}

} // namespace bg
