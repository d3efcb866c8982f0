#include "post/packs/report_pdf.h"

#include "map_view/map_style.h"

#include <QFontMetricsF>

#include <algorithm>
#include <numeric>
#include <utility>

namespace bg {
namespace {

constexpr double bodySize = 14;
constexpr double cellMargin = 5;

Strip stripOf(const QString& text, const QFont& font, const QColor& colour, double gapAbove, double indent = 0)
{
    Strip strip;
    strip.gapAbove = gapAbove;
    strip.add(text, font, colour, indent, PageFlow::width - 2 * indent);
    return strip;
}

Strip bulletOf(const QString& text)
{
    constexpr double indent = 18;
    Strip strip = stripOf("•", style::sans(bodySize), style::ink, 2, 6);
    strip.add(text, style::sans(bodySize), style::ink, indent, PageFlow::width - indent);
    return strip;
}

Strip formOf(const QString& text)
{
    Strip strip = stripOf(text, style::mono(12), style::ink, 6, cellMargin);
    strip.padding = cellMargin;
    strip.fill = style::paper;
    return strip;
}

// A narrow column gets all that it needs, and the wide ones share the rest.
std::vector<double> columnWidths(const Section& section)
{
    std::vector<double> widths(section.columns.size());
    const auto widen = [&](const QStringList& cells, const QFontMetricsF& metrics) {
        qsizetype index = 0;
        for (double& width : widths) {
            for (const QString& line : cells.value(index++).split(u'\n'))
                width = std::max(width, metrics.horizontalAdvance(line) + 2 * cellMargin + 4);
        }
    };
    widen(section.columns, QFontMetricsF(style::bold(style::sans(bodySize))));
    for (const QStringList& row : section.rows)
        widen(row, QFontMetricsF(style::sans(bodySize)));

    std::vector<size_t> narrowestFirst(widths.size());
    std::iota(narrowestFirst.begin(), narrowestFirst.end(), 0);
    std::ranges::stable_sort(narrowestFirst, {}, [&](size_t column) { return widths[column]; });
    double used = 0;
    double columnsLeft = static_cast<double>(widths.size());
    for (const size_t column : narrowestFirst) {
        widths[column] = std::min(widths[column], (PageFlow::width - used) / columnsLeft--);
        used += widths[column];
    }
    for (double& width : widths)
        width *= PageFlow::width / used;
    return widths;
}

Strip rowOf(const QStringList& cells, const std::vector<double>& widths, const QFont& font, const QColor& colour)
{
    Strip strip;
    strip.padding = 3;
    double left = 0;
    qsizetype index = 0;
    for (const double width : widths) {
        strip.add(cells.value(index++), font, colour, left + cellMargin, width - 2 * cellMargin);
        left += width;
    }
    return strip;
}

} // namespace

ReportPdf::ReportPdf(const Report& report, QPageSize::PageSizeId paper)
    : m_accent(report.accent), m_pdf(report.title, portrait(paper)),
      m_pages(m_pdf.device(), report.title + " · " + report.subtitle)
{
    m_pages.put(stripOf(report.title, style::bold(style::serif(28)), m_accent, 0));
    m_pages.put(stripOf(report.subtitle, style::sans(bodySize), style::faintInk, 0));
}

void ReportPdf::add(const Section& section)
{
    if (!section.heading.isEmpty())
        m_pages.putHeading(stripOf(section.heading, style::bold(style::serif(20)), m_accent, 14));
    for (const QString& paragraph : section.paragraphs) {
        const Strip strip = stripOf(paragraph, style::sans(bodySize), style::ink, 4);
        // One paragraph above a table or a form only introduces it.
        if (section.paragraphs.size() == 1 && !(section.rows.empty() && section.form.isEmpty()))
            m_pages.putHeading(strip);
        else
            m_pages.put(strip);
    }
    if (!section.picture.isNull())
        addPicture(section);
    if (!section.rows.empty())
        addTable(section);
    for (const QString& bullet : section.bullets)
        m_pages.put(bulletOf(bullet));
    if (!section.form.isEmpty())
        m_pages.put(formOf(section.form));
}

void ReportPdf::addPicture(const Section& section)
{
    constexpr double gap = 6;
    QRectF place(
        {}, QSizeF(section.picture.size()).scaled(PageFlow::width, m_pages.pageHeight() * 0.78, Qt::KeepAspectRatio));
    place.moveCenter(m_pages.take(place.height() + 2 * gap).center());
    QPainter& painter = m_pages.painter();
    // Qt stores a picture once, however many pages show it.
    painter.drawImage(place, section.picture);
    if (section.overlay.isNull())
        return;
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(place, section.overlay);
    painter.setRenderHint(QPainter::LosslessImageRendering, false);
}

void ReportPdf::addTable(const Section& section)
{
    const std::vector<double> widths = columnWidths(section);
    Strip head = rowOf(section.columns, widths, style::bold(style::sans(bodySize)), Qt::white);
    head.gapAbove = 5;
    head.fill = m_accent;
    m_pages.putTableHead(head);
    bool isShaded = false;
    for (const QStringList& cells : section.rows) {
        Strip row = rowOf(cells, widths, style::sans(bodySize), style::ink);
        if (std::exchange(isShaded, !isShaded))
            row.fill = style::paper;
        m_pages.putRow(row);
    }
}

} // namespace bg
