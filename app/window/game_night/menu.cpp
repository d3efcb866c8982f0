#include "window/game_night/menu.h"

#include "referee/commands/registry.h"
#include "window/game_night/table_tools.h"
#include "window/main_window.h"

#include <QMenu>

namespace bg {

void addGameNightActions(QMenu& menu, MainWindow& window)
{
    const auto canPlan = [&window] { return window.workspace() && window.workspace()->isGmAtWork(); };
    QAction* plan = menu.addAction(menuEntryOf("plan"), &window, [&window, canPlan] {
        if (canPlan())
            showPlanner(*window.workspace(), &window);
    });
    plan->setObjectName("plan-night");
    QObject::connect(&menu, &QMenu::aboutToShow, plan, [plan, canPlan] { plan->setEnabled(canPlan()); });
    QObject::connect(&menu, &QMenu::aboutToHide, plan, [plan] { plan->setEnabled(true); });
    menu.addAction(menuEntryOf("quick-battle"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_B), &window,
                   [&window] { showQuickBattle(&window); })
        ->setObjectName("quick-battle");
    menu.addAction(menuEntryOf("matchups"), &window,
                   [&window, canPlan] { showMatchups(canPlan() ? window.workspace() : nullptr, &window); })
        ->setObjectName("matchups");
}

} // namespace bg
