#include "sheets/pages.h"

#include "base/output_file.h"
#include "map_view/pdf.h"

namespace bg {
namespace {

constexpr double padding = 3;

QFont bodyFont(bool isBold, double pixels)
{
    return isBold ? style::bold(style::sans(pixels)) : style::sans(pixels);
}

Strip lineOf(const QString& text, const QFont& font, const QColor& colour, double gapAbove = 0)
{
    Strip strip;
    strip.gapAbove = gapAbove;
    strip.padding = padding / 2;
    strip.add(text, font, colour, 0, Pages::width);
    return strip;
}

} // namespace

void Pages::title(const QString& text)
{
    put(lineOf(text, style::bold(style::serif(23)), style::ink));
}

void Pages::heading(const QString& text, const QColor& colour)
{
    keepTogether(100);
    putHeading(lineOf(text, bodyFont(true, 15), colour, 9));
}

void Pages::paragraph(const QString& text, bool isBold)
{
    put(lineOf(text, bodyFont(isBold, 12), style::ink));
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
    strip.padding = padding;
    strip.underline = isBold ? style::ink : QColor(0xc8, 0xc2, 0xb4);
    double left = 0;
    qsizetype index = 0;
    for (const Column& column : m_columns) {
        strip.add(cells.value(index++), bodyFont(isBold, 11), style::ink, left, column.width - 2 * padding);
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
        areas.emplace_back(left, strip.top() + padding, column.width - 2 * padding, strip.height() - padding);
        left += column.width;
    }
    return areas;
}

void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint)
{
    Pdf pdf(title, portrait(QPageSize::A4));
    paint(pdf.device());
    writeOutputFile(path, pdf.take());
}

} // namespace bg
