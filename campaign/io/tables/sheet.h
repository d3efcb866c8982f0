#pragma once

#include <QStringList>

#include <map>
#include <vector>

// Tables as spreadsheets save them, or as they are pasted.
namespace bg {

struct SheetColumn {
    QStringList headings; // its own first, then others that mean the same
    bool isRequired = true;
};

struct SheetRow {
    int line = 0;
    std::map<QString, QString> cells; // by the column's own heading
    QString fault;

    QString operator[](const QString& heading) const { return cells.contains(heading) ? cells.at(heading) : QString(); }
};

struct Sheet {
    std::vector<SheetRow> rows;
    QStringList notes;                   // what was ignored
    std::map<QString, QString> headings; // by a column's own, the one that it has here
};

// One text for a CSV file, and one for each sheet of a workbook.
QStringList readSheetFile(const QString& path);

// How many of those columns its header has.
int columnsFound(const QString& text, const std::vector<SheetColumn>& columns);

// Finds the separator and the header by the columns wanted. `source` names the text in refusals.
Sheet readSheet(const QString& text, const QString& source, const std::vector<SheetColumn>& columns);

// A whole number, with or without thousands separators.
int readWholeNumber(const QString& cell, const QString& heading, int least, int most);

// UTF-8 with the mark that spreadsheets look for. No cell can become a formula.
QByteArray writeSheet(const std::vector<QStringList>& rows, QChar separator);

} // namespace bg
