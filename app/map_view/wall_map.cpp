#include "map_view/wall_map.h"

#include "base/names.h"
#include "map_view/map_export.h"
#include "map_view/map_style.h"
#include "map_view/pdf.h"
#include "map_view/vector_canvas.h"

#include <QPainter>
#include <QtMath>

namespace bg {
namespace {

constexpr std::array papers{QPageSize::A4, QPageSize::A3,     QPageSize::A2,     QPageSize::A1,
                            QPageSize::A0, QPageSize::Letter, QPageSize::Tabloid};
constexpr double marginMm = 8;
constexpr double overlapMm = 10;
constexpr int mostSheets = 100;

QPageLayout pageOf(const MapPaper& paper, QPageLayout::Orientation orientation)
{
    return {QPageSize(paper.size), orientation, QMarginsF(1, 1, 1, 1) * marginMm, QPageLayout::Millimeter};
}

Tiling tiled(QSize picture, const QPageLayout& page, int columns)
{
    const QSizeF step = Tiling{page}.step();
    const double width = columns * step.width() + overlapMm;
    const double height = width * picture.height() / picture.width();
    // A last row that would hold only a sliver is saved by making the map a little smaller.
    const int rows = std::max(1, qCeil((height - overlapMm) / step.height() - 0.2));
    return {page, columns, rows, QSizeF(picture).scaled(width, rows * step.height() + overlapMm, Qt::KeepAspectRatio)};
}

// A dashed line where the next sheet's edge goes, and the sheet's place in the margin that it covers.
void paintGlueMarks(QPainter& painter, const Tiling& tiling, int column, int row)
{
    const QSizeF page = tiling.page.paintRect().size();
    painter.setPen(QPen(style::faintInk, 0.2, Qt::DashLine));
    if (column + 1 < tiling.columns)
        painter.drawLine(QLineF(page.width() - overlapMm, 0, page.width() - overlapMm, page.height()));
    if (row + 1 < tiling.rows)
        painter.drawLine(QLineF(0, page.height() - overlapMm, page.width(), page.height() - overlapMm));
    constexpr double finer = 10; // since type is set in whole pixels
    painter.scale(1 / finer, 1 / finer);
    style::drawLabel(painter, QRectF(QPointF(page.width() - 60, page.height() - 7) * finer, QSizeF(50, 6) * finer),
                     fill(Text::tr("Row %1, sheet %2"), row + 1, column + 1), style::sans(3 * finer), style::faintInk);
}

} // namespace

QSizeF Tiling::step() const
{
    return page.paintRect().size() - QSizeF(overlapMm, overlapMm);
}

QStringList paperNames()
{
    QStringList names;
    for (const QPageSize::PageSizeId paper : papers)
        names << QPageSize::key(paper);
    return names;
}

QPageSize::PageSizeId paperNamed(const QString& name)
{
    return papers.at(pickName(name, paperNames(), Text::tr("There is no paper “%1”."), Match::Whole));
}

Tiling tilingOf(QSize picture, const MapPaper& paper)
{
    if (paper.sheetsAcross < 1 || paper.sheetsAcross > mostSheetsAcross)
        refuse(fill(Text::tr("A wall map is from 1 to %1 sheets wide."), mostSheetsAcross));
    if (paper.sheetsAcross == 1) {
        const QPageLayout page =
            pageOf(paper, picture.width() > picture.height() ? QPageLayout::Landscape : QPageLayout::Portrait);
        return {page, 1, 1, QSizeF(picture).scaled(page.paintRect().size(), Qt::KeepAspectRatio)};
    }
    Tiling tiling = tiled(picture, pageOf(paper, QPageLayout::Landscape), paper.sheetsAcross);
    if (tiling.columns * tiling.rows > mostSheets)
        refuse(fill(Text::tr("That would take %1 sheets, and the most is %2. Ask for fewer across."),
                    tiling.columns * tiling.rows, mostSheets));
    return tiling;
}

QByteArray mapPdf(const MapSheet& sheet, const QString& title, const MapPaper& paper)
{
    const Tiling tiling = tilingOf(sheet.size(), paper);
    Pdf pdf(title, tiling.page);
    QPainter painter(&pdf.device());
    const QRectF page({}, tiling.page.paintRect().size());
    const double dotsPerMm = pdf.device().width() / page.width();
    const double mmPerPixel = tiling.map.width() / sheet.size().width();
    const bool isWhole = tiling.columns == 1;
    for (int index = 0; index < tiling.rows * tiling.columns; ++index) {
        const int row = index / tiling.columns;
        const int column = index % tiling.columns;
        if (index > 0)
            pdf.device().newPage();
        const QPointF corner = isWhole ? QRectF({}, tiling.map).center() - page.center()
                                       : QPointF(column * tiling.step().width(), row * tiling.step().height());
        const QRectF part(corner / mmPerPixel, page.size() / mmPerPixel);
        painter.save();
        painter.scale(dotsPerMm * mmPerPixel, dotsPerMm * mmPerPixel);
        painter.translate(-part.topLeft());
        painter.setClipRect(part);
        VectorCanvas canvas(painter);
        sheet.paint(canvas, part);
        painter.restore();
        painter.save();
        painter.scale(dotsPerMm, dotsPerMm);
        if (!isWhole)
            paintGlueMarks(painter, tiling, column, row);
        painter.restore();
    }
    painter.end();
    return pdf.take();
}

} // namespace bg
