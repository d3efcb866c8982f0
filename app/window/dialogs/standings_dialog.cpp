#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "reports/words.h"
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

#include <cmath>

// V1: the scores, and RV and AP turn by turn.
namespace bg {
namespace {

struct Series {
    Mark mark;
    QPolygonF points; // turn, value
};

// 1, 2 or 5 times a power of ten, giving at most about five ticks.
int tickStep(double range)
{
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (range <= 5.0 * step)
                return step;
        }
    }
}

class Chart : public QWidget {
public:
    Chart(QString title, std::vector<Series> series) : m_title(std::move(title)), m_series(std::move(series))
    {
        setAccessibleName(m_title);
        setMinimumSize(340, 260);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPointF most(1, 1);
        for (const Series& series : m_series)
            most = {std::max(most.x(), series.points.boundingRect().right()),
                    std::max(most.y(), series.points.boundingRect().bottom())};
        const int valueStep = tickStep(most.y());
        most.setY((std::floor(most.y() / valueStep) + 1) * valueStep);
        const QRectF plot = QRectF(rect()).adjusted(50, 34, -26, -40);
        const auto at = [&](QPointF point) {
            return QPointF(plot.left() + plot.width() * point.x() / most.x(),
                           plot.bottom() - plot.height() * point.y() / most.y());
        };
        QPainter painter(this);
        painter.fillRect(rect(), style::paper);
        painter.setFont(style::sans(13));
        for (int value = 0; value <= most.y(); value += valueStep) {
            const double y = at(QPointF(0, value)).y();
            painter.setPen(style::translucent(style::ink, value == 0 ? 0.7 : 0.15));
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
            painter.setPen(style::ink);
            painter.drawText(QRectF(0, y - 10, plot.left() - 20, 20), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(value));
        }
        for (int turn = 0; turn <= most.x(); turn += tickStep(most.x() / 2))
            painter.drawText(QRectF(at(QPointF(turn, 0)).x() - 30, plot.bottom() + 3, 60, 18), Qt::AlignCenter,
                             turn == 0 ? Text::tr("start") : QString::number(turn));
        painter.drawText(QRectF(plot.left(), plot.bottom() + 19, plot.width(), 18), Qt::AlignCenter,
                         Text::tr("after turn"));
        painter.setFont(style::serif(17));
        painter.drawText(QRectF(0, 4, width(), 26), Qt::AlignCenter, m_title);
        painter.setRenderHint(QPainter::Antialiasing);
        // Each side's marks stand a little to one side, so that equal values do not hide each other.
        double nudge = -3.0 * static_cast<double>(std::min<size_t>(m_series.size(), 6) - 1);
        for (const Series& series : m_series) {
            QPolygonF line;
            for (const QPointF& point : series.points)
                line << at(point) + QPointF(std::min(nudge, 15.0), 0);
            nudge += 6;
            painter.setPen(style::roundPen(series.mark.colour, 2.2));
            painter.drawPolyline(line);
            for (const QPointF& point : line.size() <= 30 ? line : QPolygonF{{line.back()}})
                paintMark(painter, series.mark, {point - QPointF(6, 6), QSizeF(12, 12)});
        }
    }

private:
    QString m_title;
    std::vector<Series> m_series;
};

Mark markOf(const World& world, const Side& side)
{
    return {.colour = style::colourOf(world, side.id), .shape = shapeOf(world, side.id)};
}

std::vector<Series> seriesOf(const World& world, const std::vector<Event>& events, const QString& kind, double unit)
{
    std::vector<Series> all;
    for (const Side* side : sidesInOrder(world)) {
        Series series{markOf(world, *side)};
        for (const Event& event : events) {
            const QJsonObject& args = event.message.args;
            if (event.message.kind == kind && args["side"] == side->name)
                series.points << QPointF(args["after"].toInt(), args["value"].toDouble() / unit);
        }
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
    table->setHeaderLabels({Text::tr("Side"), Text::tr("RV"), Text::tr("Share"), Text::tr("AP")});
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMaximumHeight(150);
    std::vector<const Side*> sides = sidesInOrder(view);
    std::ranges::stable_sort(sides, std::greater{}, [&](const Side* side) { return scoreOf(view, side->id); });
    for (const Side* side : sides) {
        Points points = 0;
        for (const Army& army : view.armies)
            points += partyOf(view, army) == side->id ? pointsOf(view.rules(), army) : 0;
        const int score = scoreOf(view, side->id);
        const bool isKnown = view.isGm() || partyOf(view, view.viewer) == side->id;
        auto* item = new QTreeWidgetItem(table, {side->name, QString::number(score),
                                                 fill(Text::tr("%1%"), score * 100 / std::max(1, totalValue(view))),
                                                 isKnown ? pointsText(points) : Text::tr("unknown")});
        item->setIcon(0, iconOf(markOf(view, *side)));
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
    dialog->body().addWidget(headingLabel(view.campaign.decidedTurn ? verdictText(view) : dateText(view.campaign)));
    dialog->body().addWidget(plainLabel(victoryRuleText(view)));
    dialog->body().addWidget(scoreTable(view));
    auto* charts = new QHBoxLayout;
    charts->addWidget(new Chart(Text::tr("Recruitment value held"), seriesOf(view, events, "standing.value", 1)));
    charts->addWidget(new Chart(Text::tr("Army Points"), seriesOf(view, events, "standing.points", 100)));
    dialog->body().addLayout(charts, 1);
    dialog->resize(860, 580);
    dialog->open();
}

} // namespace bg
