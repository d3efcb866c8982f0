#pragma once

#include "map_view/canvas.h"

namespace bg {

// Hands every shape to a QPainter.
class VectorCanvas : public Canvas {
public:
    explicit VectorCanvas(QPainter& painter);

    void fillHexes(const MapGeometry& geometry, const HexColours& hexes) override;
    void fill(Points outline, QRgb colour) override;
    void hairline(Points points, QRgb colour, double width) override;
    void stroke(Points points, const LineStyle& style) override;
    void strokeCurves(Points points, const LineStyle& style) override;
    void place(const Motif& motif, QPointF at) override;
    void writeFigures(const QString& text, QPointF start, const QFont& font, QRgb colour) override;
    void draw(const Drawing& drawing) override;

private:
    void use(const QPen& pen, const QBrush& brush);

    QPainter& m_painter;
};

} // namespace bg
