#include "map_view/map_export.h"

#include "base/output_file.h"
#include "map_view/map_painter.h"
#include "map_view/map_style.h"
#include "map_view/numbered_terrain.h"
#include "map_view/pixel_canvas.h"
#include "map_view/png.h"
#include "map_view/svg_picture.h"
#include "map_view/vector_canvas.h"
#include "reports/words.h"

#include <QFileInfo>
#include <QPainter>
#include <QtMath>

namespace bg {
namespace {

constexpr double margin = 24;
constexpr double titleHeight = 46;
constexpr qint64 mostPixels = 250'000'000;

int checkedWidth(const HexMap& map, std::optional<int> wanted)
{
    const int width = wanted.value_or(std::clamp(qRound(MapGeometry(map, 40).bounds().width()), 1200, 4000));
    if (width < narrowestMapExport || width > widestMapExport)
        refuse(fill(Text::tr("The width must be from %1 to %2 pixels."), narrowestMapExport, widestMapExport));
    return width;
}

QByteArray mapSvg(const MapSheet& sheet, const QString& title)
{
    return svgPicture(title, sheet.size(), [&](QPainter& painter) {
        VectorCanvas canvas(painter);
        sheet.paint(canvas, QRect({}, sheet.size()));
    });
}

} // namespace

MapSheet::MapSheet(MapScene scene, QString subtitle, std::optional<int> width)
    : m_scene(std::move(scene)), m_subtitle(std::move(subtitle)), m_width(checkedWidth(m_scene.world.map, width)),
      m_pen(std::min(m_width / 900.0, std::max(1.0, m_width / 1600.0))), m_legend(m_scene.world, m_pen)
{
    const double inner = m_width - 2 * margin * m_pen;
    const QSizeF unit = MapGeometry(m_scene.world.map, 1).bounds().size();
    m_mapArea = {margin * m_pen, (margin + titleHeight) * m_pen, inner,
                 inner * std::min(4.0, unit.height() / unit.width())};
    m_size = {m_width, qCeil(m_mapArea.bottom() + m_legend.heightFor(inner) + 1.6 * margin * m_pen)};
}

MapLayout MapSheet::layout() const
{
    const double spill = margin * m_pen / 2;
    return layOut(m_scene, geometry(), m_mapArea.adjusted(-spill, -spill, spill, spill), m_pen);
}

void MapSheet::paintPaper(QPainter& painter) const
{
    painter.fillRect(QRect({}, m_size), style::paper);
    const QRectF heading(m_mapArea.left(), margin * m_pen * 0.6, m_mapArea.width(), titleHeight * m_pen);
    painter.setPen(style::ink);
    style::drawFitted(painter, heading.adjusted(0, 0, -0.48 * heading.width(), 0), Qt::AlignLeft,
                      m_scene.world.campaign.name, style::bold(style::serif(28 * m_pen)));
    style::drawFitted(painter, heading.adjusted(0.54 * heading.width(), 0, 0, 0), Qt::AlignRight, m_subtitle,
                      style::serif(16 * m_pen));
}

void MapSheet::paint(Canvas& canvas, const QRectF& part) const
{
    const MapGeometry placed = geometry();
    SceneMotifs motifs;
    canvas.draw([&](QPainter& painter) { paintPaper(painter); });
    const QRectF shown = m_mapArea & (part + QMarginsF(2, 2, 2, 2) * placed.radius());
    if (!shown.isEmpty()) {
        paintNumberedTerrain(canvas, m_scene.world, placed, shown, TerrainLooks(m_scene.world, placed, m_pen));
        ScenePainter(canvas, motifs, placed, shown, m_pen).paint(m_scene, layout());
    }
    canvas.draw([&](QPainter& painter) {
        m_legend.paint(painter, {m_mapArea.left(), m_mapArea.bottom() + margin * m_pen * 0.7, m_mapArea.width(), 0});
    });
}

QImage MapSheet::image() const
{
    if (qint64{m_size.width()} * m_size.height() > mostPixels)
        refuse(fill(Text::tr("A picture may have at most %1 megapixels. Ask for a smaller width."),
                    mostPixels / 1'000'000));
    QImage image(m_size, QImage::Format_RGB32);
    if (image.isNull())
        refuse(Text::tr("There is not enough memory to draw the map."));
    PixelCanvas canvas(image);
    paint(canvas, image.rect());
    return image;
}

QString subtitleOf(const PlayerView& view)
{
    if (view.isPublic)
        return dateText(view);
    return view.isGm() ? fill(Text::tr("%1 · the GM's map"), dateText(view))
                       : fill(Text::tr("%1 · as known to %2"), dateText(view), nameOf(view, view.viewer));
}

void exportMap(const PlayerView& view, const QString& path, std::optional<int> width, const MapPaper& paper)
{
    const QString format = QFileInfo(path).suffix().toLower();
    if (format != "png" && format != "svg" && format != "pdf")
        refuse(fill(Text::tr("%1 must end in .png, .svg or .pdf."), path));
    const MapSheet sheet(sceneOf(view), subtitleOf(view), width);
    writeOutputFile(path, format == "svg"   ? mapSvg(sheet, view.campaign.name)
                          : format == "pdf" ? mapPdf(sheet, view.campaign.name, paper)
                                            : encodePng(sheet.image(), !view.pictures.empty()));
}

} // namespace bg
