#include "games/pursuit/pursuit.h"
#include "window/dialogs/dialogs.h"
#include "window/markup.h"
#include "window/side_games/action_panel.h"
#include "window/side_games/card_row.h"
#include "window/side_games/game_dialog.h"
#include "window/side_games/road_picture.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QTextBrowser>

namespace bg {
namespace {

class PursuitDialog : public GameDialog {
public:
    PursuitDialog(const OpenedGame& game, Workspace* workspace, QWidget* parent)
        : GameDialog("side-game", game, parent), m_workspace(workspace),
          m_pursuit(dynamic_cast<const pursuit::Pursuit&>(table().game())), m_cards(new CardRow(m_pursuit.state())),
          m_road(new RoadPicture(m_pursuit, [this](int unit, pursuit::RoadPlace place) {
              choose("place", {{"unit", QString::number(unit)}, {"along", place.along}, {"aside", place.aside}});
          }))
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
        auto* grid = new QGridLayout;
        grid->addWidget(headline(), 0, 0, 1, 2);
        grid->addWidget(hints(), 1, 0, 1, 2, Qt::AlignTop);
        grid->addWidget(m_cards, 0, 2, 2, 1);
        grid->addWidget(m_road, 2, 0, 1, 3);
        int column = 0;
        for (const auto& [part, share] : {std::pair<QWidget*, int>(m_roster, 9), {panel(), 9}, {log(), 8}}) {
            grid->addWidget(part, 3, column);
            grid->setColumnStretch(column++, share);
        }
        grid->setRowStretch(3, 1);
        body().addLayout(grid, 1);
        addReference(SideGameKind::Pursuit, Text::tr("The rules…"));
    }

private:
    void choose(const QString& action, const QVariantMap& answers) override
    {
        if (action != "result") {
            GameDialog::choose(action, answers);
            return;
        }
        guarded([this] {
            connect(showPreview(*m_workspace, opened().title, Text::tr("Confirm"), opened().result(), this),
                    &QDialog::accepted, this, &QDialog::accept);
        });
    }

    void refresh() override
    {
        GameDialog::refresh();
        if (m_pursuit.isOver() && m_workspace)
            panel()->offer({{"result", Text::tr("Preview the result…")}});
        m_cards->update();
        m_road->update();
        showRoster(m_pursuit.roster());
    }

    void showRoster(const pursuit::UnitList& roster)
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
            const pursuit::UnitList::Row& row = roster.rows[index];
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
        if (const auto active = std::ranges::find_if(roster.rows, &pursuit::UnitList::Row::isActive);
            active != roster.rows.end())
            m_roster->scrollToItem(m_roster->item(int(active - roster.rows.begin()), 0));
    }

    Workspace* m_workspace;
    const pursuit::Pursuit& m_pursuit;
    CardRow* m_cards;
    RoadPicture* m_road;
    QTableWidget* m_roster = new QTableWidget;
};

} // namespace

void showPursuit(const OpenedGame& game, Workspace* workspace, QWidget* parent)
{
    (new PursuitDialog(game, workspace, parent))->start();
}

} // namespace bg
