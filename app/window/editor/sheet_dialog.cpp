#include "base/text_file.h"
#include "io/tables/sheet.h"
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
#include <QRegularExpression>
#include <QVBoxLayout>

namespace bg {
namespace {

QStringList columnsOf(const World& world, int kind)
{
    return rosterRows(world, static_cast<Roster>(kind)).front();
}

// The one kind whose columns the first lines name most of.
std::optional<int> kindOfTable(const World& world, const QString& table, int kinds)
{
    static const QRegularExpression separator(R"(\W+)");
    const QStringList words = table.left(2000).section(u'\n', 0, 2).toLower().split(separator);
    std::multimap<qsizetype, int, std::greater<>> fits;
    for (int kind = 0; kind < kinds; ++kind)
        fits.emplace(std::ranges::count_if(columnsOf(world, kind),
                                           [&](const QString& column) { return words.contains(column); }),
                     kind);
    return fits.count(fits.begin()->first) == 1 ? std::optional(fits.begin()->second) : std::nullopt;
}

} // namespace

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
            fill(Text::tr("Columns, in any order: %1."), listText(columnsOf(workspace.view(), kind->currentIndex()))));
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, dialog, showColumns);
    showColumns();
    // Until the GM says what the rows are.
    const auto guessing = QObject::connect(cells, &QPlainTextEdit::textChanged, dialog, [=, &workspace] {
        kind->setCurrentIndex(
            kindOfTable(workspace.view(), cells->toPlainText(), kind->count()).value_or(kind->currentIndex()));
    });
    QObject::connect(kind, &QComboBox::activated, dialog, [guessing] { QObject::disconnect(guessing); });
    cells->setFocus();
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
            return workspace.session().perform(rosterProposal(roster(), cells->toPlainText(), Text::tr("The table")));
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
