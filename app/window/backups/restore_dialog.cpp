#include "window/backups/restore_dialog.h"

#include "store/restore.h"
#include "window/dialogs/form_dialog.h"
#include "window/main_window.h"
#include "window/markup.h"

#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace bg {
namespace {

QTreeWidget* listOf(const std::vector<Backup>& backups)
{
    auto* list = new QTreeWidget;
    list->setObjectName("backups");
    list->setAccessibleName(Text::tr("Backups"));
    list->setHeaderLabels({Text::tr("Backup"), Text::tr("The campaign as it was"), Text::tr("Made on")});
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const Backup& backup : backups) {
        auto* row = new QTreeWidgetItem(
            list, {QString::number(backup.number), occasionText(backup), backup.madeAt.toString("yyyy-MM-dd HH:mm")});
        row->setData(0, Qt::UserRole, backup.number);
    }
    return list;
}

// The newest that is sound, and that the GM has not turned away from before.
int likeliestRow(const std::vector<Backup>& backups)
{
    const auto found = std::ranges::find_if(
        backups, [](const Backup& backup) { return backup.occasion != Occasion::Restore && !damageIn(backup.path); });
    return found == backups.end() ? 0 : static_cast<int>(found - backups.begin());
}

void restoreAndOpen(const QString& path, int number, MainWindow& window)
{
    const QString done = restoredText(number, restoreBackup(path, number));
    window.openCampaign(path);
    // Queued, since a notice is placed within a page that is laid out.
    if (Workspace* workspace = window.workspace())
        QMetaObject::invokeMethod(
            workspace, [workspace, done] { emit workspace->notice(done, false); }, Qt::QueuedConnection);
}

} // namespace

void showRestore(const QString& path, const QString& damage, MainWindow& window)
{
    const std::vector<Backup> backups = backupsOf(path);
    auto* dialog =
        new FormDialog("restore", fill(Text::tr("Restore a backup of %1"), QFileInfo(path).fileName()), &window);
    dialog->setMinimumWidth(600);
    if (!damage.isEmpty()) {
        dialog->body().addWidget(headingLabel(Text::tr("This campaign cannot be opened, but it has backups.")));
        dialog->body().addWidget(plainLabel(damage));
    }
    if (backups.empty()) {
        dialog->body().addWidget(plainLabel(Text::tr("There is no backup yet. One is made before each turn.")));
        dialog->open();
        return;
    }
    QTreeWidget* list = listOf(backups);
    list->setCurrentItem(list->topLevelItem(likeliestRow(backups)));
    dialog->body().addWidget(list, 1);
    dialog->body().addWidget(
        plainLabel(Text::tr("The present file is kept as a further backup, so you can change your mind.")));
    dialog->addConfirm(Text::tr("&Restore"), [path, list, &window] {
        restoreAndOpen(path, list->currentItem()->data(0, Qt::UserRole).toInt(), window);
    });
    list->setFocus();
    dialog->open();
}

} // namespace bg
