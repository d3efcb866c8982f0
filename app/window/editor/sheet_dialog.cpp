#include "base/text_file.h"
#include "import/sheet.h"
#include "referee/own_campaign.h"
#include "reports/event_text.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace bg {

void showSpreadsheets(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new FormDialog("spreadsheets", Text::tr("Spreadsheets"), parent);
    QComboBox* kind = namedBox("kind", {Text::tr("Armies"), Text::tr("Players"), Text::tr("Settlements")});
    kind->setAccessibleName(Text::tr("What the rows are"));
    QLabel* columns = plainLabel();
    auto* cells = new QPlainTextEdit;
    cells->setObjectName("cells");
    cells->setAccessibleName(Text::tr("Cells"));
    cells->setPlaceholderText(Text::tr("Paste cells from a spreadsheet here, with their header row, or open a file."));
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
    dialog->body().addWidget(faults, 1);
    faults->hide();
    const auto roster = [kind] { return static_cast<Roster>(kind->currentIndex()); };
    const auto showColumns = [=, &workspace] {
        columns->setText(
            fill(Text::tr("Columns, in any order: %1."), listText(rosterRows(workspace.view(), roster()).front())));
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showColumns);
    showColumns();
    const QString filter = Text::tr("Tables (*.csv *.tsv *.txt);;All files (*)");
    dialog->addAction("open", Text::tr("Open a file…"), [=] {
        if (const QString path = QFileDialog::getOpenFileName(dialog, {}, {}, filter); !path.isEmpty())
            cells->setPlainText(readSheetFile(path));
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
    dialog->addConfirm(Text::tr("Add the rows"), [=, &workspace] {
        const auto added = attempt([&] {
            return workspace.session().perform(rosterCommand(roster(), cells->toPlainText(), Text::tr("The table")));
        });
        if (!added) {
            faults->setPlainText(added.refusal().text());
            faults->show();
            refuse(Text::tr("Mend the table above, and try again."));
        }
        QStringList lines;
        for (const Event& event : added->events)
            lines << eventText(workspace.view(), event);
        emit workspace.notice(lines.mid(0, 4).join(u'\n'), false);
    });
    dialog->resize(820, 540);
    dialog->open();
}

} // namespace bg
