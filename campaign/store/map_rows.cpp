#include "store/map_rows.h"

#include <algorithm>
#include <charconv>

namespace bg {
namespace {

// The cells of one column, joined by a separator.
class JoinedCells {
public:
    JoinedCells(const QVariant& cell, char separator) : m_bytes(cell.toByteArray()), m_separator(separator) {}

    bool atEnd() const { return m_position >= m_bytes.size(); }

    qint64 nextNumber()
    {
        const QByteArrayView digits = next();
        qint64 number = 0;
        std::from_chars(digits.begin(), digits.end(), number);
        return number;
    }

    // False, sparing the conversion, if it is the same as the last.
    bool nextText(QString& text)
    {
        const QByteArrayView bytes = next();
        if (m_last == bytes)
            return false;
        m_last = bytes;
        text = QString::fromUtf8(bytes);
        return true;
    }

private:
    QByteArrayView next()
    {
        const char* start = m_bytes.constBegin() + std::min(m_position, m_bytes.size());
        const char* end = std::find(start, m_bytes.constEnd(), m_separator);
        m_position += end - start + 1;
        return {start, end};
    }

    QByteArray m_bytes;
    char m_separator;
    qsizetype m_position = 0;
    std::optional<QByteArrayView> m_last;
};

} // namespace

HexMap readMap(Database& database, const Campaign& campaign, const RuleSet& rules)
{
    if (std::min(campaign.columns, campaign.rows) < 1 || std::max(campaign.columns, campaign.rows) > longestMapSide)
        refuse(Text::tr("The map has an impossible size."));
    HexMap map(campaign.layout, campaign.columns, campaign.rows);
    map.setNumbering(campaign.numbering);
    // As one row, since Qt's driver takes several times as long to hand a cell over as SQLite does to find it.
    // The default comma is much the cheapest separator, and no terrain's id holds one. UTF-8 never holds the byte FF.
    const QString sql = R"(SELECT
        CAST(group_concat((id << 19) | ((region <> '') << 18) | ((roads & 63) << 12) | ((rivers & 63) << 6)
                          | (river_sides & 63)) AS BLOB),
        CAST(group_concat(terrain) AS BLOB),
        CAST(group_concat(region, x'ff') FILTER (WHERE region <> '') AS BLOB) FROM hex)";
    database.run(sql, {}, [&](const QSqlQuery& row) {
        JoinedCells numbers(row.value(0), ',');
        JoinedCells terrains(row.value(1), ',');
        JoinedCells regions(row.value(2), '\xff');
        QString region;
        for (HexRecord record; !numbers.atEnd(); map.set(record)) {
            const qint64 packed = numbers.nextNumber();
            record.id = hexOfCode(static_cast<int>(packed >> 19));
            record.roads = static_cast<int>(packed >> 12 & 63);
            record.rivers = static_cast<int>(packed >> 6 & 63);
            record.riverSides = static_cast<int>(packed & 63);
            if (!map.isInGrid(record.id))
                refuse(Text::tr("A hex lies outside the map."));
            if (terrains.nextText(record.terrain))
                rules.terrain(record.terrain);
            const bool hasRegion = (packed >> 18 & 1) != 0;
            if (hasRegion)
                regions.nextText(region);
            record.region = hasRegion ? region : QString();
        }
    });
    return map;
}

} // namespace bg
