#pragma once

#include "window/house_rules/rule_values.h"

#include <QTableWidget>

#include <map>
#include <optional>

class QBoxLayout;

namespace bg {

// A table of typed cells, with buttons to add and remove rows. A true or false value is a tick box.
class RuleGrid : public QTableWidget {
public:
    RuleGrid(const QStringList& headings, QVariantList newRow, QBoxLayout& layout, bool takesRows = true);

    // Ids and their words. The column then holds a box of these, in the rows that are added from now on.
    void offerChoices(int column, const RuleChoices& choices) { m_choices[column] = choices; }
    void pickColoursIn(int column) { m_colourColumn = column; }
    // One that follows from the others, and so is no change of its own.
    void setComputedColumn(int column) { m_computedColumn = column; }
    void setField(int row, int column, QWidget* field);

    void startNewRowsWith(const QString& firstCell) { m_newRow[0] = firstCell; }

    void addRow(const QVariantList& cells);
    // All that is in it, to tell whether it was changed.
    QStringList contents() const;

    // Puts a dot before each row that the other grid does not have just so.
    void markRowsUnlike(const RuleGrid& usual);

    QString text(int row, int column) const;
    bool isTicked(int row, int column) const;
    // None for an empty cell. Refuses what is no number.
    std::optional<int> number(int row, int column) const;

    // Fills a row that the GM adds, in place of the cells that were given for that.
    std::function<void(int row)> onNewRow;
    std::function<void()> onChoice;

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void fillRow(int row, const QVariantList& cells);
    QStringList cellsOf(int row) const;

    QVariantList m_newRow;
    std::map<int, RuleChoices> m_choices;
    int m_colourColumn = -1;
    int m_computedColumn = -1;
};

} // namespace bg
