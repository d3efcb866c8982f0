#include "field/ground.h"

namespace bg {
namespace {

quint16 flagsOf(const Feature& feature, const QString& townPiece)
{
    return (feature.going == Going::Bad ? Ground::Bad : 0) | (feature.going == Going::River ? Ground::River : 0)
           | (feature.going == Going::Impassable ? Ground::Blocked : 0) | (feature.isWood ? Ground::Wood : 0)
           | (feature.isHill ? Ground::Hill : 0) | (feature.type == townPiece ? Ground::Town : 0)
           | (feature.isWalls() ? Ground::Walled : 0);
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

Ground::Ground(const Field& field, const QString& townPiece)
    : m_size(static_cast<float>(field.sizeMm)), m_cellsPerMm(cellsAcross / m_size),
      m_cells(size_t{stride} * stride, field.isHeavy ? Heavy : 0)
{
    const auto firstColumnFrom = [&](double x) {
        return static_cast<int>(std::clamp<double>(std::ceil(x * m_cellsPerMm - 0.5), 0, stride));
    };
    // Roads last: each is good going through whatever it crosses, and bridges a river.
    for (const bool isRoad : {false, true}) {
        for (const Feature& feature : field.features) {
            const quint16 flags = flagsOf(feature, townPiece);
            for (int row = 0; row < stride && (feature.going == Going::Road) == isRoad; ++row) {
                const std::vector<double> crossings = crossingsAt(feature.outline, (row + 0.5) / m_cellsPerMm);
                for (size_t i = 0; i + 1 < crossings.size(); i += 2) {
                    for (int column = firstColumnFrom(crossings[i]); column < firstColumnFrom(crossings[i + 1]);
                         ++column) {
                        quint16& cell = m_cells[row * stride + column];
                        cell = isRoad ? cell & (Hill | Town | Walled) : flags | (cell & Heavy);
                    }
                }
            }
        }
    }
    if (std::ranges::count(field.features, Going::River, &Feature::going) > 0)
        markBanks();
}

void Ground::markBanks()
{
    const int reach = static_cast<int>(bankMm * m_cellsPerMm);
    for (int row = 0; row < stride; ++row) {
        for (int column = 0; column < stride; ++column) {
            for (int step = -reach; step <= reach && (m_cells[row * stride + column] & River) != 0; ++step) {
                for (const int cell : {std::clamp(row + step, 0, stride - 1) * stride + column,
                                       row * stride + std::clamp(column + step, 0, stride - 1)})
                    m_cells[cell] |= (m_cells[cell] & River) == 0 ? Bank : 0;
            }
        }
    }
}

bool Ground::hides(Vec from, Vec to) const
{
    constexpr float strideMm = 20;
    const int steps = static_cast<int>((to - from).length() / strideMm) + 1;
    bool hasLeftOwn = false;
    bool hasMetAnother = false;
    for (int step = 0; step <= steps; ++step) {
        const bool isWood =
            (at(from + (to - from) * (static_cast<float>(step) / static_cast<float>(steps))) & Wood) != 0;
        if (hasMetAnother && !isWood)
            return true;
        hasMetAnother = hasLeftOwn && isWood;
        hasLeftOwn = hasLeftOwn || !isWood;
    }
    return false;
}

} // namespace bg
