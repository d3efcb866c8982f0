#pragma once

#include "map_view/canvas.h"

namespace bg {

// Keeps what is painted on it, for other threads to paint in parts. The motifs must outlive it. Their stamps are made
// at once, since fonts are slow to load on another thread.
class Recording : public SceneCanvas {
public:
    Recording(const QRectF& area, double scale);

    void fill(Points outline, QRgb colour) override;
    void stroke(Points points, const LineStyle& style) override;
    void strokeCurves(Points points, const LineStyle& style) override;
    void place(const Motif& motif, QPointF at) override;

    // What reaches the rows of that area.
    void play(SceneCanvas& canvas, const QRectF& area) const;

private:
    enum class Kind { Fill, Stroke, Curves, Motif };
    struct Entry {
        Kind kind;
        double top;
        double bottom;
        size_t firstPoint;
        size_t pointCount;
        LineStyle style;
        const Motif* motif = nullptr;
    };

    void add(Kind kind, Points points, const LineStyle& style);

    QRectF m_area;
    double m_scale;
    std::vector<Entry> m_entries;
    std::vector<QPointF> m_points;
};

} // namespace bg
