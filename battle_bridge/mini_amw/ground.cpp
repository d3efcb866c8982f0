#include "mini_amw/ground.h"

#include "field/outline.h"

namespace bg {
namespace {

quint8 flagsOf(const Feature& feature)
{
    return (feature.going == Going::Bad ? Ground::Bad : 0) | (feature.going == Going::River ? Ground::River : 0)
           | (feature.going == Going::Impassable ? Ground::Blocked : 0) | (feature.isWood ? Ground::Wood : 0)
           | (feature.isHill ? Ground::Hill : 0);
}

} // namespace

Ground::Ground(const Field& field)
    : m_size(static_cast<float>(field.sizeMm)), m_cellsPerMm(cellsAcross / m_size), m_cells(size_t{stride} * stride)
{
    // Roads last: each is good going through whatever it crosses, and bridges a river.
    for (const bool isRoad : {false, true}) {
        for (const Feature& feature : field.features) {
            if ((feature.going == Going::Road) != isRoad)
                continue;
            const QRectF bounds = boundsOf(feature.outline);
            for (int row = 0; row < stride; ++row) {
                for (int column = 0; column < stride; ++column) {
                    const QPointF middle = QPointF(column + 0.5, row + 0.5) / m_cellsPerMm;
                    quint8& cell = m_cells[row * stride + column];
                    if (bounds.contains(middle) && encloses(feature.outline, middle))
                        cell = isRoad ? cell & Hill : flagsOf(feature);
                }
            }
        }
    }
}

} // namespace bg
