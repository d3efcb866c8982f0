#include "window/backups/menu.h"

#include "window/main_window.h"

#include <QAction>

namespace bg {

QAction* restoreAction(MainWindow& window)
{
    return new QAction(Text::tr("Restore a &backup…"), &window);
}

bool offerRestore(const QString&, const Refusal&, MainWindow&)
{
    return false;
}

} // namespace bg
