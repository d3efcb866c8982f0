#include "map_view/recording.h"

#include <algorithm>

namespace bg {
namespace {

// For smoothing, and for stamps that move to a whole pixel.
constexpr double spill = 2;

} // namespace

Recording::Recording(const QRectF& area, double scale)
    : m_area(area.adjusted(-spill, -spill, spill, spill)), m_scale(scale)
{
}

void Recording::add(Kind kind, Points points, const LineStyle& style)
{
    const auto [top, bottom] =
        std::minmax_element(points.begin(), points.end(), [](QPointF a, QPointF b) { return a.y() < b.y(); });
    m_entries.push_back(
        {kind, top->y() - style.width / 2, bottom->y() + style.width / 2, m_points.size(), points.size(), style});
    m_points.insert(m_points.end(), points.begin(), points.end());
}

void Recording::fill(Points outline, QRgb colour)
{
    add(Kind::Fill, outline, {colour, 0});
}

void Recording::stroke(Points points, const LineStyle& style)
{
    add(Kind::Stroke, points, style);
}

void Recording::strokeCurves(Points points, const LineStyle& style)
{
    add(Kind::Curves, points, style);
}

void Recording::place(const Motif& motif, QPointF at)
{
    const QRectF bounds = motif.bounds().translated(at);
    if (!bounds.intersects(m_area))
        return;
    motif.stampAt(at * m_scale, m_scale);
    m_entries.push_back({Kind::Motif, bounds.top(), bounds.bottom(), m_points.size(), 1, {}, &motif});
    m_points.push_back(at);
}

void Recording::play(SceneCanvas& canvas, const QRectF& area) const
{
    for (const Entry& entry : m_entries) {
        if (entry.bottom + spill < area.top() || entry.top - spill > area.bottom())
            continue;
        const Points points(&m_points[entry.firstPoint], entry.pointCount);
        switch (entry.kind) {
        case Kind::Fill:
            canvas.fill(points, entry.style.colour);
            break;
        case Kind::Stroke:
            canvas.stroke(points, entry.style);
            break;
        case Kind::Curves:
            canvas.strokeCurves(points, entry.style);
            break;
        case Kind::Motif:
            canvas.place(*entry.motif, points.front());
            break;
        }
    }
}

} // namespace bg
