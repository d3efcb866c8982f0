#pragma once

#include "map/hex.h"

#include <QList>
#include <QStringList>

#include <vector>

namespace bg {

constexpr int longestMapSide = 500;
constexpr int mostRegions = 1000;

enum class Layout { FlatEven, FlatOdd, PointyEven, PointyOdd };
constexpr auto enumNames(Layout)
{
    return std::array{"flat-even", "flat-odd", "pointy-even", "pointy-odd"};
}

enum class NumberStyle { Run, Dotted, Lettered }; // 0207, 02.07, B7
constexpr auto enumNames(NumberStyle)
{
    return std::array{"run", "dotted", "lettered"};
}

// How hexes are numbered in print. A number has a leading and a trailing part; the letter A counts as 1.
struct Numbering {
    NumberStyle style = NumberStyle::Run;
    int digits = 2; // at least
    int firstLeading = 1;
    int firstTrailing = 1;
    bool isRowFirst = false;

    bool operator==(const Numbering&) const = default;
};

// From 0 at the top left.
struct GridPlace {
    int column = 0;
    int row = 0;
};

// One hex as it is stored. The masks have a bit for each direction.
struct HexRecord {
    Hex id;
    int column = 0;
    int row = 0;
    QString terrain;
    int roads = 0;
    int rivers = 0;
    int riverSides = 0;
    QString region;

    bool operator==(const HexRecord&) const = default;
    static constexpr auto table = "hex";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("grid_column", self.column)("grid_row", self.row)("terrain", self.terrain);
        visit("roads", self.roads)("rivers", self.rivers)("river_sides", self.riverSides)("region", self.region);
    }
};

// A dense array of hexes, cheap to copy. Its order is that of the hex numbers.
class HexMap {
public:
    struct Cell {
        quint8 terrain = 0; // into terrainIds(); 0 is no hex
        quint8 roads = 0;
        quint8 rivers = 0;
        quint8 riverSides = 0;
        quint16 region = 0; // into regionNames(); 0 is none

        bool operator==(const Cell&) const = default;
    };

    HexMap() = default;
    HexMap(Layout layout, int columns, int rows);

    Layout layout() const { return m_layout; }
    bool isFlatTopped() const { return m_layout == Layout::FlatEven || m_layout == Layout::FlatOdd; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int size() const { return m_columns * m_rows; }

    const Numbering& numbering() const { return m_numbering; }
    void setNumbering(const Numbering& numbering) { m_numbering = numbering; }
    // The same hexes in a grid of another size, as far as they fit.
    HexMap resized(int columns, int rows) const;

    Hex hexAt(GridPlace place) const;
    Hex hexAt(int index) const { return hexAt({index / m_rows, index % m_rows}); }
    GridPlace placeOf(Hex hex) const;
    bool isInGrid(Hex hex) const;
    int indexOf(Hex hex) const;
    bool contains(Hex hex) const { return isInGrid(hex) && cell(hex).terrain != 0; }

    const Cell& cell(int index) const { return m_cells[index]; }
    const Cell& cell(Hex hex) const { return m_cells[indexOf(hex)]; }
    const QStringList& terrainIds() const { return m_terrainIds; }
    const QStringList& regionNames() const { return m_regionNames; }
    const QString& terrainAt(Hex hex) const { return m_terrainIds[cell(hex).terrain]; }
    const QString& regionAt(Hex hex) const { return m_regionNames[cell(hex).region]; }

    // The hexes of the map within `radius`, the centre too, by number.
    std::vector<Hex> within(Hex centre, int radius) const;

    HexRecord record(Hex hex) const;
    // An empty terrain takes the hex off the map.
    void set(const HexRecord& record);
    // Forgets the terrains and regions that no hex has any longer.
    void dropUnusedNames();

    // Where this differs from another map of the same shape.
    std::vector<Hex> differences(const HexMap& other) const;
    bool operator==(const HexMap& other) const;

private:
    int shift(int line) const;

    Layout m_layout = Layout::FlatEven;
    int m_columns = 0;
    int m_rows = 0;
    Numbering m_numbering;
    QList<Cell> m_cells;
    QStringList m_terrainIds{QString()};
    QStringList m_regionNames{QString()};
};

inline int HexMap::shift(int line) const
{
    const bool evenNumbersShifted = m_layout == Layout::FlatEven || m_layout == Layout::PointyEven;
    return (evenNumbersShifted ? line : line + 1) >> 1;
}

inline Hex HexMap::hexAt(GridPlace place) const
{
    return isFlatTopped() ? Hex{place.column, place.row - shift(place.column)}
                          : Hex{place.column - shift(place.row), place.row};
}

inline GridPlace HexMap::placeOf(Hex hex) const
{
    return isFlatTopped() ? GridPlace{hex.q, hex.r + shift(hex.q)} : GridPlace{hex.q + shift(hex.r), hex.r};
}

inline bool HexMap::isInGrid(Hex hex) const
{
    const GridPlace place = placeOf(hex);
    return place.column >= 0 && place.column < m_columns && place.row >= 0 && place.row < m_rows;
}

inline int HexMap::indexOf(Hex hex) const
{
    const GridPlace place = placeOf(hex);
    return place.column * m_rows + place.row;
}

} // namespace bg
