#include "window/backups/menu.h"

#include "referee/commands/registry.h"
#include "store/restore.h"
#include "window/backups/restore_dialog.h"
#include "window/main_window.h"

#include <QAction>
#include <QFileDialog>

namespace bg {

QAction* restoreAction(MainWindow& window)
{
    auto* action = new QAction(menuEntryOf("restore"), &window);
    action->setObjectName("restore");
    QObject::connect(action, &QAction::triggered, &window, [&window] {
        // A backup will do, since the campaign itself may be what is lost.
        const QString path =
            window.workspace()
                ? window.workspace()->session().file().path()
                : QFileDialog::getOpenFileName(&window, Text::tr("Choose the campaign, or one of its backups"), {},
                                               Text::tr("Campaigns and backups (*.biggame *.backup);;All files (*)"));
        if (!path.isEmpty())
            showRestore(campaignOfBackup(path).value_or(path), {}, window);
    });
    return action;
}

bool offerRestore(const QString& path, MainWindow& window)
{
    if (const std::optional<QString> campaign = campaignOfBackup(path)) {
        showRestore(*campaign, {}, window);
        return true;
    }
    const std::optional<QString> damage = backupsOf(path).empty() ? std::nullopt : damageIn(path);
    if (damage)
        showRestore(path, *damage, window);
    return damage.has_value();
}

} // namespace bg
