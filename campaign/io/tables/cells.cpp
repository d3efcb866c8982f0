#include "io/tables/cells.h"

#include "edit/pieces.h"
#include "map/hex_number.h"
#include "model/lookup.h"

#include <QRegularExpression>

namespace bg {

QString required(const SheetRow& row, const QString& heading)
{
    if (row[heading].isEmpty())
        refuse(fill(Text::tr("“%1” is empty. Fill it in."), heading));
    return row[heading];
}

Hex readCellPlace(const World& world, QString cell)
{
    // What a spreadsheet makes of a hex that it takes for a number: 507.0, or 1,203.
    static const QRegularExpression decimal(R"(^'?([0-9]{3,6})(?:[.,]0+)?$)");
    static const QRegularExpression thousands(R"(^([0-9]{1,3})[,.' ]([0-9]{3})$)");
    static const QRegularExpression lostZero(R"(^[0-9]+\.[0-9]$)");
    if (cell.contains(lostZero) && world.map.contains(parseHexNumber(world.map, cell + u'0').value_or(Hex{-1, -1})))
        refuse(
            fill(Text::tr("Hex %1 may be %2 with its last zero lost. Format the column as text, and write %2 or %3."),
                 cell, cell + u'0', QString(cell).insert(cell.size() - 1, u'0')));
    if (world.map.numbering().style == NumberStyle::Run) {
        cell.replace(decimal, "\\1");
        if (hexDigits(world.map) == 2)
            cell.replace(thousands, "\\1\\2");
    }
    if (!parseHexNumber(world.map, cell) && !cell.front().isDigit() && !world.settlements.empty())
        return pickNamed(world.settlements, cell, Text::tr("There is no hex or settlement “%1”."), Match::Whole).hex;
    return groundHex(world, hexOnMap(world.map, cell));
}

QString updateReason()
{
    return Text::tr("updated from a table");
}

} // namespace bg
