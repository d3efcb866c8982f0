#include "map_view/pixel_canvas.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

namespace bg {
namespace {

using std::numbers::sqrt3;

double lengthOf(QPointF way)
{
    return std::sqrt(QPointF::dotProduct(way, way));
}

// Whether a line could go straight from start to end, and seem to pass the point.
bool isOnTheWay(QPointF start, QPointF point, QPointF end)
{
    const QPointF way = end - start;
    const QPointF part = point - start;
    const double aside = way.x() * part.y() - way.y() * part.x();
    return part.manhattanLength() < 2
           || (aside * aside < 0.002 * QPointF::dotProduct(way, way) && QPointF::dotProduct(part, end - point) > 0);
}

QImage partOf(const QImage& image, const QRect& part)
{
    return {const_cast<uchar*>(image.constScanLine(part.top())) + sizeof(QRgb) * part.left(), part.width(),
            part.height(), image.bytesPerLine(), image.format()};
}

const QImage& detached(QImage& image)
{
    image.detach();
    return image;
}

} // namespace

PixelCanvas::PixelCanvas(QImage& image) : PixelCanvas(detached(image), image.rect()) {}

PixelCanvas::PixelCanvas(const QImage& image, const QRect& part)
    : m_image(partOf(image, part)), m_corner(part.topLeft()), m_raster(m_image), m_scale(image.devicePixelRatio())
{
    m_image.setDevicePixelRatio(m_scale);
}

void PixelCanvas::copy(const QImage& image)
{
    const QPoint corner = m_corner.toPoint();
    for (int y = 0; y < m_image.height(); ++y)
        std::memcpy(m_image.scanLine(y), image.constScanLine(corner.y() + y) + sizeof(QRgb) * corner.x(),
                    sizeof(QRgb) * m_image.width());
}

// A row of pixels crosses two runs of hexes that alternate, each at an even pitch.
void PixelCanvas::fillHexes(const MapGeometry& geometry, const HexColours& hexes)
{
    const GridBlock& block = hexes.block;
    const bool isFlat = geometry.map().isFlatTopped();
    const double radius = geometry.radius() * m_scale;
    const int stride = isFlat ? 2 : 1;
    const QSizeF pitch = isFlat ? QSizeF(3, sqrt3) * radius : QSizeF(sqrt3, 3) * radius;
    for (const int run : {0, 1}) {
        const GridPlace offset = isFlat ? GridPlace{run, 0} : GridPlace{0, run};
        const QPointF first = inPixels(
            geometry.centre(geometry.map().hexAt({block.first.column + offset.column, block.first.row + offset.row})));
        const int count = (block.columns - offset.column + stride - 1) / stride;
        const double half = isFlat ? radius * sqrt3 / 2 : radius;
        double middle = first.y();
        for (int row = offset.row; row < block.rows && count > 0; row += 3 - stride, middle += pitch.height()) {
            const QRgb* colours = &hexes.colours[static_cast<size_t>(row) * block.columns + offset.column];
            const int end = std::min(m_raster.height(), Raster::pixelAfter(middle + half));
            for (int y = std::max(0, Raster::pixelAfter(middle - half)); y < end; ++y) {
                const double rise = std::abs(Raster::centreOf(y) - middle);
                const double reach = isFlat ? radius - rise / sqrt3 : std::min(radius / 2, radius - rise) * sqrt3;
                m_raster.fillSpans(y, first.x() - reach, 2 * reach, pitch.width(), colours, stride, count);
            }
        }
    }
}

void PixelCanvas::takePoints(Points points)
{
    m_points.resize(points.size());
    std::transform(points.begin(), points.end(), m_points.begin(), [&](QPointF point) { return inPixels(point); });
}

void PixelCanvas::fill(Points outline, QRgb colour)
{
    takePoints(outline);
    m_raster.fill(m_points, colour);
}

void PixelCanvas::hairline(Points points, QRgb colour, double width)
{
    for (size_t i = 1; i < points.size(); ++i)
        m_raster.hairline(inPixels(points[i - 1]), inPixels(points[i]), width * m_scale, colour);
}

void PixelCanvas::strokePoints(const LineStyle& style)
{
    const double width = style.width * m_scale;
    m_lines.clear();
    bool isInDash = true;
    double rest = style.dash * width;
    QPointF from = m_points.front();
    for (size_t i = 1; i < m_points.size(); ++i) {
        const QPointF to = m_points[i];
        if (i + 1 < m_points.size() && isOnTheWay(from, to, m_points[i + 1]))
            continue;
        if (style.dash > 0) {
            double length = lengthOf(to - from);
            for (; length > rest; isInDash = !isInDash, rest = (isInDash ? style.dash : style.gap) * width) {
                const QPointF end = from + (to - from) * (rest / length);
                if (isInDash)
                    m_lines.emplace_back(from, end);
                from = end;
                length -= rest;
            }
            rest -= length;
        }
        if (isInDash)
            m_lines.emplace_back(from, to);
        from = to;
    }
    m_raster.stroke(m_lines, width, style.colour);
}

// A thin line a few pixels long, as a distant river has in each hex, looks the same as one or two hairlines.
bool PixelCanvas::strokeSpeck(QPointF start, QPointF joint, QPointF end, const LineStyle& style)
{
    const double width = style.width * m_scale;
    const double length = ((joint - start).manhattanLength() + (end - joint).manhattanLength()) * m_scale;
    if (length > 15 || width > 2 || qAlpha(style.colour) < 255 || style.dash > 0)
        return false;
    m_raster.hairline(inPixels(start), inPixels(joint), width, style.colour, 0.25);
    if (joint.x() != end.x() || joint.y() != end.y())
        m_raster.hairline(inPixels(joint), inPixels(end), width, style.colour, 0.25);
    return true;
}

void PixelCanvas::stroke(Points points, const LineStyle& style)
{
    if (points.size() <= 3 && strokeSpeck(points.front(), points[1], points.back(), style))
        return;
    takePoints(points);
    strokePoints(style);
}

void PixelCanvas::strokeCurves(Points points, const LineStyle& style)
{
    if (points.size() <= 7 && strokeSpeck(points.front(), points[3], points.back(), style))
        return;
    constexpr double tolerance = 0.2; // pixels
    m_points.assign(1, inPixels(points.front()));
    for (size_t i = 0; i + 3 < points.size(); i += 3) {
        const QPointF a = inPixels(points[i]);
        const QPointF b = inPixels(points[i + 1]);
        const QPointF c = inPixels(points[i + 2]);
        const QPointF d = inPixels(points[i + 3]);
        // Wang's bound on how far straight pieces stray from the curve.
        const double bend = 0.75 / tolerance * std::max(lengthOf(a - 2 * b + c), lengthOf(b - 2 * c + d));
        const int pieces = bend < 1 ? 1 : 1 + static_cast<int>(std::sqrt(bend));
        for (int piece = 1; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double u = 1 - t;
            m_points.push_back(a * (u * u * u) + b * (3 * u * u * t) + c * (3 * u * t * t) + d * (t * t * t));
        }
        m_points.push_back(d);
    }
    strokePoints(style);
}

void PixelCanvas::place(const Motif& motif, QPointF at)
{
    const QPointF least = inPixels(motif.bounds().topLeft() + at);
    const QPointF most = inPixels(motif.bounds().bottomRight() + at);
    if (most.x() < -2 || most.y() < -2 || least.x() > m_raster.width() + 2 || least.y() > m_raster.height() + 2)
        return;
    // Few of so large a motif fit, and its stamps would take much memory.
    constexpr double largestStamp = 1000;
    if (most.y() - least.y() > largestStamp) {
        draw([&](QPainter& painter) { motif.drawAt(painter, at); });
        return;
    }
    const auto [stamp, pixel] = motif.stampAt(inPixels(at), m_scale);
    m_raster.stamp(stamp, pixel);
}

void PixelCanvas::writeFigures(const QString& text, QPointF start, const QFont& font, QRgb colour)
{
    if (font != m_font || colour != m_fontColour) {
        m_font = font;
        m_fontColour = colour;
        m_figures.clear();
    }
    for (const QChar character : text) {
        auto figure = m_figures.find(character);
        if (figure == m_figures.end()) {
            const QFontMetricsF metrics(font);
            const auto write = [=](QPainter& painter) {
                painter.setFont(font);
                painter.setPen(QColor::fromRgba(colour));
                painter.drawText(QPointF(), character);
            };
            Motif motif(metrics.boundingRect(character).adjusted(-1, -1, 1, 1), write, {4, 1});
            figure = m_figures.emplace(character, Figure{std::move(motif), metrics.horizontalAdvance(character)}).first;
        }
        place(figure->second.motif, start);
        start.rx() += figure->second.advance;
    }
}

void PixelCanvas::draw(const Drawing& drawing)
{
    QPainter painter(&m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-m_corner / m_scale);
    drawing(painter);
}

} // namespace bg
