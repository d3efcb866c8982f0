#include "map/hex_number.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QRegularExpression>

namespace bg {

namespace {

constexpr int alphabet = 26;

// A to Z, and then AA.
QString lettersOf(int number)
{
    QString letters;
    for (; number > 0; number = (number - 1) / alphabet)
        letters.prepend(QChar(u'A' + (number - 1) % alphabet));
    return letters;
}

int numberOfLetters(const QString& letters)
{
    int number = 0;
    for (const QChar letter : letters.toUpper())
        number = number * alphabet + letter.unicode() - u'A' + 1;
    return number;
}

Hex hexNumbered(const HexMap& map, int leading, int trailing)
{
    const int a = leading - map.numbering().firstLeading;
    const int b = trailing - map.numbering().firstTrailing;
    return map.hexAt(map.numbering().isRowFirst ? GridPlace{b, a} : GridPlace{a, b});
}

} // namespace

Numbering readNumbering(const QString& firstHex, bool isRowFirst)
{
    static const QRegularExpression form(
        R"(^(?|([A-Za-z]{1,2})([0-9]{1,3})|([0-9]{1,3})\.([0-9]{1,3})|([0-9]{2})([0-9]{2})|([0-9]{3})([0-9]{3}))$)");
    const QString written = firstHex.trimmed().isEmpty() ? QStringLiteral("0101") : firstHex.trimmed();
    const auto match = form.match(written);
    Numbering numbering{written.contains(u'.') ? NumberStyle::Dotted : NumberStyle::Run,
                        static_cast<int>(match.capturedLength(2)), match.captured(1).toInt(), match.captured(2).toInt(),
                        isRowFirst};
    if (match.hasMatch() && written[0].isLetter()) {
        numbering.style = NumberStyle::Lettered;
        numbering.firstLeading = numberOfLetters(match.captured(1));
    }
    if (!match.hasMatch() || std::max(numbering.firstLeading, numbering.firstTrailing) > longestMapSide)
        refuse(fill(Text::tr("Hexes cannot be numbered from “%1”. Write the top left hex as in 0101, 0000, 01.01, 1.1 "
                             "or A1, with no part above %2."),
                    written.left(40), longestMapSide));
    return numbering;
}

int hexDigits(const HexMap& map)
{
    const Numbering& numbering = map.numbering();
    const int leading = numbering.firstLeading + (numbering.isRowFirst ? map.rows() : map.columns()) - 1;
    const int trailing = numbering.firstTrailing + (numbering.isRowFirst ? map.columns() : map.rows()) - 1;
    return std::max(leading, trailing) >= 100 || numbering.digits > 2 ? 3 : 2;
}

QString hexNumber(const HexMap& map, Hex hex)
{
    const GridPlace place = map.placeOf(hex);
    const Numbering& numbering = map.numbering();
    const int leading = numbering.firstLeading + (numbering.isRowFirst ? place.row : place.column);
    const int trailing = numbering.firstTrailing + (numbering.isRowFirst ? place.column : place.row);
    const int digits = numbering.style == NumberStyle::Run ? hexDigits(map) : numbering.digits;
    const auto padded = [digits](int number) { return QString::number(number).rightJustified(digits, u'0'); };
    if (numbering.style == NumberStyle::Lettered)
        return lettersOf(leading) + padded(trailing);
    return padded(leading) + (numbering.style == NumberStyle::Dotted ? "." : "") + padded(trailing);
}

std::optional<Hex> parseHexNumber(const HexMap& map, const QString& text)
{
    static const QRegularExpression pair(R"(^([0-9]{1,3})(?:\s*[.,]\s*|\s+)([0-9]{1,3})$)");
    static const QRegularExpression lettered(R"(^([A-Za-z]{1,2})[ .-]?([0-9]{1,3})$)");
    static const QRegularExpression run("^[0-9]+$");
    const QString written = text.normalized(QString::NormalizationForm_KC).trimmed();
    if (map.numbering().style == NumberStyle::Lettered) {
        const auto match = lettered.match(written);
        if (!match.hasMatch())
            return std::nullopt;
        return hexNumbered(map, numberOfLetters(match.captured(1)), match.captured(2).toInt());
    }
    if (const auto match = pair.match(written); match.hasMatch())
        return hexNumbered(map, match.captured(1).toInt(), match.captured(2).toInt());
    const qsizetype digits = hexDigits(map);
    // Where numbers start at 0, a spreadsheet makes 7 of 0007.
    const qsizetype shortest = map.numbering().firstLeading == 0 ? 1 : digits + 1;
    if (!run.match(written).hasMatch() || written.size() < shortest || written.size() > 2 * digits)
        return std::nullopt;
    const QString whole = written.rightJustified(2 * digits, u'0');
    return hexNumbered(map, whole.left(digits).toInt(), whole.right(digits).toInt());
}

Hex hexOnMap(const HexMap& map, const QString& text)
{
    const auto hex = parseHexNumber(map, text);
    const QString first = hexNumber(map, map.hexAt(0));
    if (!hex)
        refuse(fill(map.numbering().isRowFirst
                        ? Text::tr("“%1” is not a hex number. Write the row and then the column, as in %2.")
                        : Text::tr("“%1” is not a hex number. Write the column and then the row, as in %2."),
                    text.left(40), first));
    if (!map.isInGrid(*hex))
        refuse(fill(Text::tr("Hex %1 is off the map, which runs from %2 to %3."), text.trimmed(), first,
                    hexNumber(map, map.hexAt(map.size() - 1))));
    if (!map.contains(*hex))
        refuse(fill(Text::tr("The map has no hex at %1."), text.trimmed()));
    return *hex;
}

} // namespace bg
