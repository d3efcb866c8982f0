#include "map_view/vector_canvas.h"

#include "map_view/map_style.h"

#include <QPainter>
#include <QPainterPath>

namespace bg {
namespace {

QPen penOf(const LineStyle& line)
{
    QPen pen = style::roundPen(QColor::fromRgba(line.colour), line.width);
    if (line.dash > 0)
        pen.setDashPattern({line.dash, line.gap});
    return pen;
}

} // namespace

VectorCanvas::VectorCanvas(QPainter& painter) : m_painter(painter) {}

// A PDF grows by whatever is set, changed or not.
void VectorCanvas::use(const QPen& pen, const QBrush& brush)
{
    if (const bool isSmooth = brush == Qt::NoBrush; m_painter.testRenderHint(QPainter::Antialiasing) != isSmooth)
        m_painter.setRenderHint(QPainter::Antialiasing, isSmooth);
    if (m_painter.pen() != pen)
        m_painter.setPen(pen);
    if (m_painter.brush() != brush)
        m_painter.setBrush(brush);
}

void VectorCanvas::fillHexes(const MapGeometry& geometry, const HexColours& hexes)
{
    auto colour = hexes.colours.begin();
    hexes.block.forEach([&](GridPlace place) {
        if (*colour != 0)
            fill(geometry.corners(geometry.map().hexAt(place)), *colour);
        ++colour;
    });
}

void VectorCanvas::fill(Points outline, QRgb colour)
{
    use(Qt::NoPen, QColor::fromRgba(colour));
    m_painter.drawPolygon(outline.data(), static_cast<int>(outline.size()));
}

void VectorCanvas::hairline(Points points, QRgb colour, double width)
{
    use(QPen(QColor::fromRgba(colour), width, Qt::SolidLine, Qt::FlatCap), Qt::NoBrush);
    m_painter.drawPolyline(points.data(), static_cast<int>(points.size()));
}

void VectorCanvas::stroke(Points points, const LineStyle& style)
{
    use(penOf(style), Qt::NoBrush);
    m_painter.drawPolyline(points.data(), static_cast<int>(points.size()));
}

void VectorCanvas::strokeCurves(Points points, const LineStyle& style)
{
    QPainterPath path(points.front());
    for (size_t i = 1; i + 2 < points.size(); i += 3)
        path.cubicTo(points[i], points[i + 1], points[i + 2]);
    use(penOf(style), Qt::NoBrush);
    m_painter.drawPath(path);
}

void VectorCanvas::place(const Motif& motif, QPointF at)
{
    draw([&](QPainter& painter) { motif.drawAt(painter, at); });
}

void VectorCanvas::writeFigures(const QString& text, QPointF start, const QFont& font, QRgb colour)
{
    use(QColor::fromRgba(colour), Qt::NoBrush);
    if (m_painter.font() != font)
        m_painter.setFont(font);
    m_painter.drawText(start, text);
}

void VectorCanvas::draw(const Drawing& drawing)
{
    m_painter.save();
    m_painter.setRenderHint(QPainter::Antialiasing);
    drawing(m_painter);
    m_painter.restore();
}

} // namespace bg
