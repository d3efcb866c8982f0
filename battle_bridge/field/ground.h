#pragma once

#include "field/field.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace bg {

// A1 gives a stand a 60 mm front. For contact and crowding it is a disc a little smaller.
constexpr float standFrontMm = 60;
constexpr float standReachMm = 52;
// A stand whose middle is this near a river lines its bank.
constexpr float bankMm = 50;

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
    // Within 45° of that direction.
    bool isAheadOf(Vec facing) const { return dot(facing) >= std::abs(dot(facing.right())); }
};

inline Vec vecOf(QPoint point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

enum Face { Front, Right, Rear, Left };

inline Vec outward(Vec facing, int face)
{
    const Vec way = face % 2 == 0 ? facing : facing.right();
    return face < Rear ? way : way * -1;
}

// A stand's four faces, the nearest first to a point at `offset` from it.
inline std::array<int, 4> facesToward(Vec facing, Vec offset)
{
    const float ahead = offset.dot(facing);
    const float aside = offset.dot(facing.right());
    const int end = ahead >= 0 ? Front : Rear;
    const int flank = aside >= 0 ? Right : Left;
    return std::abs(ahead) >= std::abs(aside) ? std::array{end, flank, flank ^ 2, end ^ 2}
                                              : std::array{flank, end, end ^ 2, flank ^ 2};
}

// A field as a grid of small squares, so that a moving stand need test no polygon.
class Ground {
public:
    enum Flag : quint16 {
        Bad = 1,
        Wood = 2,
        Hill = 4,
        River = 8,
        Blocked = 16,
        Town = 32,
        Walled = 64,
        Bank = 128,
        Heavy = 256
    };

    // `townPiece` is the type of the piece that stands for a settlement.
    Ground(const Field& field, const QString& townPiece);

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
    // Whether a wood or a town lies between two stands, other than one that they are in.
    bool hides(Vec from, Vec to) const;

private:
    void markBanks();

    static constexpr int cellsAcross = 128;
    static constexpr int stride = cellsAcross + 1; // rounding may reach one further

    float m_size;
    float m_cellsPerMm;
    std::vector<quint16> m_cells;
};

} // namespace bg
