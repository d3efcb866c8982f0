#include "sheets/pages.h"

#include "base/output_file.h"
#include "base/refusal.h"

#include <QBuffer>
#include <QPdfWriter>

namespace bg {
namespace {

constexpr double footerHeight = 22;
constexpr double padding = 3;
constexpr int wrapped = int{Qt::AlignLeft} | Qt::AlignTop | Qt::TextWordWrap;

QFont bodyFont(bool isBold, double pixels = 12)
{
    QFont font = style::sans(pixels);
    font.setBold(isBold);
    // A ligature such as “tt” is lost to anyone who searches the PDF or has it read aloud.
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

} // namespace

Pages::Pages(QPagedPaintDevice& device, QString footer) : m_device(device), m_footer(std::move(footer))
{
    if (!m_painter.begin(&device))
        refuse(Text::tr("The printer or its file cannot be opened."));
    // Landscape paper gets the same column of text, narrower, so that a field still fits on a page.
    const double scale = std::min(device.width() / width, device.height() / 950.0);
    m_painter.scale(scale, scale);
    m_height = device.height() / scale - footerHeight;
    beginPage();
}

void Pages::beginPage()
{
    const QRectF foot(0, m_height, width, footerHeight);
    m_painter.setFont(bodyFont(false, 10));
    m_painter.setPen(style::faintInk);
    m_painter.drawText(foot, Qt::AlignLeft | Qt::AlignBottom,
                       QFontMetricsF(m_painter.font()).elidedText(m_footer, Qt::ElideMiddle, width - 70));
    m_painter.drawText(foot, Qt::AlignRight | Qt::AlignBottom, fill(Text::tr("page %1"), ++m_page));
    m_top = 0;
}

void Pages::newPage()
{
    m_painter.save();
    m_device.newPage();
    beginPage();
    m_painter.restore();
}

void Pages::keepTogether(double height)
{
    if (m_top > 0 && m_top + height > m_height)
        newPage();
}

QRectF Pages::take(double height)
{
    keepTogether(height);
    m_top += height;
    return {0, m_top - height, width, height};
}

double Pages::heightOf(const QString& text, double across) const
{
    return QFontMetricsF(m_painter.font()).boundingRect(QRectF(0, 0, across, 1e4), wrapped, text).height();
}

void Pages::write(const QString& text, const QFont& font, const QColor& colour)
{
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(take(heightOf(text, width - padding) + padding), wrapped | Qt::TextDontClip, text);
}

void Pages::title(const QString& text)
{
    QFont font = style::serif(23);
    font.setBold(true);
    write(text, font, style::ink);
}

void Pages::heading(const QString& text, const QColor& colour)
{
    keepTogether(100);
    take(m_top > 0 ? 9 : 0);
    write(text, bodyFont(true, 15), colour);
}

void Pages::paragraph(const QString& text, bool isBold)
{
    write(text, bodyFont(isBold), style::ink);
}

void Pages::beginTable(const std::vector<Column>& columns)
{
    m_columns = columns;
    keepTogether(60);
    headTable();
}

void Pages::headTable()
{
    QStringList headings;
    for (const Column& column : m_columns)
        headings << column.heading;
    row(headings, true);
}

std::vector<QRectF> Pages::row(const QStringList& cells, bool isBold)
{
    m_painter.setFont(bodyFont(isBold, 11));
    double height = 0;
    for (size_t i = 0; i < m_columns.size(); ++i)
        height = std::max(height, heightOf(cells.value(static_cast<int>(i)), m_columns[i].width - 3 * padding));
    height += 2 * padding;
    if (!isBold && m_top + height > m_height) {
        newPage();
        headTable();
        m_painter.setFont(bodyFont(false, 11));
    }
    const QRectF strip = take(height);
    m_painter.setPen(QPen(isBold ? style::ink : QColor(0xc8, 0xc2, 0xb4), 0.7));
    m_painter.drawLine(strip.bottomLeft(), strip.bottomRight());
    m_painter.setPen(style::ink);
    std::vector<QRectF> areas;
    double left = 0;
    for (const Column& column : m_columns) {
        const QRectF area(left, strip.top() + padding, column.width - 2 * padding, height - padding);
        m_painter.drawText(area, wrapped, cells.value(static_cast<int>(areas.size())));
        areas.push_back(area);
        left += column.width;
    }
    return areas;
}

void writePagedPdf(const QString& path, const QString& title, const std::function<void(QPagedPaintDevice&)>& paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(title);
        pdf.setResolution(300);
        pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {12, 12, 12, 10}, QPageLayout::Millimeter});
        paint(pdf);
    }
    writeOutputFile(path, buffer.data());
}

} // namespace bg
