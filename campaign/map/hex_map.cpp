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

HexMap HexMap::resized(int columns, int rows) const
{
    if (columns == m_columns && rows == m_rows)
        return *this;
    HexMap map = *this;
    map.m_columns = columns;
    map.m_rows = rows;
    map.m_cells = QList<Cell>(map.size());
    for (int index = 0; index < map.size(); ++index) {
        if (const Hex hex = map.hexAt(index); isInGrid(hex))
            map.m_cells[index] = cell(hex);
    }
    return map;
}

void HexMap::dropUnusedNames()
{
    HexMap map(m_layout, m_columns, m_rows);
    map.m_numbering = m_numbering;
    for (int index = 0; index < size(); ++index)
        map.set(record(hexAt(index)));
    *this = map;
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
    // Names are only ever appended by an edit, so the cells can nearly always be compared as they are.
    const auto agree = [](const QStringList& a, const QStringList& b) {
        return std::equal(a.begin(), a.begin() + std::min(a.size(), b.size()), b.begin());
    };
    const bool namesAgree = agree(m_terrainIds, other.m_terrainIds) && agree(m_regionNames, other.m_regionNames);
    for (int index = 0; index < size(); ++index) {
        if (namesAgree && m_cells[index] == other.m_cells[index])
            continue;
        if (const Hex hex = hexAt(index); record(hex) != other.record(hex))
            hexes.push_back(hex);
    }
    return hexes;
}

bool HexMap::operator==(const HexMap& other) const
{
    return m_layout == other.m_layout && m_columns == other.m_columns && m_rows == other.m_rows
           && m_numbering == other.m_numbering && differences(other).empty();
}

} // namespace bg
