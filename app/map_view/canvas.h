#pragma once

#include "map_view/map_geometry.h"
#include "map_view/motif.h"

#include <QColor>
#include <QFont>

namespace bg {

// With round ends and corners. Dashes and gaps are counted in widths.
struct LineStyle {
    QRgb colour = 0;
    double width = 1;
    double dash = 0;
    double gap = 0;
};

// An opaque colour for each hex of a block, row by row, or 0 for none.
struct HexColours {
    GridBlock block;
    std::vector<QRgb> colours;
};

// What the things that lie on the terrain are painted on.
class SceneCanvas {
public:
    using Points = std::span<const QPointF>;

    virtual ~SceneCanvas() = default;

    // Not smoothed, so that fills leave no seams.
    virtual void fill(Points outline, QRgb colour) = 0;
    virtual void stroke(Points points, const LineStyle& style) = 0;
    // Cubic Bézier curves: a start, and then three points for each.
    virtual void strokeCurves(Points points, const LineStyle& style) = 0;
    virtual void place(const Motif& motif, QPointF at) = 0;
};

// What the one painter paints on: pixels, or a QPainter that writes SVG or PDF.
class Canvas : public SceneCanvas {
public:
    virtual void fillHexes(const MapGeometry& geometry, const HexColours& hexes) = 0;
    // A fine line whose ends do not matter.
    virtual void hairline(Points points, QRgb colour, double width) = 0;
    // For text that needs no shaping, such as hex numbers.
    virtual void writeFigures(const QString& text, QPointF start, const QFont& font, QRgb colour) = 0;
    // For what is drawn only once.
    virtual void draw(const Drawing& drawing) = 0;
};

} // namespace bg
