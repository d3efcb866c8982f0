#pragma once

#include "map_view/canvas.h"

#include <map>

namespace bg {

// QPainter is several times slower at a map (the benchmark mapAgainstQt). Cached tiles would not make up for that,
// since an export, a pack and each step of a zoom paint every hex anew.
//
// Paints into an RGB32 or premultiplied image, at its device pixel ratio. The image must not be copied meanwhile.
class PixelCanvas : public Canvas {
public:
    explicit PixelCanvas(QImage& image);
    // Only those pixels of an image that has been detached. Threads may paint different parts at once.
    PixelCanvas(const QImage& image, const QRect& part);

    // What it can paint.
    QRectF area() const { return {QPointF(m_corner) / m_scale, QSizeF(m_image.size()) / m_scale}; }
    void clear(const QColor& colour) { m_image.fill(colour); }
    // The same part of an image of the same size.
    void copy(const QImage& image);

    void fillHexes(const MapGeometry& geometry, const HexColours& hexes) override;
    void fill(Points outline, QRgb colour) override;
    void hairline(Points points, QRgb colour, double width) override;
    void stroke(Points points, const LineStyle& style) override;
    void strokeCurves(Points points, const LineStyle& style) override;
    void place(const Motif& motif, QPointF at) override;
    void writeFigures(const QString& text, QPointF start, const QFont& font, QRgb colour) override;
    void draw(const Drawing& drawing) override;

private:
    struct Figure {
        Motif motif;
        double advance = 0;
    };

    QPointF inPixels(QPointF point) const { return point * m_scale - m_corner; }
    void takePoints(Points points);
    void strokePoints(const LineStyle& style);
    bool strokeSpeck(QPointF start, QPointF joint, QPointF end, const LineStyle& style);

    QImage m_image; // does not own its pixels
    QPointF m_corner;
    Raster m_raster;
    double m_scale;
    // The shape in hand, in pixels.
    std::vector<QPointF> m_points;
    std::vector<QLineF> m_lines;
    // The characters last written.
    QFont m_font;
    QRgb m_fontColour = 0;
    std::map<QChar, Figure> m_figures;
};

} // namespace bg
