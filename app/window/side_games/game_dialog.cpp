#include "window/side_games/game_dialog.h"

#include "games/pursuit/pursuit.h"
#include "games/solo/solo.h"
#include "sheets/side_game_reference.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/side_games/action_panel.h"
#include "window/side_games/card_row.h"
#include "window/side_games/solo_diagram.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QTextBrowser>

namespace bg {
namespace {

constexpr int entriesShown = 30;
constexpr auto realDiceSetting = "side-games/real-dice";

class GameDialog : public FormDialog {
public:
    GameDialog(OpenedGame game, Workspace* workspace, QWidget* parent)
        : FormDialog("side-game", game.title, parent), m_game(std::move(game)), m_workspace(workspace)
    {
        // It is read standing up, from across the table.
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.3);
        setFont(large);
        m_headline->setObjectName("headline");
        m_hints->setObjectName("hints");
        body().addWidget(m_headline);
        body().addWidget(m_hints);
        body().addLayout(columns(), 1);
        addButtons();
        resize(1300, 690);
        refresh();
        showProblem(m_game.warning);
    }

private:
    GameTable& table() { return *m_game.table; }

    QLayout* columns()
    {
        m_roster->setObjectName("roster");
        m_roster->setAccessibleName(Text::tr("Units"));
        m_roster->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_roster->setSelectionMode(QAbstractItemView::NoSelection);
        m_roster->setTabKeyNavigation(false);
        m_roster->setShowGrid(false);
        m_roster->setAlternatingRowColors(true);
        m_roster->verticalHeader()->hide();
        m_roster->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        m_log->setObjectName("game-log");
        m_log->setAccessibleName(Text::tr("What has happened"));
        auto* left = new QVBoxLayout;
        auto* right = new QVBoxLayout;
        right->addWidget(m_log, 1);
        if (const auto* solo = dynamic_cast<const solo::Solo*>(&table().game())) {
            m_board = new SoloDiagram(*solo, [this](const QString& piece, QPoint place) {
                perform("place", {{"piece", piece}, {"x", place.x()}, {"y", place.y()}}, {});
                m_board->update();
            });
            left->addWidget(m_board);
            right->addWidget(m_roster, 1);
        } else {
            if (const auto* pursuit = dynamic_cast<const pursuit::Pursuit*>(&table().game())) {
                m_board = new CardRow(pursuit->state());
                left->addWidget(m_board);
            }
            left->addWidget(m_roster, 1);
        }
        auto* row = new QHBoxLayout;
        row->addLayout(left, 10);
        row->addWidget(m_panel, 8);
        row->addLayout(right, 7);
        return row;
    }

    void addButtons()
    {
        m_realDice->setObjectName("real-dice");
        m_realDice->setChecked(QSettings().value(realDiceSetting).toBool());
        connect(m_realDice, &QCheckBox::toggled, this, [](bool isOn) { QSettings().setValue(realDiceSetting, isOn); });
        buttons().addButton(m_realDice, QDialogButtonBox::ResetRole);
        m_undo = addAction("game-undo", Text::tr("&Undo"), [this] {
            table().undo();
            refresh();
        });
        m_undo->setShortcut(QKeySequence::Undo);
        addAction("game-restart", Text::tr("Start again…"), [this] { askToRestart(); });
        auto* menu = new QMenu(this);
        menu->addAction(Text::tr("Print…"), this, [this] { printReference(); })->setObjectName("print-reference");
        menu->addAction(Text::tr("Save as PDF…"), this, [this] { saveReference(); })->setObjectName("save-reference");
        addAction("reference", Text::tr("Reference"), [] {})->setMenu(menu);
        closeOnly();
        for (QAbstractButton* button : buttons().buttons())
            button->setMinimumHeight(40);
    }

    void askToRestart()
    {
        auto* dialog = new FormDialog("restart", Text::tr("Start again"), this);
        dialog->body().addWidget(plainLabel(Text::tr("This game will be thrown away. That cannot be undone.")));
        dialog->addConfirm(Text::tr("Start again"), [this] {
            table().restart();
            refresh();
        });
        dialog->open();
    }

    void saveReference()
    {
        const QDir folder(QSettings().value("folder").toString());
        auto* dialog = new QFileDialog(this, Text::tr("Save the reference"),
                                       folder.filePath(enumName(m_game.kind) + ".pdf"), Text::tr("PDF (*.pdf)"));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("pdf");
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
            guarded([&] { writeSideGameReference(path, m_game.kind, m_game.rulesText); });
        });
        dialog->open();
    }

    void printReference()
    {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        auto* dialog = new QPrintDialog(printer.get(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, printer] { guarded([&] { paintSideGameReference(*printer, m_game.kind, m_game.rulesText); }); });
        dialog->open();
    }

    // An action that wants another real die is run again when it has it.
    void perform(const QString& action, const QVariantMap& answers, const ThrownDice& dice)
    {
        try {
            if (guarded([&] { table().perform(action, answers, dice); }))
                refresh();
        } catch (const DieWanted& wanted) {
            m_panel->askForDice(wanted, [=, this](const ThrownDice& more) {
                ThrownDice all{dice.shown, more.asksForMore};
                all.shown.insert(all.shown.end(), more.shown.begin(), more.shown.end());
                perform(action, answers, all);
            });
        }
    }

    void choose(const QString& action, const QVariantMap& answers)
    {
        if (action != "result") {
            perform(action, answers, {{}, m_realDice->isChecked()});
            return;
        }
        guarded([this] {
            connect(showPreview(*m_workspace, m_game.title, Text::tr("Confirm"), m_game.result(), this),
                    &QDialog::accepted, this, &QDialog::accept);
        });
    }

    void refresh()
    {
        SideGame& game = table().game();
        const QStringList prompt = game.prompt();
        m_headline->setText(prompt.front());
        m_hints->setText(prompt.mid(1).join(u' '));
        m_panel->offer(game.isOver() && m_workspace ? Actions{{"result", Text::tr("Preview the result…")}}
                                                    : game.actions());
        m_undo->setEnabled(table().canUndo());
        if (m_board)
            m_board->update();
        showRoster(game.roster());
        showLog();
    }

    void showRoster(const UnitList& roster)
    {
        // Else the whole table is measured again after each cell.
        m_roster->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        m_roster->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        m_roster->setColumnCount(countOf(roster.headings));
        m_roster->setRowCount(countOf(roster.rows));
        m_roster->setHorizontalHeaderLabels(roster.headings);
        QFont bold = font();
        bold.setBold(true);
        for (int index = 0; index < countOf(roster.rows); ++index) {
            const UnitList::Row& row = roster.rows[index];
            for (int column = 0; column < countOf(row.cells); ++column) {
                auto* cell = new QTableWidgetItem(row.cells[column]);
                cell->setFont(row.isActive ? bold : font());
                if (row.isOut)
                    cell->setForeground(mutedColour(palette()));
                m_roster->setItem(index, column, cell);
            }
        }
        m_roster->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_roster->horizontalHeader()->setSectionResizeMode(m_roster->columnCount() - 1, QHeaderView::Stretch);
        m_roster->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        if (const auto active = std::ranges::find_if(roster.rows, &UnitList::Row::isActive);
            active != roster.rows.end())
            m_roster->scrollToItem(m_roster->item(int(active - roster.rows.begin()), 0));
    }

    void showLog()
    {
        QString html;
        for (const GameTable::Entry& entry : table().log(entriesShown)) {
            QString text = "<b>" + escaped(entry.title) + "</b>";
            for (const QString& line : entry.lines)
                text += "<br>" + escaped(line);
            html += "<p>" + (html.isEmpty() ? text : coloured(text, mutedColour(palette()))) + "</p>";
        }
        m_log->setHtml(html);
    }

    OpenedGame m_game;
    Workspace* m_workspace;
    QLabel* m_headline = headingLabel({}, 1.9);
    QLabel* m_hints = plainLabel();
    QWidget* m_board = nullptr;
    QTableWidget* m_roster = new QTableWidget;
    QTextBrowser* m_log = new QTextBrowser;
    QCheckBox* m_realDice = new QCheckBox(Text::tr("We throw &real dice"));
    QPushButton* m_undo = nullptr;
    ActionPanel* m_panel =
        new ActionPanel([this](const QString& action, const QVariantMap& answers) { choose(action, answers); },
                        [this](const QString& problem) { showProblem(problem); });
};

} // namespace

void showSideGame(const OpenedGame& game, Workspace* workspace, QWidget* parent)
{
    (new GameDialog(game, workspace, parent))->open();
}

} // namespace bg
