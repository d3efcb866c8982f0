#include "base/sorting.h"
#include "reports/rounding.h"
#include "reports/words.h"
#include "rules/victory/standings.h"
#include "sheets/charts.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

// V1: the scores, and RV and AP turn by turn.
namespace bg {
namespace {

class Chart : public QWidget {
public:
    Chart(QString title, std::vector<ChartSeries> series) : m_title(std::move(title)), m_series(std::move(series))
    {
        setAccessibleName(m_title);
        setMinimumSize(340, 260);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintTurnChart(painter, rect(), m_title, m_series);
    }

private:
    QString m_title;
    std::vector<ChartSeries> m_series;
};

std::vector<ChartSeries> seriesOf(const World& world, const std::vector<Event>& log,
                                  const decltype(events::standingValue)& kind, double unit)
{
    std::vector<ChartSeries> all;
    for (const Side* side : sidesInOrder(world)) {
        ChartSeries series{markOfSide(world, side->id)};
        for (const auto& [turn, figure] : standingsOf(*side, kind, log))
            series.points << QPointF(turn, static_cast<double>(figure) / unit);
        if (!series.points.isEmpty())
            all.push_back(series);
    }
    return all;
}

QTreeWidget* scoreTable(const PlayerView& view)
{
    auto* table = new QTreeWidget;
    table->setObjectName("scores");
    table->setAccessibleName(Text::tr("Standings"));
    table->setRootIsDecorated(false);
    table->setHeaderLabels({Text::tr("Side"), scoreName(view.rules()), Text::tr("Share"), Text::tr("AP")});
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMaximumHeight(150);
    std::vector<const Side*> sides = sidesInOrder(view);
    sortStably(sides, std::greater{}, [&](const Side* side) { return scoreOf(view, side->id); });
    for (const Side* side : sides) {
        Points points = 0;
        for (const Army& army : view.armies)
            points += partyOf(view, army) == side->id ? pointsOf(view.rules(), army) : 0;
        const int score = scoreOf(view, side->id);
        const bool isKnown = view.isGm() || partyOf(view, view.viewer) == side->id;
        auto* item =
            new QTreeWidgetItem(table, {side->name, QString::number(score),
                                        fill(Text::tr("%1%"), score * 100 / std::max(1, totalScore(view))),
                                        isKnown ? pointsText(roundedForReading(points)) : Text::tr("unknown")});
        item->setIcon(0, iconOf(markOfSide(view, side->id)));
    }
    return table;
}

} // namespace

void showStandings(Workspace& workspace, QWidget* parent)
{
    const PlayerView& view = workspace.view();
    std::vector<Event> events;
    if (!workspace.guarded([&] { events = workspace.standings(); }))
        return;
    auto* dialog = new FormDialog("standings", Text::tr("Standings"), parent);
    dialog->closeOnly();
    dialog->body().addWidget(headingLabel(view.campaign.decidedTurn ? verdictText(view) : dateText(view)));
    dialog->body().addWidget(plainLabel(victoryRuleText(view)));
    dialog->body().addWidget(scoreTable(view));
    auto* charts = new QHBoxLayout;
    charts->addWidget(
        new Chart(view.rules().victory.ledger.isEmpty() ? Text::tr("Recruitment value held") : scoreName(view.rules()),
                  seriesOf(view, events, events::standingValue, 1)));
    if (!view.isPublic)
        charts->addWidget(new Chart(Text::tr("Army Points"), seriesOf(view, events, events::standingPoints, 100)));
    dialog->body().addLayout(charts, 1);
    dialog->resize(860, 580);
    dialog->open();
}

} // namespace bg
