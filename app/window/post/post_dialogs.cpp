#include "window/post/post_dialogs.h"

#include "base/language.h"
#include "post/packs/pack.h"
#include "post/packs/staged_folder.h"
#include "post/post_office.h"
#include "referee/addresses.h"
#include "referee/amendment.h"
#include "referee/corrections.h"
#include "reports/event_text.h"
#include "rules/battle/events.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/notice.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>

#include <ranges>

namespace bg {
namespace {

// Beside the campaign file, and still there after a change of language.
QString folderFor(Workspace& workspace, const QString& name)
{
    const QFileInfo file(workspace.session().file().path());
    QStringList folders;
    for (const QString& language : QStringList{gmLanguage()} + languages()) {
        const InLanguage words(language);
        folders << file.absoluteDir().filePath(fill(Text::tr("%1 packs"), file.completeBaseName()));
    }
    const auto existing = std::ranges::find_if(folders, [](const QString& path) { return QFileInfo::exists(path); });
    return QDir::toNativeSeparators((existing == folders.end() ? folders.front() : *existing) + u'/' + name);
}

// Revisions have a folder of their own, so that it holds just what must be sent.
QString packsFolder(Workspace& workspace, const std::vector<PackStatus>& packs)
{
    const QString turn = fill(Text::tr("turn %1"), workspace.view().campaign.turn);
    if (std::ranges::count(packs, PackState::Changed, &PackStatus::state) == 0)
        return folderFor(workspace, turn);
    for (int number = 1;; ++number) {
        QString folder = folderFor(workspace, fill(Text::tr("%1, correction %2"), turn, number));
        if (!QFileInfo::exists(folder) || StagedFolder::isUnfinished(folder))
            return folder;
    }
}

void withProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work)
{
    QProgressDialog dialog(label, Text::tr("Cancel"), 0, 1, parent);
    dialog.setObjectName("progress");
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoReset(false);
    dialog.show();
    work([&](int done, int total) {
        dialog.setMaximum(total);
        dialog.setValue(done);
        QCoreApplication::processEvents();
        return !dialog.wasCanceled();
    });
}

void writePacks(Workspace& workspace, const QString& folder, Packs which, QWidget* parent)
{
    std::vector<PackStatus> written;
    withProgress(parent->window(), Text::tr("Writing the packs…"),
                 [&](const Progress& progress) { written = issuePacks(workspace.session(), folder, which, progress); });
    emit workspace.postChanged();
    if (written.empty())
        emit workspace.notice(issuedText(written, folder), false);
    else
        announceWritten(issuedText(written, folder), folder, parent);
}

QLineEdit* addFolderRow(FormDialog& dialog, const QString& folder)
{
    QLineEdit* line = dialog.addLine("folder", Text::tr("F&older:"), folder);
    dialog.addAction("browse", Text::tr("Choose a folder…"), [&dialog, line] {
        if (const QString chosen = QFileDialog::getExistingDirectory(&dialog, {}, line->text()); !chosen.isEmpty())
            line->setText(QDir::toNativeSeparators(chosen));
    });
    dialog.body().addStrut(580);
    return line;
}

QString endOfBattleText(const PlayerView& view, BattleId id)
{
    for (const Event& event : std::views::reverse(view.events)) {
        if (endsBattle(event) && battleOf(event.message) == id)
            return eventText(view, event);
    }
    return fill(Text::tr("Battle %1"), id);
}

} // namespace

bool endsBattle(const Event& event)
{
    return events::battleWon.is(event.message) || events::battleDrawn.is(event.message)
           || events::battleDeclined.is(event.message);
}

void writeDuePacks(Workspace& workspace, QWidget* parent)
{
    workspace.guarded([&] {
        workspace.session().refresh();
        const std::vector<PackStatus>& packs = workspace.packs();
        const QString folder = packsFolder(workspace, packs);
        // If the others were mailed, the folder would lack the news.
        const bool isFirst = std::ranges::count(packs, PackState::Unsent, &PackStatus::state) > 0
                             && std::ranges::count(packs, PackState::Changed, &PackStatus::state) == 0
                             && !QFileInfo::exists(folder);
        writePacks(workspace, folder, isFirst ? Packs::All : Packs::Due, parent);
    });
}

void showPacks(Workspace& workspace, QWidget* parent)
{
    const std::vector<PackStatus> packs = packStatuses(workspace.session());
    auto* dialog = new FormDialog("packs", Text::tr("Packs"), parent);
    const std::array headings{Text::tr("Not written yet: %1."), Text::tr("Written and up to date: %1."),
                              Text::tr("Changed since they were written: %1.")};
    for (const PackState state : {PackState::Changed, PackState::Unsent, PackState::Current}) {
        QStringList names;
        for (const PackStatus& pack : packs) {
            if (pack.state == state)
                names << packName(pack);
        }
        if (!names.isEmpty())
            dialog->body().addWidget(plainLabel(fill(headings.at(static_cast<size_t>(state)), listText(names))));
    }
    QLineEdit* folder = addFolderRow(*dialog, packsFolder(workspace, packs));
    auto* all = new QCheckBox(Text::tr("Also write those that are &up to date"));
    all->setObjectName("all");
    dialog->addRow({}, all);
    dialog->addAction("addresses", Text::tr("Players' a&ddresses…"), [dialog, parent, &workspace] {
        dialog->reject();
        showAddresses(workspace, parent);
    });
    dialog->addAction("show-folder", Text::tr("Show the folder"), [folder] { showFolder(folder->text()); });
    dialog->addConfirm(Text::tr("Write"), [=, &workspace] {
        writePacks(workspace, folder->text(), all->isChecked() ? Packs::All : Packs::Due, dialog);
    });
    dialog->open();
}

void showHandover(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new FormDialog("handover", Text::tr("Hand a faction over"), parent);
    dialog->body().addWidget(plainLabel(Text::tr(
        "The new player gets the present pack, the guide, and the faction's whole history as its player knew it.")));
    IdBox* faction = playerBox("faction", playersInOrder(workspace.view()));
    dialog->addRow(Text::tr("&Faction:"), faction);
    QLineEdit* person = dialog->addLine("person", Text::tr("New &player:"));
    QLineEdit* email = dialog->addLine("email", Text::tr("&E-mail:"));
    QLineEdit* folder = addFolderRow(*dialog, folderFor(workspace, Text::tr("handover")));
    dialog->addConfirm(Text::tr("Write"), [=, &workspace] {
        const Player player = workspace.view().players.at(faction->chosen<Player>().value_or(PlayerId()));
        const QString path = QDir(folder->text()).filePath(folderNames(workspace.view()).at(player.id));
        StagedFolder::requireWritable(path);
        takeOver(workspace.session(), player, person->text(), email->text());
        withProgress(dialog, Text::tr("Writing the history…"),
                     [&](const Progress& progress) { writeHandover(workspace.session(), player.id, path, progress); });
        announceWritten(fill(Text::tr("Wrote %1."), QDir::toNativeSeparators(path)), path, dialog);
    });
    dialog->open();
}

void showChronicle(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new FormDialog("chronicle", Text::tr("The chronicle"), parent);
    dialog->body().addWidget(
        plainLabel(Text::tr("Every turn's map with the fog lifted, all that happened, and the dice seed.")));
    QLineEdit* folder = addFolderRow(*dialog, folderFor(workspace, Text::tr("chronicle")));
    auto* early = new QCheckBox(Text::tr("The campaign is not over; write it &anyway"));
    early->setObjectName("early");
    dialog->addRow({}, early);
    early->setHidden(workspace.view().campaign.decidedTurn.has_value());
    dialog->addConfirm(Text::tr("Write"), [=, &workspace] {
        withProgress(dialog, Text::tr("Writing the history…"), [&](const Progress& progress) {
            writeChronicle(workspace.session(), folder->text(), early->isChecked(), progress);
        });
        announceWritten(fill(Text::tr("Wrote %1."), folder->text()), folder->text(), dialog);
    });
    dialog->open();
}

void showAmend(Workspace& workspace, QWidget* parent)
{
    const std::vector<BattleId> battles = amendableBattles(workspace.session());
    if (battles.empty())
        refuse(Text::tr(
            "There is no result to amend. For one from before the last turn was resolved, or for battles that the app "
            "fought in one step, use Undo or edit the armies."));
    auto* dialog = new FormDialog("amend", Text::tr("Amend a result"), parent);
    dialog->body().addWidget(plainLabel(Text::tr(
        "That one result is taken back, and you enter it again with the same dice. The other results stand.")));
    auto* battle = new QComboBox;
    battle->setObjectName("which");
    for (const BattleId id : battles)
        battle->addItem(endOfBattleText(workspace.view(), id), id);
    battle->setCurrentIndex(battle->count() - 1);
    battle->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    dialog->body().addStrut(580);
    dialog->addRow(Text::tr("&Battle:"), battle);
    QLineEdit* reason = dialog->addReason();
    reason->setFocus();
    dialog->addConfirm(Text::tr("Open it again"), [=, &workspace] {
        const BattleId id = battle->currentData().toInt();
        Amendment(workspace.session(), id, reason->text()).perform();
        QMetaObject::invokeMethod(
            parent, [=, &workspace] { showBattle(workspace, id, parent); }, Qt::QueuedConnection);
    });
    dialog->open();
}

} // namespace bg
