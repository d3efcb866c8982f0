#include "map/hex_map.h"

#include <algorithm>

namespace bg {
namespace {

qsizetype intern(QStringList& names, const QString& name)
{
    const qsizetype index = names.indexOf(name);
    if (index >= 0)
        return index;
    names << name;
    return names.size() - 1;
}

} // namespace

HexMap::HexMap(Layout layout, int columns, int rows)
    : m_layout(layout), m_columns(columns), m_rows(rows), m_cells(qsizetype{columns} * rows)
{
}

std::vector<Hex> HexMap::within(Hex centre, int radius) const
{
    std::vector<Hex> hexes;
    const GridPlace middle = placeOf(centre);
    for (int column = std::max(0, middle.column - radius); column <= std::min(m_columns - 1, middle.column + radius);
         ++column) {
        for (int row = std::max(0, middle.row - radius); row <= std::min(m_rows - 1, middle.row + radius); ++row) {
            const Hex hex = hexAt({column, row});
            if (distance(hex, centre) <= radius && contains(hex))
                hexes.push_back(hex);
        }
    }
    return hexes;
}

HexRecord HexMap::record(Hex hex) const
{
    const Cell& found = cell(hex);
    const GridPlace place = placeOf(hex);
    return {hex,         place.column + 1, place.row + 1,    terrainAt(hex),
            found.roads, found.rivers,     found.riverSides, regionAt(hex)};
}

void HexMap::set(const HexRecord& record)
{
    m_cells[indexOf(record.id)] = {static_cast<quint8>(intern(m_terrainIds, record.terrain)),
                                   static_cast<quint8>(record.roads), static_cast<quint8>(record.rivers),
                                   static_cast<quint8>(record.riverSides),
                                   static_cast<quint16>(intern(m_regionNames, record.region))};
}

std::vector<Hex> HexMap::differences(const HexMap& other) const
{
    std::vector<Hex> hexes;
    if (m_cells.constData() == other.m_cells.constData())
        return hexes;
    for (int index = 0; index < size(); ++index) {
        const Hex hex = hexAt(index);
        if (record(hex) != other.record(hex))
            hexes.push_back(hex);
    }
    return hexes;
}

bool HexMap::operator==(const HexMap& other) const
{
    return m_layout == other.m_layout && m_columns == other.m_columns && m_rows == other.m_rows
           && differences(other).empty();
}

} // namespace bg
