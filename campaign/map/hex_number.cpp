#include "map/hex_number.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QRegularExpression>

namespace bg {

int hexDigits(const HexMap& map)
{
    return map.columns() >= 100 || map.rows() >= 100 ? 3 : 2;
}

QString hexNumber(const HexMap& map, Hex hex)
{
    const GridPlace place = map.placeOf(hex);
    const int digits = hexDigits(map);
    return QString::number(place.column + 1).rightJustified(digits, u'0')
           + QString::number(place.row + 1).rightJustified(digits, u'0');
}

std::optional<Hex> parseHexNumber(const HexMap& map, const QString& text)
{
    static const QRegularExpression pair(R"(^([0-9]{1,3})(?:\s*[.,]\s*|\s+)([0-9]{1,3})$)");
    static const QRegularExpression run("^[0-9]+$");
    const QString written = text.normalized(QString::NormalizationForm_KC).trimmed();
    if (const auto match = pair.match(written); match.hasMatch())
        return map.hexAt({match.captured(1).toInt() - 1, match.captured(2).toInt() - 1});
    const qsizetype digits = hexDigits(map);
    if (!run.match(written).hasMatch() || written.size() <= digits || written.size() > 2 * digits)
        return std::nullopt;
    return map.hexAt({written.chopped(digits).toInt() - 1, written.right(digits).toInt() - 1});
}

Hex hexOnMap(const HexMap& map, const QString& text)
{
    const auto hex = parseHexNumber(map, text);
    const QString first = hexNumber(map, map.hexAt(0));
    if (!hex)
        refuse(fill(Text::tr("“%1” is not a hex number. Write the column and then the row, as in %2."), text.left(40),
                    first));
    if (!map.isInGrid(*hex))
        refuse(fill(Text::tr("Hex %1 is off the map, which runs from %2 to %3."), text.trimmed(), first,
                    hexNumber(map, map.hexAt(map.size() - 1))));
    if (!map.contains(*hex))
        refuse(fill(Text::tr("The map has no hex at %1."), text.trimmed()));
    return *hex;
}

} // namespace bg
