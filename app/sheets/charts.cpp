#include "sheets/charts.h"

#include "base/arithmetic.h"
#include "map_view/map_style.h"
#include "map_view/mark_painter.h"
#include "referee/game_night.h"

#include <QPainter>

#include <cmath>

namespace bg {
namespace {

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

void paintHeading(QPainter& painter, const QRectF& area, const QString& title)
{
    painter.fillRect(area, style::paper);
    painter.setPen(style::ink);
    style::drawFitted(painter, {area.left() + 4, area.top() + 4, area.width() - 8, 26}, Qt::AlignHCenter, title,
                      style::serif(17));
    painter.setFont(style::sans(13));
}

} // namespace

Mark markOfSide(const World& world, const SideId& side)
{
    return {.colour = style::colourOf(world, side), .shape = shapeOf(world, side)};
}

void paintTurnChart(QPainter& painter, const QRectF& area, const QString& title, const std::vector<ChartSeries>& all,
                    const QString& tick)
{
    QRectF range;
    for (const ChartSeries& series : all)
        range |= series.points.boundingRect().adjusted(0, -1, 0, 0);
    const int first = static_cast<int>(range.left());
    const double turns = std::max(1.0, range.width());
    const int valueStep = tickStep(range.bottom());
    const double most = (std::floor(range.bottom() / valueStep) + 1) * valueStep;
    const QRectF plot = area.adjusted(66, 38, -26, -40);
    const auto at = [&](QPointF point) {
        return QPointF(plot.left() + plot.width() * (point.x() - first) / turns,
                       plot.bottom() - plot.height() * point.y() / most);
    };
    painter.save();
    paintHeading(painter, area, title);
    for (int value = 0; value <= most; value += valueStep) {
        const double y = at(QPointF(0, value)).y();
        painter.setPen(style::translucent(style::ink, value == 0 ? 0.7 : 0.15));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(style::ink);
        painter.drawText(QRectF(area.left(), y - 10, 40, 20), Qt::AlignRight | Qt::AlignVCenter, fill(tick, value));
    }
    for (int turn = first; turn <= first + turns; turn += tickStep(turns / 2))
        painter.drawText(QRectF(at(QPointF(turn, 0)).x() - 30, plot.bottom() + 3, 60, 18), Qt::AlignCenter,
                         turn == 0 ? Text::tr("start") : QString::number(turn));
    painter.drawText(QRectF(plot.left(), plot.bottom() + 19, plot.width(), 18), Qt::AlignCenter,
                     Text::tr("after turn"));
    painter.setRenderHint(QPainter::Antialiasing);
    // Each side's marks stand a little to one side, so that equal values do not hide each other.
    double nudge = -3.0 * (std::min(countOf(all), 6) - 1);
    for (const ChartSeries& series : all) {
        QPolygonF line;
        for (const QPointF& point : series.points)
            line << at(point) + QPointF(std::min(nudge, 15.0), 0);
        nudge += 6;
        painter.setPen(style::roundPen(series.mark.colour, 2.2));
        painter.drawPolyline(line);
        for (const QPointF& point : line.size() <= 30 ? line : QPolygonF{{line.back()}})
            paintMark(painter, series.mark, {point - QPointF(6, 6), QSizeF(12, 12)});
    }
    painter.restore();
}

void paintShareChart(QPainter& painter, const QRectF& area, const QString& title, const std::vector<ChartBar>& bars,
                     const std::vector<ChartRule>& rules)
{
    double most = 0.01;
    for (const ChartBar& bar : bars)
        most = std::max(most, bar.share);
    for (const ChartRule& rule : rules)
        most = std::max(most, rule.share);
    const QRectF plot = area.adjusted(120, 38, -56, rules.empty() ? -10 : -26);
    const double row = plot.height() / std::max(1, countOf(bars));
    const double thickness = std::min(row * 0.7, 28.0);
    const auto across = [&](double share) { return plot.left() + plot.width() * share / most; };
    painter.save();
    paintHeading(painter, area, title);
    for (const ChartRule& rule : rules) {
        painter.setPen(QPen(style::faintInk, 1, Qt::DashLine));
        painter.drawLine(QPointF(across(rule.share), plot.top()), QPointF(across(rule.share), plot.bottom()));
        // The first label ends at its line and the next begins at its own, so that they cannot run together.
        const bool isFirst = &rule == &rules.front();
        const QRectF room(QPointF(isFirst ? area.left() : across(rule.share) - 4, plot.bottom() + 2),
                          QPointF(isFirst ? across(rule.share) + 4 : area.right(), plot.bottom() + 20));
        style::drawFitted(painter, room, isFirst ? Qt::AlignRight : Qt::AlignLeft, rule.label, style::sans(13));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    double middle = plot.top() + row / 2;
    for (const ChartBar& bar : bars) {
        const QRectF filled(QPointF(plot.left(), middle - thickness / 2),
                            QPointF(across(bar.share), middle + thickness / 2));
        const QFont font = style::sans(std::min(13.0, row));
        painter.fillRect(filled, bar.mark.colour);
        style::drawLabel(painter, {filled.right() + 2, middle - 10, 40, 20}, percentText(bar.share), font, style::ink);
        painter.setPen(style::ink);
        const double marked = bar.mark.shape > 0 ? 20 : 0;
        style::drawFitted(painter, {area.left() + 4, middle - 10, 110 - marked, 20}, Qt::AlignRight, bar.label, font);
        if (const double size = std::min(14.0, row); marked > 0)
            paintMark(painter, bar.mark, {plot.left() - 12 - size / 2, middle - size / 2, size, size});
        middle += row;
    }
    painter.restore();
}

} // namespace bg
