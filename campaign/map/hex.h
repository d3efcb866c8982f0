#pragma once

#include <array>
#include <compare>
#include <cstdlib>
#include <optional>

namespace bg {

// Axial coordinates. Columns, rows and printed numbers belong to HexMap and hex_number.h.
struct Hex {
    int q = 0;
    int r = 0;

    auto operator<=>(const Hex&) const = default;
};

constexpr int hexSides = 6;

constexpr Hex neighbour(Hex hex, int direction)
{
    constexpr std::array<Hex, hexSides> steps{{{1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}, {0, 1}}};
    return {hex.q + steps[direction].q, hex.r + steps[direction].r};
}

constexpr int opposite(int direction)
{
    return (direction + 3) % hexSides;
}

inline int distance(Hex a, Hex b)
{
    const int q = a.q - b.q;
    const int r = a.r - b.r;
    return (std::abs(q) + std::abs(r) + std::abs(q + r)) / 2;
}

constexpr std::optional<int> directionTo(Hex from, Hex to)
{
    for (int direction = 0; direction < hexSides; ++direction) {
        if (neighbour(from, direction) == to)
            return direction;
    }
    return std::nullopt;
}

constexpr bool hasSide(int mask, int direction)
{
    return (mask >> direction & 1) != 0;
}

// The one integer by which campaign files and events name a hex. Part of the file format.
constexpr int hexCode(Hex hex)
{
    return (hex.q + 1000) * 10000 + hex.r + 1000;
}

constexpr Hex hexOfCode(int code)
{
    return {code / 10000 - 1000, code % 10000 - 1000};
}

} // namespace bg
