#include "window/backups/restore_dialog.h"

#include "referee/sound_backups.h"
#include "store/earlier_backups.h"
#include "window/dialogs/form_dialog.h"
#include "window/main_window.h"
#include "window/markup.h"

#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopeGuard>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace bg {
namespace {

// Checking a long campaign takes seconds.
template <class Work>
auto whileBusy(const Work& work)
{
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto finish = qScopeGuard(QGuiApplication::restoreOverrideCursor);
    return work();
}

QTreeWidget* listOf(const std::vector<CheckedBackup>& backups)
{
    auto* list = new QTreeWidget;
    list->setObjectName("backups");
    list->setAccessibleName(Text::tr("Backups"));
    list->setHeaderLabels(
        {Text::tr("Backup"), Text::tr("The campaign as it was"), Text::tr("Made on"), Text::tr("Condition")});
    list->setRootIsDecorated(false);
    list->setAllColumnsShowFocus(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const CheckedBackup& backup : backups) {
        auto* row = new QTreeWidgetItem(list, {QString::number(backup.number), occasionText(backup),
                                               backup.madeAt.toString("yyyy-MM-dd HH:mm"), soundnessText(backup)});
        if (backup.isSound != true)
            row->setForeground(3, warningColour(list->palette()));
        row->setData(0, Qt::UserRole, backup.number);
    }
    return list;
}

// The newest that is sound, and that the GM has not turned away from before.
int likeliestRow(const std::vector<CheckedBackup>& backups)
{
    const auto found = std::ranges::find_if(backups, [](const CheckedBackup& backup) {
        return backup.occasion != Occasion::Restore && backup.isSound == true;
    });
    return found == backups.end() ? 0 : static_cast<int>(found - backups.begin());
}

void restoreAndOpen(const QString& path, int number, MainWindow& window)
{
    const Restored restored = whileBusy([&] { return restoreAndCheck(path, number); });
    const QString done = (restored.text + u'\n' + restored.warning).trimmed();
    const bool isWarning = !restored.warning.isEmpty();
    window.openCampaign(path);
    // Queued, since a notice is placed within a page that is laid out.
    if (Workspace* workspace = window.workspace())
        QMetaObject::invokeMethod(
            workspace, [=] { emit workspace->notice(done, isWarning); }, Qt::QueuedConnection);
}

} // namespace

void showRestore(const QString& path, const QString& damage, MainWindow& window)
{
    const std::vector<CheckedBackup> backups = whileBusy([&] { return checkedBackupsOf(path); });
    auto* dialog =
        new FormDialog("restore", fill(Text::tr("Restore a backup of %1"), QFileInfo(path).fileName()), &window);
    dialog->setMinimumWidth(680);
    if (!damage.isEmpty()) {
        dialog->body().addWidget(headingLabel(Text::tr("This campaign cannot be opened, but it has backups.")));
        dialog->body().addWidget(plainLabel(damage));
    }
    if (const QString earlier = earlierBackupsText(path); !earlier.isEmpty())
        dialog->body().addWidget(plainLabel(earlier));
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
