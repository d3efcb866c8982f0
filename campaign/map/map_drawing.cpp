#include "map/map_drawing.h"

#include <algorithm>

namespace bg {

int linksOf(const HexMap::Cell& cell, Link link)
{
    return std::array{cell.roads, cell.rivers, cell.riverSides}.at(static_cast<size_t>(link));
}

bool setLink(HexMap& map, Hex from, Hex to, Link link, bool isPresent)
{
    constexpr std::array masks{&HexRecord::roads, &HexRecord::rivers, &HexRecord::riverSides};
    const std::optional<int> direction = directionTo(from, to);
    if (!direction || !map.contains(from) || !map.contains(to))
        return false;
    for (const auto& [hex, side] : {std::pair(from, *direction), std::pair(to, opposite(*direction))}) {
        HexRecord record = map.record(hex);
        int& mask = record.*masks.at(static_cast<size_t>(link));
        mask = isPresent ? mask | 1 << side : mask & ~(1 << side);
        map.set(record);
    }
    return true;
}

bool drawPath(HexMap& map, const std::vector<Hex>& hexes, Link link)
{
    bool isWhole = true;
    for (size_t i = 1; i < hexes.size(); ++i)
        isWhole = setLink(map, hexes[i - 1], hexes[i], link) && isWhole;
    return isWhole;
}

void clearLinks(HexMap& map, Hex hex, Link link)
{
    for (int side = 0; side < hexSides; ++side)
        setLink(map, hex, neighbour(hex, side), link, false);
}

void setTerrain(HexMap& map, Hex hex, const QString& terrain)
{
    if (terrain.isEmpty()) {
        for (const Link link : {Link::Road, Link::River, Link::RiverSide})
            clearLinks(map, hex, link);
    }
    HexRecord record = terrain.isEmpty() ? HexRecord{hex} : map.record(hex);
    record.terrain = terrain;
    map.set(record);
}

std::vector<Hex> lineBetween(Hex from, Hex to, const HexMap& map)
{
    const auto offCourse = [&](Hex hex) {
        const qint64 cross = qint64{hex.q - from.q} * (to.r - from.r) - qint64{hex.r - from.r} * (to.q - from.q);
        return std::tuple(distance(hex, to), !map.contains(hex), std::abs(cross));
    };
    std::vector<Hex> line{from};
    while (line.back() != to) {
        Hex best = neighbour(line.back(), 0);
        for (int side = 1; side < hexSides; ++side)
            best = std::ranges::min(best, neighbour(line.back(), side), {}, offCourse);
        line.push_back(best);
    }
    return line;
}

std::vector<Hex> patchAround(const HexMap& map, Hex start)
{
    if (!map.isInGrid(start))
        return {};
    std::vector<bool> isTaken(map.size());
    std::vector<Hex> patch{start};
    isTaken[map.indexOf(start)] = true;
    for (size_t i = 0; i < patch.size(); ++i) {
        for (int side = 0; side < hexSides; ++side) {
            const Hex next = neighbour(patch[i], side);
            if (map.isInGrid(next) && !isTaken[map.indexOf(next)]
                && map.cell(next).terrain == map.cell(start).terrain) {
                isTaken[map.indexOf(next)] = true;
                patch.push_back(next);
            }
        }
    }
    return patch;
}

} // namespace bg
