#include "sheets/balance_sheet.h"

#include "sheets/charts.h"
#include "sheets/pages.h"

#include <numeric>

namespace bg {
namespace {

constexpr int mostBattleRows = 7;

QPolygonF percentsOf(const Balance& balance, const std::vector<double>& sums)
{
    QPolygonF points;
    int turn = balance.firstTurn - 1;
    for (const double sum : sums)
        points << QPointF(turn++, 100 * sum / balance.runs);
    return points;
}

std::vector<ChartBar> battleBars(const Balance& balance)
{
    const int most = balance.turnsByBattles.rbegin()->first;
    const int width = most / (2 * mostBattleRows) + 1;
    std::vector<ChartBar> bars;
    for (int row = 0; row < mostBattleRows; ++row) {
        const int from = row * width;
        bars.push_back({{.colour = style::faintInk},
                        row == mostBattleRows - 1 ? fill(Text::tr("%1 or more"), from)
                        : width == 1              ? asText(from)
                                                  : fill("%1–%2", from, from + width - 1)});
    }
    const double turns = std::accumulate(balance.runsGoingOn.begin(), balance.runsGoingOn.end(), 0);
    for (const auto& [battles, count] : balance.turnsByBattles)
        bars[std::min(battles / width, mostBattleRows - 1)].share += count / turns;
    return bars;
}

} // namespace

void paintBalance(QPainter& painter, const QRectF& area, const World& world, const Balance& balance)
{
    std::vector<ChartBar> wins;
    std::vector<ChartSeries> shares;
    for (const Balance::SideRecord& side : balance.sides) {
        wins.push_back({markOfSide(world, side.id), nameOf(world, side.id), balance.winShare(side)});
        shares.push_back({markOfSide(world, side.id), percentsOf(balance, side.valueShare)});
    }
    const auto quarter = [&](int column, int row) {
        return QRectF(area.topLeft() + QPointF(column * area.width(), row * area.height()) / 2, area.size() / 2)
            .adjusted(3 * column, 3 * row, 3 * column - 3, 3 * row - 3);
    };
    paintShareChart(painter, quarter(0, 0), Text::tr("Wins"), wins,
                    {{Text::tr("fair share"), balance.fairShare()}, {Text::tr("twice that"), 2 * balance.fairShare()}});
    paintShareChart(painter, quarter(1, 0), Text::tr("Turns with so many battles"), battleBars(balance));
    paintTurnChart(painter, quarter(0, 1), Text::tr("Average share of the whole score"), shares, Text::tr("%1%"));
    paintTurnChart(painter, quarter(1, 1), Text::tr("Average lead over the second side"),
                   {{{.colour = style::ink}, percentsOf(balance, balance.lead)}}, Text::tr("%1%"));
}

void writeBalancePdf(const QString& path, const World& world, const Balance& balance)
{
    const QString title = fill(Text::tr("Balance report: %1"), world.campaign.name);
    writePagedPdf(path, title, [&](QPagedPaintDevice& device) {
        Pages pages(device, title);
        pages.title(title);
        paintBalance(pages.painter(), pages.take(580).adjusted(0, 6, 0, -12), world, balance);
        for (const QString& line : balanceText(world, balance).split(u'\n'))
            pages.paragraph(line);
        pages.finish();
    });
}

} // namespace bg
