#include "base/text_file.h"
#include "io/tables/sheet.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace bg {
namespace {

QStringList columnsOf(const World& world, int kind)
{
    return rosterRows(world, static_cast<Roster>(kind)).front();
}

// Whose a typed list is, and where it goes. It starts from the hex that is selected on the map.
class ListFields : public QWidget {
public:
    explicit ListFields(const Workspace& workspace)
        : m_player(playerBox("list-player", playersInOrder(workspace.view()), Text::tr("neutral")))
    {
        auto* form = new QFormLayout(this);
        form->setContentsMargins({});
        m_army->setObjectName("list-army");
        m_army->setPlaceholderText(Text::tr("its name; by default, the list's title"));
        m_hex->setObjectName("list-hex");
        if (const std::optional<Hex> hex = workspace.selection().hex)
            m_hex->setText(hexNumber(workspace.view().map, hex.value()));
        m_player->setCurrentIndex(-1);
        form->addRow(Text::tr("Player"), m_player);
        form->addRow(Text::tr("Army"), m_army);
        form->addRow(Text::tr("Hex"), m_hex);
    }

    RosterOptions options(bool updates) const
    {
        if (isHidden())
            return {updates};
        return {updates, m_player->currentIndex() == 0 ? "neutral" : m_player->currentText(), m_army->text().trimmed(),
                m_hex->text().trimmed()};
    }

private:
    IdBox* m_player;
    QLineEdit* m_army = new QLineEdit;
    QLineEdit* m_hex = new QLineEdit;
};

} // namespace

void showSpreadsheets(Workspace& workspace, QWidget* parent)
{
    showPastedTable(workspace, {}, parent);
}

void showPastedTable(Workspace& workspace, const QString& pasted, QWidget* parent)
{
    auto* dialog = new FormDialog("spreadsheets", Text::tr("Spreadsheets"), parent);
    QComboBox* kind = namedBox("kind", {Text::tr("Armies"), Text::tr("Players"), Text::tr("Settlements")});
    kind->setAccessibleName(Text::tr("What the rows are"));
    QLabel* columns = plainLabel();
    auto* cells = new QPlainTextEdit;
    cells->setObjectName("cells");
    cells->setAccessibleName(Text::tr("Cells"));
    cells->setPlaceholderText(Text::tr("Paste cells from a spreadsheet here, with their header row, or open a file. An "
                                       "army may be typed too: 4 x Blades (Guards)"));
    cells->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    cells->setLineWrapMode(QPlainTextEdit::NoWrap);
    cells->setTabStopDistance(120);
    cells->setTabChangesFocus(true);
    auto* faults = new QPlainTextEdit;
    faults->setObjectName("faults");
    faults->setAccessibleName(Text::tr("Bad rows"));
    faults->setReadOnly(true);
    dialog->body().addWidget(kind);
    dialog->body().addWidget(columns);
    dialog->body().addWidget(cells, 2);
    auto* list = new ListFields(workspace);
    auto* updates = new QCheckBox(Text::tr("Change those that &exist already"));
    updates->setObjectName("update");
    dialog->body().addWidget(list);
    dialog->body().addWidget(updates);
    dialog->body().addWidget(faults, 1);
    list->hide();
    faults->hide();
    const auto roster = [kind] { return static_cast<Roster>(kind->currentIndex()); };
    const auto showColumns = [=, &workspace] {
        columns->setText(
            fill(Text::tr("Columns, in any order: %1."), listText(columnsOf(workspace.view(), kind->currentIndex()))));
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showColumns);
    showColumns();
    // Until the GM says what the rows are.
    const auto guessing = QObject::connect(cells, &QPlainTextEdit::textChanged, dialog, [=] {
        kind->setCurrentIndex(static_cast<int>(rosterOf(cells->toPlainText()).value_or(roster())));
    });
    const auto showList = [=] { list->setVisible(roster() == Roster::Forces && lacksItsArmy(cells->toPlainText())); };
    QObject::connect(cells, &QPlainTextEdit::textChanged, dialog, showList);
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showList);
    QObject::connect(kind, &QComboBox::activated, dialog, [guessing] { QObject::disconnect(guessing); });
    cells->setPlainText(pasted);
    cells->setFocus();
    const QString filter = Text::tr("Tables (*.csv *.tsv *.txt);;All files (*)");
    dialog->addAction("open", Text::tr("Open a file…"), [=] {
        const QString path = QFileDialog::getOpenFileName(
            dialog, {}, {}, Text::tr("Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)"));
        if (path.isEmpty())
            return;
        const RosterFile file = readRosterFile(path, roster());
        cells->setPlainText(file.text);
        dialog->showProblem(file.warning);
    });
    dialog->addAction("export", Text::tr("Export the campaign's…"), [=, &workspace] {
        const QString path = QFileDialog::getSaveFileName(dialog, {}, enumName(roster()) + ".csv", filter);
        if (!path.isEmpty())
            exportRoster(workspace.view(), roster(), path);
    });
    dialog->addAction("copy", Text::tr("Copy the campaign's"), [=, &workspace] {
        QGuiApplication::clipboard()->setText(
            decodeText(writeSheet(rosterRows(workspace.view(), roster()), u'\t'), {}));
    });
    dialog->addConfirm(Text::tr("Take the rows"), [=, &workspace] {
        const auto added = attempt([&] {
            return workspace.session().perform(rosterProposal(roster(), cells->toPlainText(), Text::tr("The table"),
                                                              list->options(updates->isChecked())));
        });
        if (!added) {
            faults->setPlainText(added.refusal().text());
            faults->show();
            refuse(Text::tr("Mend the table above, and try again."));
        }
        QStringList lines;
        for (const Event& event : added->events)
            lines << eventText(workspace.view(), event);
        emit workspace.notice(lines.isEmpty() ? Text::tr("Nothing was changed.") : lines.mid(0, 4).join(u'\n'), false);
    });
    dialog->resize(820, 540);
    dialog->open();
}

} // namespace bg
