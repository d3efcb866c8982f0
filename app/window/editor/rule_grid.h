#pragma once

#include <QTableWidget>

#include <map>
#include <optional>

class QBoxLayout;

namespace bg {

// A table of typed cells, with buttons to add and remove rows. A true or false value is a tick box.
class RuleGrid : public QTableWidget {
public:
    RuleGrid(const QStringList& headings, QVariantList newRow, QBoxLayout& layout);

    // Ids and their words. The column then holds a box of these, in the rows that are added from now on.
    using Choices = std::vector<std::pair<QString, QString>>;
    void offerChoices(int column, const Choices& choices) { m_choices[column] = choices; }

    void startNewRowsWith(const QString& firstCell) { m_newRow[0] = firstCell; }

    void addRow(const QVariantList& cells);
    // All that is in it, to tell whether it was changed.
    QStringList contents() const;

    QString text(int row, int column) const;
    bool isTicked(int row, int column) const;
    // None for an empty cell. Refuses what is no number.
    std::optional<int> number(int row, int column) const;

private:
    void fillRow(int row, const QVariantList& cells);

    QVariantList m_newRow;
    std::map<int, Choices> m_choices;
};

} // namespace bg
