#include "io/tables/workbook.h"

#include "base/refusal.h"
#include "base/text.h"

#include <QXmlStreamReader>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include <zip.h>

namespace bg {
namespace {

constexpr qsizetype mostSheets = 200;
constexpr qint64 mostUnpackedBytes = qint64{64} * 1024 * 1024;

[[noreturn]] void refuseWorkbook()
{
    refuse(Text::tr("It is not an XLSX or ODS workbook, or it is damaged or has a password. Save the sheet as CSV."));
}

[[noreturn]] void refuseItsSize()
{
    refuse(Text::tr("The workbook is too large. Save just the sheet that you need as CSV."));
}

class Archive {
public:
    // The bytes must outlive it.
    explicit Archive(const QByteArray& bytes)
    {
        zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr);
        m_zip.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_zip) {
            zip_source_free(source);
            refuseWorkbook();
        }
    }

    // Empty if there is no such part.
    QByteArray read(const QString& name)
    {
        zip_stat_t facts{};
        if (zip_stat(m_zip.get(), name.toUtf8().constData(), ZIP_FL_NOCASE, &facts) != 0)
            return {};
        if (facts.size > static_cast<zip_uint64_t>(m_allowance))
            refuseItsSize();
        QByteArray part(static_cast<qsizetype>(facts.size), 0);
        m_allowance -= part.size();
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), facts.index, 0),
                                                                      zip_fclose);
        // The checksum is tested only on reading past the end.
        char beyond = 0;
        if (!file || zip_fread(file.get(), part.data(), facts.size) != part.size()
            || zip_fread(file.get(), &beyond, 1) != 0)
            refuseWorkbook();
        return part;
    }

private:
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip{nullptr, zip_discard};
    qint64 m_allowance = mostUnpackedBytes;
};

// Takes cells from left to right and top to bottom, so that empty ones at the end of a row or a sheet cost nothing.
class SheetTexts {
public:
    explicit SheetTexts(qsizetype mostCharacters) : m_room(mostCharacters) {}

    void startSheet()
    {
        if (m_texts.size() >= mostSheets)
            refuseItsSize();
        m_texts.emplace_back();
        m_row = m_column = 0;
    }
    void put(qint64 row, qint64 column, const QString& text)
    {
        QString cell = text.simplified();
        if (cell.isEmpty())
            return;
        const qint64 lines = std::max<qint64>(0, row - m_row);
        const qint64 tabs = lines > 0 ? column : column - m_column;
        if (m_texts.isEmpty() || tabs < 0)
            refuseWorkbook();
        m_room -= lines + tabs + cell.size();
        if (m_room < 0)
            refuseItsSize();
        if (cell.contains(u'"'))
            cell = u'"' + cell.replace("\"", "\"\"") + u'"';
        m_texts.back() += QString(lines, u'\n') + QString(tabs, u'\t') + cell;
        m_row += lines;
        m_column = column;
    }
    const QStringList& texts() const { return m_texts; }

private:
    QStringList m_texts;
    qint64 m_room;
    qint64 m_row = 0;
    qint64 m_column = 0;
};

template <class Visit>
void forEachElement(const QByteArray& part, const Visit& visit)
{
    QXmlStreamReader xml(part);
    while (!part.isEmpty() && !xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit(xml);
        if (xml.isDTD() || xml.hasError())
            refuseWorkbook();
    }
}

// In whichever namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

// Up to the element's end, without formulas, comments and pronunciations.
QString textWithin(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        const QStringView name = xml.name();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (name == u"f" || name == u"annotation" || name == u"rPh")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            text += name == u"p" || name == u"s" || name == u"tab" || name == u"line-break" ? " " : "";
        }
    }
    return text;
}

// From 0, for a cell such as "AB12".
qint64 columnOfCell(const QString& reference)
{
    qint64 column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

void readXlsxSheet(const QByteArray& part, const QStringList& strings, SheetTexts& sheets)
{
    qint64 row = -1;
    qint64 column = -1;
    sheets.startSheet();
    forEachElement(part, [&](QXmlStreamReader& xml) {
        // A row or cell without a place is the next one.
        if (xml.name() == u"row") {
            row = std::max<qint64>(row + 1, qint64{attributeOf(xml, u"r").toInt()} - 1);
            column = -1;
        } else if (xml.name() == u"c") {
            column = std::max(column + 1, columnOfCell(attributeOf(xml, u"r")));
            const QString type = attributeOf(xml, u"t");
            QString value = textWithin(xml).trimmed();
            if (type == "s" && !value.isEmpty())
                value = strings.value(value.toInt());
            else if ((type.isEmpty() || type == "n") && !value.isEmpty()) // 5.07 is saved as 5.0700000000000003
                value = QString::number(value.toDouble(), 'g', 14);
            sheets.put(row, column, value);
        }
    });
}

void readXlsx(Archive& archive, SheetTexts& sheets)
{
    std::map<QString, QString> parts;
    QStringList strings;
    forEachElement(archive.read("xl/_rels/workbook.xml.rels"), [&](QXmlStreamReader& xml) {
        const QString target = attributeOf(xml, u"Target");
        parts[attributeOf(xml, u"Id")] = target.startsWith(u'/') ? target.mid(1) : "xl/" + target;
    });
    forEachElement(archive.read("xl/sharedStrings.xml"), [&](QXmlStreamReader& xml) {
        if (xml.name() == u"si")
            strings << textWithin(xml).simplified();
    });
    forEachElement(archive.read("xl/workbook.xml"), [&](QXmlStreamReader& xml) {
        if (xml.name() == u"sheet" && !attributeOf(xml, u"state").endsWith("idden"))
            readXlsxSheet(archive.read(parts[attributeOf(xml, u"id")]), strings, sheets);
    });
}

// Like rows and cells are written once, with how often they stand.
void readOdsRow(QXmlStreamReader& xml, qint64& row, SheetTexts& sheets)
{
    struct Run {
        qint64 from;
        qint64 to;
        QString text;
    };
    const qint64 end = row + std::max(1, attributeOf(xml, u"number-rows-repeated").toInt());
    std::vector<Run> runs;
    for (qint64 column = 0; xml.readNextStartElement();) {
        const qint64 from = column;
        column += std::max(1, attributeOf(xml, u"number-columns-repeated").toInt());
        if (const QString text = textWithin(xml).simplified(); !text.isEmpty())
            runs.push_back({from, column, text});
    }
    for (; row < end && !runs.empty(); ++row) {
        for (const Run& run : runs) {
            for (qint64 column = run.from; column < run.to; ++column)
                sheets.put(row, column, run.text);
        }
    }
    row = end;
}

void readOds(const QByteArray& content, SheetTexts& sheets)
{
    std::set<QString> hiddenStyles;
    QString style;
    qint64 row = 0;
    forEachElement(content, [&](QXmlStreamReader& xml) {
        if (xml.name() == u"style") {
            style = attributeOf(xml, u"name");
        } else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == "false") {
            hiddenStyles.insert(style);
        } else if (xml.name() == u"table" && hiddenStyles.contains(attributeOf(xml, u"style-name"))) {
            xml.skipCurrentElement();
        } else if (xml.name() == u"table") {
            sheets.startSheet();
            row = 0;
        } else if (xml.name() == u"table-row") {
            readOdsRow(xml, row, sheets);
        }
    });
}

} // namespace

QStringList readWorkbook(const QByteArray& bytes, qsizetype mostCharacters)
{
    Archive archive(bytes);
    SheetTexts sheets(mostCharacters);
    if (const QByteArray content = archive.read("content.xml"); !content.isEmpty())
        readOds(content, sheets);
    else
        readXlsx(archive, sheets);
    if (sheets.texts().isEmpty())
        refuseWorkbook();
    return sheets.texts();
}

} // namespace bg
