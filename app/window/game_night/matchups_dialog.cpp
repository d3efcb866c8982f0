#include "base/language.h"
#include "games/mini_amw/quick_battle.h"
#include "referee/matchup_report.h"
#include "referee/side_games.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QFutureWatcher>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QTableWidget>

namespace bg {
namespace {

QTableWidgetItem* chanceCell(double chance)
{
    auto* cell = new QTableWidgetItem(QString::number(qRound(100 * chance)));
    const double strength = std::abs(2 * chance - 1);
    cell->setBackground(QColor::fromHsv(chance > 0.5 ? 130 : 8, qRound(130 * strength), 250));
    cell->setForeground(Qt::black);
    cell->setTextAlignment(Qt::AlignCenter);
    return cell;
}

class MatchupsDialog : public FormDialog {
public:
    MatchupsDialog(Workspace* workspace, QWidget* parent) : FormDialog("matchups", Text::tr("Match-ups"), parent)
    {
        if (workspace) {
            const State& state = workspace->session().state();
            add(Text::tr("This campaign's troop types"), state.secrets.rulesText, amw::armiesOfEachType(state.rules()));
            add(Text::tr("The players' armies"), state.secrets.rulesText, playersArmies(state));
        }
        for (const QString& name : amw::ruleSetsWithProfiles()) {
            const QString text = ruleSetText(name);
            add(ruleWord(name), text, amw::armiesOfEachType(readRuleSet(text, name)));
        }
        m_table->setObjectName("pairings");
        m_table->setAccessibleName(windowTitle());
        m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
        m_table->horizontalHeader()->setMinimumSectionSize(30);
        m_table->verticalHeader()->setMinimumSectionSize(20);
        m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_progress->setAccessibleName(Text::tr("Fighting…"));
        body().addWidget(plainLabel(matchupsCaption(amw::usualMatchupAp, amw::usualMatchupRuns)));
        body().addWidget(m_table, 1);
        body().addWidget(m_progress);
        addRow(Text::tr("&Forces:"), m_which);
        closeOnly();
        connect(m_which, &QComboBox::currentIndexChanged, this, &MatchupsDialog::fight);
        connect(&m_watcher, &QFutureWatcherBase::progressRangeChanged, m_progress, &QProgressBar::setRange);
        connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, m_progress, &QProgressBar::setValue);
        connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { guarded([this] { present(); }); });
        connect(this, &QDialog::finished, &m_watcher, &QFutureWatcherBase::cancel);
        fight();
        resize(1100, 690);
    }

private:
    void add(const QString& title, const QString& rulesText, const std::vector<Army>& armies)
    {
        m_which->addItem(title);
        m_choices.emplace_back(rulesText, armies);
    }

    void fight()
    {
        m_watcher.cancel();
        m_table->setRowCount(0);
        m_table->setColumnCount(0);
        const auto& choice = m_choices.at(m_which->currentIndex());
        m_progress->setVisible(guarded([&] {
            m_watcher.setFuture(
                amw::startMatchups(choice.first, choice.second, amw::usualMatchupAp, amw::usualMatchupRuns));
        }));
    }

    void present()
    {
        // A failure cancels the work too, and is thrown here.
        m_watcher.future().waitForFinished();
        if (m_watcher.isCanceled())
            return;
        const amw::Matchups found = m_watcher.result();
        const int count = countOf(found.names);
        m_progress->hide();
        m_table->setRowCount(count);
        m_table->setColumnCount(count + 1);
        m_table->setHorizontalHeaderItem(0, new QTableWidgetItem(Text::tr("Against all")));
        for (int own = 0; own < count; ++own) {
            m_table->setVerticalHeaderItem(own, new QTableWidgetItem(fill("%1 %2", own + 1, found.names[own])));
            m_table->setHorizontalHeaderItem(own + 1, new QTableWidgetItem(QString::number(own + 1)));
            m_table->horizontalHeaderItem(own + 1)->setToolTip("<p>" + escaped(found.names[own]));
            m_table->setItem(own, 0, chanceCell(found.againstTheField(own)));
            for (int enemy = 0; enemy < count; ++enemy) {
                if (enemy == own)
                    continue;
                m_table->setItem(own, enemy + 1, chanceCell(found.chance(own, enemy)));
                m_table->item(own, enemy + 1)
                    ->setToolTip("<p>"
                                 + escaped(fill(Text::tr("%1 against %2"), found.names[own], found.names[enemy])));
            }
        }
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    }

    std::vector<std::pair<QString, std::vector<Army>>> m_choices;
    QComboBox* m_which = new IdBox("forces");
    QTableWidget* m_table = new QTableWidget;
    QProgressBar* m_progress = new QProgressBar;
    QFutureWatcher<amw::Matchups> m_watcher;
};

} // namespace

void showMatchups(Workspace* workspace, QWidget* parent)
{
    (new MatchupsDialog(workspace, parent))->open();
}

} // namespace bg
