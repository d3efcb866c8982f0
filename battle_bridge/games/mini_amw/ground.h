#pragma once

#include "field/field.h"

#include <algorithm>
#include <cmath>

namespace bg::amw {

struct Vec {
    float x = 0;
    float y = 0;

    Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
    Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
    Vec operator*(float factor) const { return {x * factor, y * factor}; }
    float dot(Vec other) const { return x * other.x + y * other.y; }
    float squared() const { return dot(*this); }
    float length() const { return std::sqrt(squared()); }
    Vec right() const { return {-y, x}; }
};

// A field as a grid of small squares, so that a moving stand need test no polygon.
class Ground {
public:
    enum Flag : quint8 { Bad = 1, Wood = 2, Hill = 4, River = 8, Blocked = 16 };

    explicit Ground(const Field& field);

    // Off the board is blocked.
    unsigned at(Vec point) const
    {
        if (point.x < 0 || point.y < 0 || point.x >= m_size || point.y >= m_size)
            return Blocked;
        return m_cells[static_cast<int>(point.y * m_cellsPerMm) * stride + static_cast<int>(point.x * m_cellsPerMm)];
    }
    bool contains(Vec point, float margin) const
    {
        return std::min(point.x, point.y) >= margin && std::max(point.x, point.y) <= m_size - margin;
    }

private:
    static constexpr int cellsAcross = 128;
    static constexpr int stride = cellsAcross + 1; // rounding may reach one further

    float m_size;
    float m_cellsPerMm;
    std::vector<quint8> m_cells;
};

} // namespace bg::amw
