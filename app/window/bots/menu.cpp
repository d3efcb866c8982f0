#include "window/bots/menu.h"

#include "referee/commands/registry.h"
#include "window/bots/bot_dialogs.h"
#include "window/main_window.h"

#include <QMenu>

namespace bg {

void addBotActions(QMenu& menu, MainWindow& window)
{
    const auto isGmAtWork = [&window] { return window.workspace() && window.workspace()->isGmAtWork(); };
    const auto add = [&](const QString& name, const QString& text, void (*show)(Workspace&, QWidget*)) {
        QAction* action = menu.addAction(text, &window, [&window, isGmAtWork, show] {
            // The page is the parent, so that the dialog goes when the campaign is closed.
            if (isGmAtWork())
                window.workspace()->guarded([&] { show(*window.workspace(), window.centralWidget()); });
        });
        action->setObjectName(name);
        QObject::connect(&menu, &QMenu::aboutToShow, action, [=] { action->setEnabled(isGmAtWork()); });
    };
    add("caretakers", menuEntryOf("caretaker"), showCaretakers);
    add("simulate", menuEntryOf("simulate"), showSimulation);
    add("balance", menuEntryOf("balance"), showBalance);
}

} // namespace bg
