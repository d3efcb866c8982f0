#include "io/tables/sheet.h"

#include "base/names.h"
#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "io/tables/workbook.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bg {
namespace {

constexpr qint64 largestSheet = qint64{4} * 1024 * 1024;
constexpr size_t mostRows = 50000;
constexpr size_t mostRowsAboveHeader = 30;
constexpr qsizetype mostCellsInRow = 1000;

struct Record {
    int line = 0;
    QStringList cells;
    bool isUnclosed = false;
};

// A spreadsheet would run what starts like this. An apostrophe in front keeps it text, so one of its own counts too.
bool needsApostrophe(QStringView cell)
{
    while (cell.startsWith(u'\''))
        cell = cell.mid(1);
    return !cell.isEmpty() && QStringView(u"=+-@").contains(cell[0]);
}

QString cleanCell(const QString& raw)
{
    static const QRegularExpression textFormula("^=\"([^\"]*)\"$");
    QString cell = QString(raw).remove(QChar(0x200b)).simplified().normalized(QString::NormalizationForm_C);
    if (cell.startsWith(u'='))
        cell.replace(textFormula, "\\1");
    return cell.startsWith(u'\'') && needsApostrophe(cell) ? cell.mid(1) : cell;
}

// The rows that hold anything, up to `most`.
std::vector<Record> splitRecords(const QString& text, QChar separator, size_t most)
{
    std::vector<Record> records;
    Record record{1};
    QString cell;
    int line = 1;
    for (qsizetype i = 0; i <= text.size() && records.size() < most; ++i) {
        const QChar c = i < text.size() ? text[i] : u'\n';
        line += c == u'\n' ? 1 : 0;
        if (record.isUnclosed && i < text.size()) {
            const bool isDoubled = c == u'"' && i + 1 < text.size() && text[i + 1] == u'"';
            record.isUnclosed = c != u'"' || isDoubled;
            if (record.isUnclosed)
                cell += c;
            i += isDoubled ? 1 : 0;
        } else if (c == u'"' && cell.isEmpty()) {
            record.isUnclosed = true;
        } else if (c != separator && c != u'\n') {
            if (!cell.isEmpty() || !c.isSpace())
                cell += c;
        } else {
            if (record.cells.size() < mostCellsInRow)
                record.cells << (cell.isEmpty() ? cell : cleanCell(cell));
            cell.clear();
            if (c == u'\n' && record.cells.count(QString()) < record.cells.size())
                records.push_back(record);
            if (c == u'\n')
                record = {line};
        }
    }
    return records;
}

struct Header {
    QChar separator = u',';
    size_t record = 0;
    std::map<QString, qsizetype> places;
    QStringList cells;
};

Header findHeader(const QString& text, const std::vector<SheetColumn>& columns)
{
    Header best;
    for (const QChar separator : QStringView(u",\t;|:")) {
        const std::vector<Record> records = splitRecords(text.left(100000), separator, mostRowsAboveHeader);
        for (size_t i = 0; i < records.size(); ++i) {
            Header header{separator, i, {}, records[i].cells};
            QStringList folded;
            for (const QString& cell : header.cells)
                folded << foldName(cell.left(longestName).replace(u'_', u' '));
            for (const SheetColumn& column : columns) {
                for (const QString& heading : column.headings) {
                    if (folded.contains(heading))
                        header.places.try_emplace(column.headings[0], folded.indexOf(heading));
                }
            }
            if (header.places.size() > best.places.size())
                best = header;
        }
    }
    return best;
}

QStringList checkHeader(const Header& header, const QString& source, const std::vector<SheetColumn>& columns)
{
    QStringList unused = header.cells;
    for (const qsizetype place : std::views::values(header.places))
        unused[place].clear();
    unused.removeAll(QString());
    QStringList wanted;
    QStringList missing;
    for (const SheetColumn& column : columns) {
        const QString& heading = column.headings[0];
        if (column.isRequired)
            wanted << heading;
        if (column.isRequired && !header.places.contains(heading)) {
            const QStringList near = similarNames(heading, unused);
            missing << (near.isEmpty() ? heading : fill(Text::tr("%1 (is it “%2”?)"), heading, near[0]));
        } else if (std::ranges::any_of(unused, [&](const QString& cell) { return foldName(cell) == heading; })) {
            refuse(fill(Text::tr("%1 has two columns headed “%2”. Remove or rename one."), source, heading));
        }
    }
    if (!missing.isEmpty())
        refuse(fill(Text::tr("%1 needs a header row with the columns %2. Missing: %3."), source, listText(wanted),
                    listText(missing)));
    return unused.isEmpty() ? QStringList() : QStringList{fill(Text::tr("Columns ignored: %1."), listText(unused))};
}

} // namespace

QStringList readSheetFile(const QString& path)
{
    const QByteArray bytes = readBytes(path, largestSheet);
    if (bytes.left(2000).contains("battlescribe.net") || path.endsWith(".rosz", Qt::CaseInsensitive))
        refuse(fill(Text::tr("%1 is a BattleScribe roster, which cannot be imported. Type its units as a list, such as "
                             "“4 x Blades (Guards)”."),
                    path));
    if (bytes.startsWith("PK\x03\x04")) {
        const auto sheets = attempt([&] { return readWorkbook(bytes, largestSheet); });
        if (!sheets)
            refuse(fill("%1: %2", path, sheets.refusal().text()));
        return sheets.value();
    }
    if (bytes.startsWith("\xd0\xcf\x11\xe0") || bytes.startsWith("<?xml"))
        refuse(
            fill(Text::tr("%1 is an older kind of workbook, or has a password. Save it as XLSX, ODS or CSV."), path));
    return {decodeText(bytes, path)};
}

int columnsFound(const QString& text, const std::vector<SheetColumn>& columns)
{
    return static_cast<int>(findHeader(text, columns).places.size());
}

Sheet readSheet(const QString& text, const QString& source, const std::vector<SheetColumn>& columns)
{
    const Header header = findHeader(text, columns);
    Sheet sheet{{}, checkHeader(header, source, columns)};
    const std::vector<Record> records = splitRecords(text, header.separator, header.record + mostRows + 2);
    if (records.size() > header.record + mostRows + 1)
        refuse(fill(Text::tr("%1 has more than the limit of %2 rows."), source, mostRows));
    for (const auto& [heading, place] : header.places)
        sheet.headings[heading] = foldName(header.cells[place]);
    qsizetype width = header.cells.size();
    while (header.cells[width - 1].isEmpty())
        --width;
    for (size_t i = header.record + 1; i < records.size(); ++i) {
        const Record& record = records[i];
        // A header may be repeated on each page, or underlined.
        static const QRegularExpression rule("^[-:= ]+$");
        if (record.cells == header.cells || record.cells.join(QString()).contains(rule))
            continue;
        SheetRow row{record.line};
        for (const auto& [heading, place] : header.places)
            row.cells[heading] = record.cells.value(place);
        if (record.isUnclosed)
            row.fault = Text::tr("A quotation mark is never closed.");
        else if (!record.cells.mid(width).join(QString()).isEmpty())
            row.fault = fill(Text::tr("The row has more cells than the header. Put quotes round a value that holds "
                                      "“%1”."),
                             QString(header.separator));
        sheet.rows.push_back(row);
    }
    if (sheet.rows.empty())
        refuse(fill(Text::tr("%1 has no rows below its header."), source));
    return sheet;
}

int readWholeNumber(const QString& cell, const QString& heading, int least, int most)
{
    static const QRegularExpression whole(
        R"(^\+?(?|([1-9][0-9]{0,2}(?:([,.'’ _])[0-9]{3})(?:\2[0-9]{3})*)|([0-9]{1,12}))(?:[.,]0{1,2})?$)");
    static const QRegularExpression separator("[^0-9]");
    const auto match = whole.match(cell.normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch())
        refuse(fill(Text::tr("“%1” must be a whole number from %2 to %3, not “%4”."), heading, least, most,
                    cell.left(40)));
    const qint64 number = match.captured(1).remove(separator).left(15).toLongLong();
    if (number < least || number > most)
        refuse(fill(Text::tr("“%1” cannot be %2. The nearest that is allowed is %3."), heading, number,
                    std::clamp<qint64>(number, least, most)));
    return static_cast<int>(number);
}

QByteArray writeSheet(const std::vector<QStringList>& rows, QChar separator)
{
    static const QRegularExpression special("[\",;|\t\n]");
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (needsApostrophe(cell))
                cell.prepend(u'\'');
            if (cell.contains(special))
                cell = u'"' + cell.replace("\"", "\"\"") + u'"';
        }
        text += row.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

} // namespace bg
