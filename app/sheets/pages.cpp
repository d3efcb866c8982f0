#include "sheets/pages.h"

#include "base/output_file.h"
#include "map_view/pdf.h"

namespace bg {
namespace {

constexpr double padding = 3;

Strip lineOf(const QString& text, const QFont& font, const QColor& colour, double gapAbove = 0)
{
    Strip strip;
    strip.gapAbove = gapAbove;
    strip.padding = padding / 2;
    strip.add(text, font, colour, 0, Pages::width);
    return strip;
}

} // namespace

QFont Pages::fontOf(bool isBold, double pixels) const
{
    return isBold ? style::bold(style::sans(pixels * typeScale)) : style::sans(pixels * typeScale);
}

void Pages::title(const QString& text)
{
    put(lineOf(text, style::bold(style::serif(23 * typeScale)), style::ink));
}

void Pages::heading(const QString& text, const QColor& colour)
{
    keepTogether(100);
    putHeading(lineOf(text, fontOf(true, 15), colour, 9));
}

void Pages::paragraph(const QString& text, bool isBold)
{
    put(lineOf(text, fontOf(isBold, 12), style::ink));
}

void Pages::rule(const QString& text)
{
    constexpr int longestSubject = 24;
    const qsizetype colon = text.left(longestSubject).indexOf(u':');
    Strip strip;
    strip.padding = padding / 3;
    strip.add(text, fontOf(false, 11), style::ink, 0, width, Strip::Lead{colon + 1, fontOf(true, 11), style::ink});
    put(strip);
}

void Pages::beginTable(const std::vector<Column>& columns)
{
    m_columns = columns;
    QStringList headings;
    for (const Column& column : m_columns)
        headings << column.heading;
    putTableHead(rowOf(headings, true));
}

Strip Pages::rowOf(const QStringList& cells, bool isBold) const
{
    Strip strip;
    strip.padding = padding * typeScale * typeScale;
    strip.underline = isBold ? style::ink : QColor(0xc8, 0xc2, 0xb4);
    double left = 0;
    qsizetype index = 0;
    for (const Column& column : m_columns) {
        strip.add(cells.value(index++), fontOf(isBold, 11), style::ink, left, column.width - 2 * padding);
        left += column.width;
    }
    return strip;
}

std::vector<QRectF> Pages::row(const QStringList& cells)
{
    const QRectF strip = putRow(rowOf(cells, false));
    std::vector<QRectF> areas;
    double left = 0;
    for (const Column& column : m_columns) {
        areas.emplace_back(left, strip.top() + padding * typeScale * typeScale, column.width - 2 * padding,
                           strip.height() - padding);
        left += column.width;
    }
    return areas;
}

void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint,
                   QPageSize::PageSizeId paper)
{
    Pdf pdf(title, portrait(paper));
    paint(pdf.device());
    writeOutputFile(path, pdf.take());
}

} // namespace bg
