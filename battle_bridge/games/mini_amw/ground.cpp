#include "games/mini_amw/ground.h"

namespace bg::amw {
namespace {

quint8 flagsOf(const Feature& feature)
{
    return (feature.going == Going::Bad ? Ground::Bad : 0) | (feature.going == Going::River ? Ground::River : 0)
           | (feature.going == Going::Impassable ? Ground::Blocked : 0) | (feature.isWood ? Ground::Wood : 0)
           | (feature.isHill ? Ground::Hill : 0);
}

// Where a line from west to east crosses the outline, in order. It is inside between each pair.
std::vector<double> crossingsAt(const Outline& outline, double y)
{
    std::vector<double> crossings;
    QPointF from = outline.back();
    for (const QPoint corner : outline) {
        const QPointF to = corner;
        if ((from.y() > y) != (to.y() > y))
            crossings.push_back(from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()));
        from = to;
    }
    std::ranges::sort(crossings);
    return crossings;
}

} // namespace

Ground::Ground(const Field& field)
    : m_size(static_cast<float>(field.sizeMm)), m_cellsPerMm(cellsAcross / m_size), m_cells(size_t{stride} * stride)
{
    const auto firstColumnFrom = [&](double x) {
        return static_cast<int>(std::clamp<double>(std::ceil(x * m_cellsPerMm - 0.5), 0, stride));
    };
    // Roads last: each is good going through whatever it crosses, and bridges a river.
    for (const bool isRoad : {false, true}) {
        for (const Feature& feature : field.features) {
            for (int row = 0; row < stride && (feature.going == Going::Road) == isRoad; ++row) {
                const std::vector<double> crossings = crossingsAt(feature.outline, (row + 0.5) / m_cellsPerMm);
                for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
                    for (int column = firstColumnFrom(crossings[i]); column < firstColumnFrom(crossings[i + 1]);
                         ++column) {
                        quint8& cell = m_cells[row * stride + column];
                        cell = isRoad ? cell & Hill : flagsOf(feature);
                    }
                }
            }
        }
    }
}

} // namespace bg::amw
